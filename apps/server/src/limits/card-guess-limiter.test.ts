import { CARD_CODE_LENGTH, ROOM_CODE_ALPHABET } from "@tilerace/protocol";
import { expect, test } from "vitest";
import { manualClock } from "../testing/manual-clock.ts";
import { CardGuessLimiter } from "./card-guess-limiter.ts";

const DAY = 24 * 60 * 60_000;
const CODES = ROOM_CODE_ALPHABET.length ** CARD_CODE_LENGTH;

test("a guesser with ever new tokens needs a million tries to stop a school's typing, and still finds no card", () => {
  const clock = manualClock();
  const limiter = new CardGuessLimiter(clock);
  let tokens = 0;
  const tryAt = (address, isRight) => limiter.allow({ address, key: `token ${tokens++ >> 4}` }, isRight);
  function guessUntilRefused() {
    let guesses = 0;
    while (tryAt("school", false)) guesses++;
    return guesses;
  }

  const atOnce = guessUntilRefused();
  expect(atOnce).toBeGreaterThan(1_000_000);
  // Past the limit, a refusal says nothing about the code.
  expect(tryAt("school", true)).toBe(false);
  const pupilsElsewhere = Array.from({ length: 900 }, () => [false, false, true].map((each) => tryAt("other", each)));
  expect(pupilsElsewhere.flat()).not.toContain(false);

  let inADay = 0;
  for (let hour = 0; hour < 24; hour++) {
    clock.advance(DAY / 24);
    inADay += guessUntilRefused();
  }
  expect(((atOnce + 365 * inADay) * 1000) / CODES).toBeLessThan(1 / 1750);
});
