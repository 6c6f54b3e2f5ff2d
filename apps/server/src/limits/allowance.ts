import type { Millis } from "@tilerace/engine";
import type { Rate } from "@tilerace/protocol";
import QuickLRU from "quick-lru";

export const ASKERS_REMEMBERED = 50_000;
const SWEEP_EVERY: Millis = 10_000;

/** A rate limit that judges the pace over time, so a bunch that a stall delivers is paid for by the silence before it. */
export class Allowance {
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

/** One allowance for each address, or for each player. A full one is as good as none, and is forgotten. */
export class Allowances {
  readonly #rate: Rate;
  readonly #allowances = new QuickLRU<string, Allowance>({ maxSize: ASKERS_REMEMBERED });
  #sweptAt: Millis = -Infinity;

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  get size(): number {
    return this.#allowances.size;
  }

  /** For use at once: later, the holder may have another. */
  of(holder: string, now: Millis): Allowance {
    if (now - this.#sweptAt >= SWEEP_EVERY) this.#sweep(now);
    const allowance = this.#allowances.get(holder) ?? new Allowance(this.#rate);
    this.#allowances.set(holder, allowance);
    return allowance;
  }

  spend(holder: string, now: Millis, cost = 1): boolean {
    return this.of(holder, now).spend(now, cost);
  }

  #sweep(now: Millis): void {
    this.#sweptAt = now;
    for (const [holder, allowance] of this.#allowances) {
      if (allowance.covers(now, this.#rate.burst)) this.#allowances.delete(holder);
    }
  }
}
