import type { Rate } from "@tilerace/protocol";
import type { Request } from "express";
import QuickLRU from "quick-lru";
import { addressOf } from "./address.ts";
import { Allowance } from "./allowance.ts";

export const ADDRESSES_REMEMBERED = 50_000;

/** One allowance for each address that requests come from. */
export class AddressLimit {
  readonly #rate: Rate;
  readonly #allowances = new QuickLRU<string, Allowance>({ maxSize: ADDRESSES_REMEMBERED });

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  of(request: Request): Allowance {
    const address = addressOf(request);
    const allowance = this.#allowances.get(address) ?? new Allowance(this.#rate);
    this.#allowances.set(address, allowance);
    return allowance;
  }
}
