import { expect, test } from "vitest";
import { statisticOf } from "./statistics.ts";

test.each([
  ["a finish in under a second", { steps: 4, finishedAt: 400 }, 0, 400, "10.0"],
  ["a longer one, whenever it is asked", { steps: 90, finishedAt: 30_000 }, 0, 45_000, "3.0"],
  ["a racer who gave another a head start", { steps: 90, finishedAt: 40_000 }, 10_000, 40_000, "3.0"],
  ["a game under way", { steps: 10 }, 0, 4000, "2.5"],
  ["a game that has not begun", { steps: 0 }, 0, 0, "0.0"],
])("tiles a second for %s", (_, racer, startsAt, at, pace) => {
  expect(statisticOf("pace", { setup: { seats: [{ startsAt }] }, racers: [racer], at }, 0)).toBe(pace);
});
