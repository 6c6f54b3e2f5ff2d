import { expect, test } from "vitest";
import { deadlineOf, fold, PUZZLES, simulateRace, thinkNow, winnersOf } from "../index.ts";
import { startRace } from "../testing/races.ts";

test.each([
  ["link", {}, []],
  ["link", { items: "catch-up" }, [4000]],
  ["link", { mode: "grab" }, []],
  ["slide", { teams: true }, [0, 3000]],
  ["slide", { mode: "fewest" }, []],
])("a race of %s with %j folds, ends at its deadline, and follows from its seed", (game, rules, starts) => {
  const { setup } = startRace({ game, rules, starts, board: PUZZLES[game].deal({}, "simulated") });
  const logOf = (seed) => thinkNow(simulateRace(setup, [0.1, 0.9], seed));
  const log = logOf("one");

  const { race } = fold(setup, log.slice(0, -1));
  expect(log.at(-1)).toEqual({ type: "end", at: deadlineOf(race) });
  expect(winnersOf(fold(setup, log).race)).toEqual([1]);
  expect(logOf("one")).toEqual(log);
  expect(logOf("two")).not.toEqual(log);
});

test("every seat needs a skill", () => {
  expect(() => simulateRace(startRace().setup, [1], "seed")).toThrow(RangeError);
});
