import { expect, test } from "vitest";
import { journeyLevels, link, starsFor } from "../index.ts";

test("every level deals, and gives at least four seconds a pair", () => {
  for (const level of journeyLevels()) {
    expect(level.seconds / (link.remaining(link.deal(level.settings, "level")) / 2)).toBeGreaterThanOrEqual(4);
  }
});

test("a quicker clear earns more stars", () => {
  expect([45_000, 45_001, 67_500, 90_000].map((time) => starsFor(journeyLevels()[0], time))).toEqual([3, 2, 2, 1]);
});
