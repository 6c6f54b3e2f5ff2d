import { GUESS_RATE, type Clock } from "@tilerace/protocol";
import type { Request } from "express";
import { AddressLimit } from "../limits/address-limit.ts";

/** Limits guessing at short codes. Only misses are counted, so any number of people can follow a good link. */
export class Guesses {
  readonly #clock: Clock;
  readonly #misses = new AddressLimit(GUESS_RATE);

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Whether the asker may learn how a guess came out. Past the limit a hit is withheld too, or it would stand out. */
  mayTell(request: Request, isHit: boolean): boolean {
    const allowance = this.#misses.of(request);
    return isHit ? allowance.covers(this.#clock.now()) : allowance.spend(this.#clock.now());
  }
}
