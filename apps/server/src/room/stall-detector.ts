import type { Millis } from "@tilerace/engine";
import { Alarm, type Cancel, type Clock } from "@tilerace/protocol";

const CHECK_INTERVAL: Millis = 100;
/** A shorter gap is the ordinary jitter of a busy process. */
export const MIN_STALL: Millis = 400;

/**
 * Notices when the process has not run for a while: a paused container, a swapping machine, a long piece of work. What
 * piled up meanwhile is handled in any order, so each handler calls `check` before it does anything else.
 */
export class StallDetector implements Clock {
  readonly #clock: Clock;
  readonly #beat: Alarm;
  readonly #listeners = new Set<(stall: Millis) => void>();
  #checkedAt: Millis = 0;
  #lastReading: Millis = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#beat = new Alarm(this);
  }

  /** A stall can begin in the middle of a handler, after its `check`. So the time stands until the stall is announced. */
  now(): Millis {
    const now = this.#clock.now();
    if (now - this.#checkedAt < MIN_STALL || this.#listeners.size === 0) this.#lastReading = now;
    return this.#lastReading;
  }

  /** A listener hears of a stall before any timer runs, and may still cancel one that is overdue. */
  after(delay: Millis, run: () => void): Cancel {
    let isCancelled = false;
    const dueAt = this.now() + delay;
    const cancel = this.#clock.after(Math.max(0, dueAt - this.#clock.now()), () => {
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
    const now = this.#clock.now();
    const stall = now - this.#checkedAt;
    this.#checkedAt = this.#lastReading = now;
    if (stall < MIN_STALL) return;
    for (const listener of this.#listeners) {
      listener(stall);
      // Telling a thousand rooms takes time, which is a second stall only if one room took that long.
      this.#checkedAt = this.now();
    }
  }

  #awaitBeat(): void {
    this.#beat.set(CHECK_INTERVAL, () => this.#awaitBeat());
  }
}
