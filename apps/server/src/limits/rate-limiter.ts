import type { Millis } from "@tilerace/engine";
import type { Rate } from "@tilerace/protocol";
import QuickLRU from "quick-lru";

export const MAX_TRACKED_SOURCES = 50_000;
const SWEEP_INTERVAL: Millis = 10_000;

/** A token bucket. Tokens build up during a network stall, so the burst that follows one is allowed. */
export class RateLimiter {
  readonly #rate: Rate;
  #tokens: number;
  #refilledAt: Millis = -Infinity;

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#tokens = rate.burst;
  }

  canSpend(now: Millis, cost = 1): boolean {
    this.#tokens = Math.min(this.#rate.burst, this.#tokens + ((now - this.#refilledAt) * this.#rate.perSecond) / 1000);
    this.#refilledAt = now;
    return this.#tokens >= cost;
  }

  spend(now: Millis, cost = 1): boolean {
    if (!this.canSpend(now, cost)) return false;
    this.#tokens -= cost;
    return true;
  }
}

/** One limiter for each address, or for each player. A full bucket is the same as a new one, so it is dropped. */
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

  /** Do not keep the result: a sweep may drop it. */
  of(holder: string, now: Millis): RateLimiter {
    if (now - this.#sweptAt >= SWEEP_INTERVAL) this.#sweep(now);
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
      if (limiter.canSpend(now, this.#rate.burst)) this.#limiters.delete(holder);
    }
  }
}
