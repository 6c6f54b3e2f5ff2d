import type { Millis } from "@tilerace/engine";
import type { Clock } from "@tilerace/protocol";

/** A running clock is kept as its zero on the process's clock, so it needs no writing while it runs. */
export type ClockCheckpoint = { zero: Millis } | { standsAt: Millis };

/** A race's own time. It starts from 0, or from where it stood when its process stopped. */
export class RaceClock {
  readonly from: Millis;
  /** The start signals up to this time have been given. */
  signalled: Millis = -1;

  readonly #clock: Clock;
  #zero: Millis = Infinity;

  constructor(clock: Clock, from: Millis) {
    this.#clock = clock;
    this.from = from;
  }

  get isRunning(): boolean {
    return this.signalled >= 0;
  }

  startIn(delay: Millis): void {
    this.#zero = this.#clock.now() + delay - this.from;
  }

  /** Less than `from` in the countdown. A timer can fire a millisecond early, so it is never less than a signal. */
  now(): Millis {
    const elapsed = this.#clock.now() - this.#zero;
    return this.isRunning ? Math.max(elapsed, this.signalled) : Math.min(this.from - 1, elapsed);
  }

  checkpoint(): ClockCheckpoint {
    return this.isRunning ? { zero: this.#zero } : { standsAt: this.from };
  }
}

export function readingOf(checkpoint: ClockCheckpoint, stoppedAt: Millis): Millis {
  return "zero" in checkpoint ? stoppedAt - checkpoint.zero : checkpoint.standsAt;
}
