import { FORMATS, range } from "@tilerace/engine";
import { MAX_MATCH_ROWS } from "@tilerace/protocol";
import { expect, test } from "vitest";
import { pageOf } from "./page.ts";

const entrantsOf = (count) => range(count).map((entrant) => ({ entrant, name: `${entrant}`, colour: entrant }));

/** The racers finish in this order. */
function resultOf(round, order) {
  const runs = order.map((entrant, place) => ({
    entrant,
    outcome: "played",
    time: 1000 + place,
    progress: 1,
    score: 0,
  }));
  return { round, mode: "race", runs };
}

test("a knockout of 500 shows its last games, by round, and its first places", () => {
  const match = {
    format: "knockout",
    rounds: 3,
    entrants: entrantsOf(500),
    seeds: range(500),
    results: [],
    hidden: [],
  };
  for (let due; (due = FORMATS.knockout.nextPairings(match, { busy: [] })).length > 0;)
    match.results.push(
      ...due.map(({ round, entrants }) =>
        resultOf(
          round,
          entrants.toSorted((a, b) => a - b),
        ),
      ),
    );

  const { games, gameCount, standings, entrantCount } = pageOf(match);
  expect([gameCount, games.length]).toEqual([2 * 499, MAX_MATCH_ROWS]);
  expect([entrantCount, standings.length, standings[0].name]).toEqual([500, MAX_MATCH_ROWS, "0"]);
  expect(games.slice(-6).map(({ stage, number, racers }) => [stage, number, racers[0].name, racers[0].total])).toEqual([
    [2, 1, "0", 1],
    [2, 2, "0", 2],
    [2, 1, "1", 1],
    [2, 2, "1", 2],
    [1, 1, "0", 1],
    [1, 2, "0", 2],
  ]);
});

test("in a series between teams, the running score is the team's", () => {
  const entrants = entrantsOf(3).map((each) => ({ ...each, team: each.entrant % 2 }));
  const results = [
    { ...resultOf(0, [0, 1]), winners: { entrants: [0], team: 0 } },
    { ...resultOf(1, [2, 1]), winners: { entrants: [2], team: 0 } },
  ];
  const { games, teams } = pageOf({ format: "series", rounds: 2, entrants, seeds: [], results, hidden: [] });
  expect(games[1].racers.map(({ total }) => total)).toEqual([2, 0]);
  expect(teams[0]).toMatchObject({ team: 0, points: 2 });
});
