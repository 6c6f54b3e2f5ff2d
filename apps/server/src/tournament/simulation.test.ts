import { FORMAT_NAMES } from "@tilerace/engine";
import { describe, expect, test } from "vitest";
import { resultsOf } from "../contests/results.ts";
import { recount, recountMark } from "../testing/recount.ts";
import { simulateTournament } from "../testing/simulated-tournament.ts";
import { OWNER } from "../testing/tournament.ts";
import { contestOf } from "./view.ts";

const SIZES = [2, 2, 2, 3, 3, 4, 5, 7, 8, 9, 13, 16, 17, 26, 33, 64, 120, 257, 500];

describe.each(FORMAT_NAMES)("%s", (format) => {
  test.each(SIZES.map((size, index) => [size, index]))(
    "of %i ends, and agrees with a recount (seed %i)",
    (size, index) => {
      const { desk, rooms, hidden } = simulateTournament(format, size, `${format} ${index}`);
      const { state } = desk;

      // Every race that a room finished is in the log once. The rest of the log is heats that were never raced.
      const textOf = (round, runs) =>
        JSON.stringify([round, runs.map(({ entrant, outcome, time }) => [entrant, outcome, time])]);
      const raced = rooms.raced().map(({ heat, result }) =>
        textOf(
          heat.round,
          result.runs.map((run) => ({ ...run, entrant: heat.entrants[run.entrant] })),
        ),
      );
      const isRaced = ({ runs }) => runs.some(({ outcome }) => outcome !== "absent" && outcome !== "unopposed");
      const logged = state.results.filter(isRaced).map(({ round, runs }) => textOf(round, runs));
      expect(logged.toSorted()).toEqual(raced.toSorted());

      const expected = recount(state, state.results, hidden);
      const { standings } = desk.view({ person: OWNER });
      for (const table of [standings, resultsOf(contestOf(state)).entrants]) {
        expect(Object.fromEntries(table.map(({ entrant, points, place }) => [entrant, { points, place }]))).toEqual(
          expected,
        );
        expect(table.map(({ place }) => place)).toEqual(table.map(({ place }) => place).toSorted((a, b) => a - b));
        if (format === "challenge")
          for (const { entrant, homework } of table) expect(homework).toMatchObject(recountMark(state, entrant));
      }
      expect(new Set(standings.map(({ name }) => name)).size, "names are distinct").toBe(standings.length);
      if (size > 8) expect(raced.length).toBeGreaterThan(0);
    },
    30_000,
  );
});
