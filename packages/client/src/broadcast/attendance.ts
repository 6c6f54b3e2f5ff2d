import type { Millis } from "@tilerace/engine";
import type { Clock } from "@tilerace/protocol";
import type { Caller } from "../api.ts";

/** A crowd that arrives at once spreads its first reports over this time, during which the sample shrinks. */
const ARRIVAL_SPREAD: Millis = 2000;
const RETRY_AFTER: Millis = 10_000;

/** Has one viewer counted. The server cannot see those whom a cache serves, so a sample of them report. */
export class Attendance {
  readonly #api: Caller;
  readonly #code: string;
  readonly #clock: Clock;
  readonly #ticket = Math.random();
  /** Set while this viewer is in the sample. */
  #tape: string | undefined;
  #dueAt: Millis = 0;

  constructor(api: Caller, code: string, clock: Clock) {
    this.#api = api;
    this.#code = code;
    this.#clock = clock;
  }

  /** Call it with each piece's `sample`. */
  follow(tape: string, sample: number): void {
    const now = this.#clock.now();
    if (this.#ticket >= sample) return void (this.#tape = undefined);
    if (this.#tape !== tape) this.#dueAt = now + Math.random() * ARRIVAL_SPREAD;
    this.#tape = tape;
    if (now < this.#dueAt) return;

    this.#dueAt = now + RETRY_AFTER;
    void this.#report(tape).then((wait) => wait && (this.#dueAt = now + wait));
  }

  leave(): void {
    if (this.#tape) void this.#report(this.#tape, true);
    this.#tape = undefined;
  }

  /** A report that is lost only leaves the count out by one for a while. */
  #report(tape: string, isLeaving?: true): Promise<Millis | undefined> {
    const body = { tape, ticket: this.#ticket, isLeaving };
    return this.#api.callShared("POST broadcasts/:code/count", { code: this.#code, body }).then(
      ({ wait }) => wait,
      () => undefined,
    );
  }
}
