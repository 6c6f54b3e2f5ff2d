import type { Millis } from "@tilerace/engine";
import type { Rate } from "@tilerace/protocol";
import QuickLRU from "quick-lru";

export const ASKERS_REMEMBERED = 50_000;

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

/** One allowance for each address, or for each player. */
export class Allowances {
  readonly #rate: Rate;
  readonly #allowances = new QuickLRU<string, Allowance>({ maxSize: ASKERS_REMEMBERED });

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  of(holder: string): Allowance {
    const allowance = this.#allowances.get(holder) ?? new Allowance(this.#rate);
    this.#allowances.set(holder, allowance);
    return allowance;
  }
}
