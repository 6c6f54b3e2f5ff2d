import type { Millis } from "@tilerace/engine";
import type { Rate } from "@tilerace/protocol";
import QuickLRU from "quick-lru";

export const MAX_TRACKED_SOURCES = 50_000;
const SWEEP_EVERY: Millis = 10_000;

/** A token bucket. It judges the pace over time, so a bunch that a stall delivers is paid for by the silence before it. */
export class RateLimiter {
  readonly #rate: Rate;
  #left: number;
  #asOf: Millis = -Infinity;

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  covers(now: Millis, cost = 1): boolean {
    this.#left = Math.min(this.#rate.burst, this.#left + ((now - this.#asOf) * this.#rate.perSecond) / 1000);
    this.#asOf = now;
    return this.#left >= cost;
  }

  spend(now: Millis, cost = 1): boolean {
    if (!this.covers(now, cost)) return false;
    this.#left -= cost;
    return true;
  }
}

/** One limiter for each address, or for each player. A full one is as good as none, and is forgotten. */
export class RateLimiters {
  readonly #rate: Rate;
  readonly #limiters = new QuickLRU<string, RateLimiter>({ maxSize: MAX_TRACKED_SOURCES });
  #sweptAt: Millis = -Infinity;

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  get size(): number {
    return this.#limiters.size;
  }

  /** For use at once: later, the holder may have another. */
  of(holder: string, now: Millis): RateLimiter {
    if (now - this.#sweptAt >= SWEEP_EVERY) this.#sweep(now);
    let limiter = this.#limiters.get(holder);
    if (!limiter) this.#limiters.set(holder, (limiter = new RateLimiter(this.#rate)));
    return limiter;
  }

  spend(holder: string, now: Millis, cost = 1): boolean {
    return this.of(holder, now).spend(now, cost);
  }

  #sweep(now: Millis): void {
    this.#sweptAt = now;
    for (const [holder, limiter] of this.#limiters) {
      if (limiter.covers(now, this.#rate.burst)) this.#limiters.delete(holder);
    }
  }
}
