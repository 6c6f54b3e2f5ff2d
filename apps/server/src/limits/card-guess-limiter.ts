import type { Clock, Rate } from "@tilerace/protocol";
import { RateLimiter, RateLimiters } from "./rate-limiter.ts";
import type { RequestSource } from "./share.ts";

/** Wrong codes from one browser. */
export const CARD_GUESS_RATE: Rate = { perSecond: 0.2, burst: 20 };
/** Wrong codes that are an address's own, whatever happens elsewhere. A thousand pupils can each mistype twice. */
export const ADDRESS_CARD_GUESS_RATE: Rate = { perSecond: 0.2, burst: 2000 };
/** What all addresses share once they have used up their own. */
const SPARE_CARD_GUESS_RATE: Rate = { perSecond: 0.5, burst: 1_000_000 };

/**
 * Limits guessing at typed cards' codes. Past a limit a right code is refused too, or the refusal would reveal which
 * codes are wrong. A pupil who guesses with ever new tokens looks just like the rest of the school, so the school is
 * refused only after a million wrong codes. That is safe, as there are 41 million million: a guesser who goes on for a
 * year gets 23 million tries, and finds one of a thousand cards with a chance of 1 in 1,800.
 */
export class CardGuessLimiter {
  readonly #clock: Clock;
  readonly #byBrowser = new RateLimiters(CARD_GUESS_RATE);
  readonly #byAddress = new RateLimiters(ADDRESS_CARD_GUESS_RATE);
  readonly #spare = new RateLimiter(SPARE_CARD_GUESS_RATE);

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Counts a guess, and says whether the requester may learn its outcome. */
  allow({ address, key }: Required<RequestSource>, isRight: boolean): boolean {
    const now = this.#clock.now();
    const own = this.#byBrowser.of(key, now);
    const shared = [this.#byAddress.of(address, now), this.#spare].find((limiter) => limiter.canSpend(now));
    if (!shared || !own.canSpend(now)) return false;
    if (!isRight) for (const limiter of [own, shared]) limiter.spend(now);
    return true;
  }
}
