import type { Millis } from "@tilerace/engine";

/** Milliseconds since 1970, as `Date.now()` gives them. */
export type Instant = number;

/** A date in the server's time zone, such as 2027-01-31. */
export type Day = string;

export function daysAfter(day: Day, count: number): Day {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() + count);
  return date.toISOString().slice(0, 10);
}

export type Cancel = () => void;

/** The source of time for the client and the server. Tests inject their own. */
export interface Clock {
  /** Whole milliseconds from any starting point. It never goes back. */
  now(): Millis;
  after(delay: Millis, run: () => void): Cancel;
}

export const systemClock: Clock = {
  now: () => Math.floor(performance.now()),
  after(delay, run) {
    const timer = setTimeout(run, delay);
    return () => clearTimeout(timer);
  },
};

/** A timer with at most one pending callback. Setting it again replaces the callback. */
export class Alarm {
  readonly #clock: Clock;
  #cancel: Cancel | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get isSet(): boolean {
    return this.#cancel !== undefined;
  }

  set(delay: Millis, run: () => void): void {
    this.clear();
    this.#cancel = this.#clock.after(Math.max(0, delay), () => {
      this.#cancel = undefined;
      run();
    });
  }

  clear(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }
}
