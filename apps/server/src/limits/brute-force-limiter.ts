import type { Millis } from "@tilerace/engine";
import { CROWD_GUESS_RATE, GUESS_RATE, type Clock } from "@tilerace/protocol";
import QuickLRU from "quick-lru";
import { hashOf } from "../secrets.ts";
import { RateLimiters, MAX_TRACKED_SOURCES } from "./rate-limiter.ts";
import type { RequestSource } from "./share.ts";

/** Repeating a wrong code is free for this long. Without a limit, a guesser could poll ever more codes for free. */
const WRONG_CODE_LIFETIME: Millis = 60 * 60_000;

/**
 * Limits guessing at short codes. A wrong code counts only once for an address, so any number of people can follow one
 * link, live or dead. Past the limit a right code is refused too, or the refusal would reveal which codes are wrong.
 *
 * A school makes many typos, so a code that is already in use at an address has a much higher limit there. Such codes
 * are few, so a guesser at that address needs more tries to hit one.
 */
export class BruteForceLimiter {
  readonly #clock: Clock;
  readonly #byPlayer = new RateLimiters(GUESS_RATE);
  readonly #byAddress = new RateLimiters(GUESS_RATE);
  readonly #byCrowd = new RateLimiters(CROWD_GUESS_RATE);
  /** The outcome that each address has learnt for a code: that it is right, or when it was wrong. */
  readonly #outcomes = new QuickLRU<string, "right" | Millis>({ maxSize: MAX_TRACKED_SOURCES });

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Counts a guess, and says whether the requester may learn its outcome. */
  allow({ address, key }: RequestSource, code: string, isRight: boolean): boolean {
    const now = this.#clock.now();
    const outcome = this.#outcomes.get(entryFor(address, code));
    if (!isRight && typeof outcome === "number" && now - outcome < WRONG_CODE_LIFETIME) return true;

    // A player who is past their own limit costs their address nothing more.
    const own = key === undefined ? undefined : this.#byPlayer.of(key, now);
    if (own && !own.canSpend(now)) return false;

    const [byAddress, crowd] = [this.#byAddress.of(address, now), this.#byCrowd.of(address, now)];
    const isAllowed = (own && outcome === "right" ? crowd : byAddress).canSpend(now);
    // A refused guess costs the same whether right or wrong, so that the remaining allowance reveals nothing.
    if (!isRight || !isAllowed) for (const limiter of [own, byAddress, crowd]) limiter?.spend(now);
    if (isAllowed) this.#outcomes.set(entryFor(address, code), isRight ? "right" : now);
    return isAllowed;
  }

  /** Call it when the server gives a code to an address. */
  markKnown(address: string, code: string): void {
    this.#outcomes.set(entryFor(address, code), "right");
  }
}

/** Hashed, because a code can be a secret and a wrong one can be long. */
function entryFor(address: string, code: string): string {
  return hashOf(`${address} ${code}`);
}
