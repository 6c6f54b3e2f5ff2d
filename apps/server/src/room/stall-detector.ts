import type { Millis } from "@tilerace/engine";
import { Alarm, type Cancel, type Clock } from "@tilerace/protocol";

const CHECK_INTERVAL: Millis = 100;
/** A shorter gap is the ordinary jitter of a busy process. */
export const MIN_STALL: Millis = 400;

/**
 * Detects that the process has not run for a while: a paused container, swapping, or long synchronous work. Queued
 * events then run in any order, so each handler calls `check` first.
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

  /** The time is frozen until a stall is announced, because one can begin mid-handler, after its `check`. */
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

  /** The detector polls only while it has listeners, so an idle server sleeps. */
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
