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
  readonly #frames = new Map<number, Frame>();
  readonly #bulletins = new Map<number, Bulletin>();
  /** The number of the newest frame. It starts high enough that no backdated frame's is negative. */
  #newest = MAX_DELAY_SECONDS + LEAD_IN;
  #newestAt: Millis;

  constructor(frame: Frame, bulletin: Bulletin, delay: Seconds, now: Millis) {
    this.delay = delay;
    this.#newestAt = now;
    this.#frames.set(this.#newest, frame);
    for (let back = 1; back <= delay + LEAD_IN; back++)
      this.#frames.set(this.#newest - back, backdated(frame, back * PIECE_LENGTH));
    for (let back = 0; back <= LEAD_IN; back++) this.#bulletins.set(this.latest - back, bulletin);
  }

  /** The number of the newest piece that is published. */
  get latest(): number {
    return this.#newest - this.delay;
  }

  get published(): Frame {
    return this.#frames.get(this.latest)!;
  }

  get newest(): Frame {
    return this.#frames.get(this.#newest)!;
  }

  get nextAt(): Millis {
    return this.#newestAt + PIECE_LENGTH;
  }

  /** Every frame that it holds, published or not. */
  get frames(): Frame[] {
    return [...this.#frames.values()];
  }

  /** Adds the frame that is due at `nextAt`, and publishes the one whose delay is over. */
  add(frame: Frame, bulletin: Bulletin): void {
    this.#newestAt = this.nextAt;
    this.#frames.set(++this.#newest, frame);
    this.#bulletins.set(this.latest, bulletin);
    for (const kept of [this.#frames, this.#bulletins]) kept.delete(this.latest - PIECES_KEPT);
  }

  piece(number: number): Piece | undefined {
    const before = this.#frames.get(number - 1);
    return before && this.#since(before, number);
  }

  snapshot(number: number): Piece | undefined {
    return number % PIECES_PER_SNAPSHOT === 0 ? this.#since(undefined, number) : undefined;
  }

  /** Only a published piece has a bulletin. This is the check that enforces the delay. */
  #since(before: Frame | undefined, number: number): Piece | undefined {
    const bulletin = this.#bulletins.get(number);
    if (!bulletin) return undefined;
    const { programme, races } = this.#frames.get(number)!;
    // A heat whose room has crashed has a new log, and is sent whole again.
    const known = before?.races.filter(({ log }) => races.some((race) => race.log === log)).map(knownFrom) ?? [];
    return {
      races: races.map((race) => updateOf(race, known)),
      ...(!isDeepStrictEqual(programme, before?.programme) && { programme }),
      ...bulletin,
    };
  }
}
