import type { Millis } from "@tilerace/engine";
import { CROWD_GUESS_RATE, GUESS_RATE, type Clock } from "@tilerace/protocol";
import QuickLRU from "quick-lru";
import { hashOf } from "../secrets.ts";
import { RateLimiters, MAX_TRACKED_SOURCES } from "./rate-limiter.ts";
import type { RequestSource } from "./share.ts";

/** A wrong code is free to repeat for this long. With no end, a guesser could watch ever more codes for nothing. */
const MISS_REMEMBERED_FOR: Millis = 60 * 60_000;

/**
 * Limits guessing at short codes. Only a wrong code that is new to its address counts, so any number of people can
 * follow one link, good or dead. Past the limit a right code is withheld too, or it would stand out.
 *
 * A school makes many typos, so a code that is already in use at an address stays open to its players for far longer.
 * Those codes are few, and a guesser there needs the more tries to find one.
 */
export class BruteForceLimiter {
  readonly #clock: Clock;
  readonly #byPlayer = new RateLimiters(GUESS_RATE);
  readonly #byAddress = new RateLimiters(GUESS_RATE);
  readonly #byCrowd = new RateLimiters(CROWD_GUESS_RATE);
  /** What each address has been told of a code: that it is right, or when it was wrong. */
  readonly #told = new QuickLRU<string, "right" | Millis>({ maxSize: MAX_TRACKED_SOURCES });

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Whether the asker may learn how a guess came out. */
  allow({ address, key }: RequestSource, code: string, isRight: boolean): boolean {
    const now = this.#clock.now();
    const told = this.#told.get(entryFor(address, code));
    if (!isRight && typeof told === "number" && now - told < MISS_REMEMBERED_FOR) return true;

    // One player's guesses stop here, and cost their neighbours no more.
    const own = key === undefined ? undefined : this.#byPlayer.of(key, now);
    if (own && !own.covers(now)) return false;

    const [strangers, crowd] = [this.#byAddress.of(address, now), this.#byCrowd.of(address, now)];
    const allow = (own && told === "right" ? crowd : strangers).covers(now);
    // A guess that is withheld costs the same, right or wrong, so that what is left gives nothing away.
    if (!isRight || !allow) for (const limiter of [own, strangers, crowd]) limiter?.spend(now);
    if (allow) this.#told.set(entryFor(address, code), isRight ? "right" : now);
    return allow;
  }

  /** For a code that the address has been given. */
  reveal(address: string, code: string): void {
    this.#told.set(entryFor(address, code), "right");
  }
}

/** A code can be a secret, and a wrong one can be long. */
function entryFor(address: string, code: string): string {
  return hashOf(`${address} ${code}`);
}
