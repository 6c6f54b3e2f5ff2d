import { pick, range, seeded } from "@tilerace/engine";
import { createEmptyCard, fsrs, Rating } from "ts-fsrs";
import { expect, test } from "vitest";
import { isDue, memoriesFrom } from "./memory.ts";

const [HOUR, DAY] = [3_600_000, 86_400_000];
const memoryOf = (...answers) =>
  memoriesFrom(answers.map(([at, outcome = "correct"]) => ({ pair: "p", at, outcome }))).get("p");

test("one answer a day gives what FSRS's own cards give, whatever was forced in between", () => {
  const scheduler = fsrs({ enable_short_term: false });
  for (const trial of range(50)) {
    const random = seeded(`days ${trial}`);
    let [card, at] = [createEmptyCard(0), 0];
    const answers = range(1 + (trial % 10)).flatMap(() => {
      at += pick([1, 2, 7, 30], random) * DAY;
      const outcome = pick(["correct", "correct", "mistake"], random);
      card = scheduler.next(card, at, outcome === "correct" ? Rating.Good : Rating.Again).card;
      return [
        [at, outcome],
        [at + 20 * HOUR, "forced"],
      ];
    });
    expect(memoryOf(...answers)).toMatchObject({ stability: card.stability, difficulty: card.difficulty });
  }
  expect(memoryOf([0, "forced"])).toBeUndefined();
});

test("a day's answers are one review, which any mistake fails", () => {
  const often = range(16).map((hour) => [3 * DAY + hour * HOUR]);
  expect(memoryOf([0], ...often).stability).toBe(memoryOf([0], [3 * DAY]).stability);
  const failed = memoryOf([0], [3 * DAY, "mistake"]).stability;
  expect(memoryOf([0], [3 * DAY], [3 * DAY + HOUR, "mistake"], ...often.slice(2)).stability).toBe(failed);
});

test("a missed pair is due until it is got right, and then again the next day", () => {
  expect(isDue(memoryOf([0, "mistake"], [1, "forced"]), 2)).toBe(true);
  const mended = memoryOf([0, "mistake"], [1]);
  expect([HOUR, 12 * HOUR, DAY].map((now) => isDue(mended, now))).toEqual([false, false, true]);
  expect([DAY, 2 * DAY, 3 * DAY].map((now) => isDue(memoryOf([0]), now))).toEqual([false, false, true]);
});
