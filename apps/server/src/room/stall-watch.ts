import type { Millis } from "@tilerace/engine";
import { Alarm, type Cancel, type Clock } from "@tilerace/protocol";

const BEAT: Millis = 100;
/** A shorter gap is the ordinary jitter of a busy process. */
export const SHORTEST_STALL: Millis = 400;

/**
 * Notices when the process has not run for a while: a paused container, a swapping machine, a long piece of work. What
 * piled up meanwhile is handled in any order, so each handler calls `check` before it does anything else.
 */
export class StallWatch implements Clock {
  readonly #clock: Clock;
  readonly #beat: Alarm;
  readonly #listeners = new Set<(stall: Millis) => void>();
  #ranAt: Millis = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#beat = new Alarm(this);
  }

  now(): Millis {
    return this.#clock.now();
  }

  /** A listener hears of a stall before any timer runs, and may still cancel one that is overdue. */
  after(delay: Millis, run: () => void): Cancel {
    let isCancelled = false;
    const cancel = this.#clock.after(delay, () => {
      this.check();
      if (!isCancelled) run();
    });
    return () => {
      isCancelled = true;
      cancel();
    };
  }

  /** It beats only while someone listens, so an idle server sleeps. */
  listen(listener: (stall: Millis) => void): Cancel {
    this.check();
    this.#listeners.add(listener);
    if (!this.#beat.isSet) this.#awaitBeat();
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size === 0) this.#beat.clear();
    };
  }

  check(): void {
    const now = this.now();
    const stall = now - this.#ranAt;
    this.#ranAt = now;
    if (stall < SHORTEST_STALL) return;
    for (const listener of this.#listeners) listener(stall);
    // Telling a thousand rooms takes time, which is no second stall.
    this.#ranAt = this.now();
  }

  #awaitBeat(): void {
    this.#beat.set(BEAT, () => this.#awaitBeat());
  }
}
