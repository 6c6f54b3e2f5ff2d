import { expect, test } from "vitest";
import { journeyLevels, journeyWorlds, link, starsFor } from "../index.ts";

test("every level deals, and gives at least four seconds a pair", () => {
  for (const level of journeyLevels()) {
    expect(level.seconds / (link.remaining(link.deal(level.settings, "level")) / 2)).toBeGreaterThanOrEqual(4);
  }
});

test("there are sixty levels, in worlds that each have a tile set of their own", () => {
  const sets = journeyWorlds().flatMap(({ levels }) => [...new Set(levels.map(({ settings }) => settings.tileSet))]);
  expect([journeyLevels().length, sets.length, new Set(sets).size]).toEqual([60, 6, 6]);
});

test("a quicker clear earns more stars", () => {
  expect([45_000, 45_001, 67_500, 90_000].map((time) => starsFor({ seconds: 90 }, time))).toEqual([3, 2, 2, 1]);
});
