import type { Millis } from "@tilerace/engine";
import type { Rate } from "@tilerace/protocol";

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
