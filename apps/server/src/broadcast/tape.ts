import { isDeepStrictEqual } from "node:util";
import type { Millis, Seconds } from "@tilerace/engine";
import { MAX_DELAY_SECONDS, PIECE_LENGTH, PIECES_PER_SNAPSHOT, type Piece } from "@tilerace/protocol";
import { secret } from "../secrets.ts";
import { backdated, knownFrom, updateOf, type Frame } from "./frame.ts";

/** A viewer who is further behind tunes in again. */
const PIECES_KEPT = 32;
/** A new tape has this many pieces published already, so that its first viewer has a snapshot behind the newest. */
const LEAD_IN = 2 * PIECES_PER_SNAPSHOT;

/** The part of a piece that is not delayed. It is fixed when the piece is published. */
export type Bulletin = Omit<Piece, "races" | "programme">;

/** A frame for each second, published as a numbered piece once the delay is over. A piece never changes. */
export class Tape {
  /** Unguessable: whoever has it has been let in. */
  readonly id = secret();
  readonly delay: Seconds;
  readonly #frames = new Map<number, { frame: Frame; shotAt: Millis }>();
  readonly #bulletins = new Map<number, Bulletin>();
  /** The number of the newest frame. It starts high enough that no backdated frame's is negative. */
  #newest = MAX_DELAY_SECONDS + LEAD_IN;
  #latest: number;
  /** When frame 0 was due, or would have been. */
  readonly #zero: Millis;

  /** Its past is that of the tape that it `follows`, as far as that goes back. */
  constructor(frame: Frame, bulletin: Bulletin, delay: Seconds, now: Millis, follows?: Tape) {
    this.delay = delay;
    this.#latest = this.#newest - delay;
    this.#zero = now - this.#newest * PIECE_LENGTH;
    this.#frames.set(this.#newest, { frame, shotAt: now });
    const past = [...(follows ? follows.#frames.values() : []), { frame, shotAt: now }].toSorted(
      (a, b) => a.shotAt - b.shotAt,
    );
    for (let back = 1; back <= delay + LEAD_IN; back++) {
      const shotAt = now - back * PIECE_LENGTH;
      const kept = past.findLast((each) => each.shotAt <= shotAt)?.frame;
      this.#frames.set(this.#newest - back, {
        frame: kept ?? backdated(past[0]!.frame, past[0]!.shotAt - shotAt),
        shotAt,
      });
    }
    for (let back = 0; back <= LEAD_IN; back++) this.#bulletins.set(this.#latest - back, bulletin);
  }

  /** The number of the newest piece that is published. */
  get latest(): number {
    return this.#latest;
  }

  /** When that piece was due. */
  get latestAt(): Millis {
    return this.#zero + (this.#latest + this.delay) * PIECE_LENGTH;
  }

  get published(): Frame {
    return this.#frames.get(this.#latest)!.frame;
  }

  get nextFrameAt(): Millis {
    return this.#zero + (this.#newest + 1) * PIECE_LENGTH;
  }

  /** A frame that was shot late has later moves in it, and so is published as late. */
  get nextPieceAt(): Millis {
    return (this.#frames.get(this.#latest + 1)?.shotAt ?? Infinity) + this.delay * 1000;
  }

  /** Every frame that it holds, published or not. */
  get frames(): Frame[] {
    return [...this.#frames.values()].map(({ frame }) => frame);
  }

  /** Call it at `nextFrameAt` or later. The seconds that a stall has missed repeat the frame before it. */
  add(frame: Frame, now: Millis): void {
    const last = this.#frames.get(this.#newest)!.frame;
    while (this.nextFrameAt + PIECE_LENGTH <= now) {
      const shotAt = this.nextFrameAt;
      this.#frames.set(++this.#newest, { frame: last, shotAt });
    }
    this.#fillEmptyFrames(frame, now);
    this.#frames.set(++this.#newest, { frame, shotAt: now });
  }

  /** Publishes every piece whose delay is over. */
  publish(bulletin: Bulletin, now: Millis): void {
    while (this.nextPieceAt <= now) {
      this.#bulletins.set(++this.#latest, bulletin);
      for (const kept of [this.#frames, this.#bulletins]) kept.delete(this.#latest - PIECES_KEPT);
    }
  }

  piece(number: number): Piece | undefined {
    const before = this.#frames.get(number - 1)?.frame;
    return before && this.#since(before, number);
  }

  snapshot(number: number): Piece | undefined {
    return number % PIECES_PER_SNAPSHOT === 0 ? this.#since(undefined, number) : undefined;
  }

  /** A tournament's new tape has no races until their rooms answer. Its viewers need not wait a whole delay for them. */
  #fillEmptyFrames(frame: Frame, now: Millis): void {
    for (let number = this.#newest; number > this.#latest; number--) {
      const earlier = this.#frames.get(number)!;
      const races = earlier.frame.races.length > 0 ? [] : backdated(frame, now - earlier.shotAt).races;
      if (races.length === 0) return;
      earlier.frame = { ...earlier.frame, races };
    }
  }

  /** Only a published piece has a bulletin. This is the check that enforces the delay. */
  #since(before: Frame | undefined, number: number): Piece | undefined {
    const bulletin = this.#bulletins.get(number);
    if (!bulletin) return undefined;
    const { programme, races } = this.#frames.get(number)!.frame;
    // A heat whose room has crashed has a new log, and is sent whole again.
    const known = before?.races.filter(({ log }) => races.some((race) => race.log === log)).map(knownFrom) ?? [];
    return {
      races: races.map((race) => updateOf(race, known)),
      ...(!isDeepStrictEqual(programme, before?.programme) && { programme }),
      ...bulletin,
    };
  }
}
