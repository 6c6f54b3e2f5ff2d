import type { Millis } from "@tilerace/engine";
import { Alarm, PIECE_LENGTH, PIECES_PER_SNAPSHOT, type Clock, type Piece, type Tuning } from "@tilerace/protocol";
import { ApiError, type ApiFailure, type Caller } from "../api.ts";

/** Viewers ask for a piece at random within this time after it is published, so that they do not all ask at once. */
const SPREAD: Millis = 400;
/** A slower answer to tuning in does not say well enough when pieces are published. */
const MAX_ROUND_TRIP: Millis = 300;
const RETRY_AFTER: Millis = 1000;
/** A viewer who is further behind, as after sleep, skips to the newest snapshot. */
const MAX_PIECES_BEHIND = 10;
const PASSING_FAILURES: ApiFailure[] = [
  "offline",
  // A screen that nobody touches must come back by itself when the room is unlocked.
  "locked",
  "room-moving",
  "too-fast",
  "too-many-connections",
  "database-down",
  "server-error",
];

export interface FeedListener {
  /** The pieces that follow belong to this tape, and begin with a snapshot. */
  tuned(tuning: Tuning): void;
  piece(number: number, piece: Piece): void;
  /** After a failure that is not `final`, the feed tries again. */
  failed(reason: ApiFailure, isFinal: boolean): void;
}

/** Fetches a broadcast's pieces in order, each as soon as it is published, and tunes in again after any gap. */
export class Feed {
  readonly #api: Caller;
  readonly #code: string;
  readonly #clock: Clock;
  readonly #listener: FeedListener;
  readonly #next: Alarm;
  #pass: string | undefined;
  /** The local time at which piece 0 was published, or would have been. It errs on the late side. */
  #zero: Millis = 0;
  /** Until it is, each piece is asked for at once. The server holds it until it is out, which corrects `#zero`. */
  #isInTime = false;
  #isStopped = false;

  constructor(api: Caller, code: string, clock: Clock, listener: FeedListener, pass?: string) {
    this.#api = api;
    this.#code = code;
    this.#clock = clock;
    this.#listener = listener;
    this.#pass = pass;
    this.#next = new Alarm(clock);
    this.#run(() => this.#tuneIn());
  }

  /** The time on the tape that is being published now. Piece `n` ends at `n` seconds. */
  get published(): Millis {
    return this.#clock.now() - this.#zero;
  }

  stop(): void {
    this.#isStopped = true;
    this.#next.clear();
  }

  #run(step: () => Promise<void>, after: Millis = 0): void {
    if (!this.#isStopped) this.#next.set(after, () => void step().catch((error: unknown) => this.#fail(error)));
  }

  async #tuneIn(): Promise<void> {
    const askedAt = this.#clock.now();
    const tuning = await this.#api.call("GET broadcasts/:code", { code: this.#code, pass: this.#pass });
    const { tape, latest, age, pass } = tuning;
    const roundTrip = this.#clock.now() - askedAt;
    const zero = askedAt + roundTrip - age - latest * PIECE_LENGTH;
    this.#pass = pass;
    // Play starts a few seconds behind the newest piece, so the snapshot must be older than that.
    const first = Math.floor((latest - 3) / PIECES_PER_SNAPSHOT) * PIECES_PER_SNAPSHOT;
    // In turn, or each browser of a crowd would open six connections to a server that has no proxy.
    const pieces = [await this.#fetch("snapshots", tape, first)];
    for (let number = first + 1; number <= latest; number++) pieces.push(await this.#fetch("pieces", tape, number));
    if (this.#isStopped) return;

    this.#zero = zero;
    this.#isInTime = roundTrip <= MAX_ROUND_TRIP;
    this.#listener.tuned(tuning);
    for (const [index, piece] of pieces.entries()) this.#listener.piece(first + index, piece);
    this.#awaitPiece(tape, latest + 1);
  }

  #fetch(part: "snapshots" | "pieces", tape: string, number: number): Promise<Piece> {
    return this.#api.callShared(`GET broadcasts/:code/${part}/:id`, { code: this.#code, id: `${tape}-${number}` });
  }

  #awaitPiece(tape: string, number: number): void {
    const timeUntilDue = (): Millis => number * PIECE_LENGTH - this.published;
    const fetchPiece = async (): Promise<void> => {
      if (this.published / PIECE_LENGTH > number + MAX_PIECES_BEHIND) return this.#tuneIn();
      const wasAskedEarly = timeUntilDue() > 0;
      const piece = await this.#fetch("pieces", tape, number);
      if (this.#isStopped) return;
      this.#isInTime ||= wasAskedEarly && timeUntilDue() < MAX_ROUND_TRIP;
      this.#zero = Math.min(this.#zero, this.#clock.now() - number * PIECE_LENGTH);
      this.#listener.piece(number, piece);
      this.#awaitPiece(tape, number + 1);
    };
    this.#run(fetchPiece, this.#isInTime ? timeUntilDue() + Math.random() * SPREAD : 0);
  }

  #fail(error: unknown): void {
    if (!(error instanceof ApiError)) throw error;
    if (this.#isStopped) return;
    // The tape has been replaced, which is no fault.
    const isNewTape = error.reason === "not-found";
    const isFinal = !isNewTape && !PASSING_FAILURES.includes(error.reason);
    if (!isNewTape) this.#listener.failed(error.reason, isFinal);
    if (!isFinal) this.#run(() => this.#tuneIn(), (Number(!isNewTape) + Math.random()) * RETRY_AFTER);
  }
}
