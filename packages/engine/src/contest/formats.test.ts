import { expect, test } from "vitest";
import { range } from "../grid.ts";
import { bracketOf } from "./knockout.ts";
import { FORMATS, standingsIn, teamPointsIn } from "./standings.ts";

const tournamentOf = (format, size, results = [], more = {}) => ({
  format,
  rounds: 1,
  entrants: range(size).map(() => ({})),
  seeds: format === "knockout" ? range(size) : [],
  results,
  ...more,
});
const run = (entrant, time) => ({ entrant, outcome: "played", time, progress: 1, score: 0 });
const win = (winner, loser, round = 0) => ({ round, mode: "race", runs: [run(winner, 10), run(loser, 20)] });
const fieldOf = (free, busy = [], waited = 0) => ({
  free: free.map((entrant) => ({ entrant, waited })),
  busy,
  heatSize: 25,
});
const pairs = (tournament, field) =>
  FORMATS[tournament.format].nextPairings(tournament, field).map(({ entrants }) => entrants);
const pointsOf = (tournament, entrant) => standingsIn(tournament).find((each) => each.entrant === entrant).points;

test.each([
  [2, [2]],
  [25, [25]],
  [26, [13, 13]],
  [120, [24, 24, 24, 24, 24]],
])("a round of %i has heats of %j", (size, sizes) => {
  expect(pairs(tournamentOf("rounds", size), fieldOf(range(size))).map((heat) => heat.length)).toEqual(sizes);
});

test("heats are ranked together, a tie shares its points, and a team has its members' mean", () => {
  const results = [
    { round: 0, mode: "race", runs: [run(0, 30), run(1, 40)] },
    { round: 0, mode: "race", runs: [run(2, 10), run(3, 30), { ...run(4), outcome: "absent", progress: 0 }] },
  ];
  const tournament = tournamentOf("rounds", 5, results, { entrants: [0, 0, 1, 1, 1].map((team) => ({ team })) });
  const standings = standingsIn(tournament);
  expect(standings.map(({ entrant, place, points }) => [entrant, place, points])).toEqual([
    [2, 1, 4],
    [0, 2, 3],
    [3, 2, 3],
    [1, 4, 1],
    [4, 5, 0],
  ]);
  expect(teamPointsIn(tournament, standings)).toEqual([
    { team: 1, size: 3, points: 2.3, place: 1 },
    { team: 0, size: 2, points: 2, place: 2 },
  ]);
});

test("of 13, the best three have byes, and the best two can meet only in the final", () => {
  const [first] = bracketOf(tournamentOf("knockout", 13));
  expect(first.map(({ sides }) => sides)).toEqual([
    [0, null],
    [7, 8],
    [3, 12],
    [4, 11],
    [1, null],
    [6, 9],
    [2, null],
    [5, 10],
  ]);
});

test("of five, someone who has a bye and never comes gets no point, and is below all who raced", () => {
  const walkover = {
    round: 1,
    mode: "race",
    runs: [
      { ...run(1), outcome: "unopposed" },
      { ...run(2), outcome: "absent" },
    ],
  };
  const results = [win(3, 4), walkover, win(0, 3, 1), win(0, 1, 2)];
  const standingsAfter = (count) =>
    standingsIn(tournamentOf("knockout", 5, results.slice(0, count))).map(({ entrant, place, points }) => [
      entrant,
      place,
      points,
    ]);
  expect(standingsAfter(4)).toEqual([
    [0, 1, 3],
    [1, 2, 2],
    [3, 3, 1],
    [4, 4, 0],
    [2, 5, 0],
  ]);
  // Nor if it is ended before their first match.
  expect(standingsAfter(1)).toContainEqual([2, 2, 0]);
});

test("a best of three goes to whoever first has two", () => {
  const after = (...results) => tournamentOf("knockout", 2, results, { rounds: 3 });
  expect(pairs(after(win(1, 0), win(0, 1)), fieldOf([0, 1]))).toEqual([[0, 1]]);
  expect(pairs(after(win(1, 0), win(1, 0)), fieldOf([0, 1]))).toEqual([]);
  expect(standingsIn(after(win(1, 0), win(0, 1), win(1, 0)))[0].entrant).toBe(1);
});

test("an arena's win is 2, and 4 after two in a row", () => {
  const results = [win(0, 1), win(0, 1), win(0, 1), win(0, 1), win(1, 0), win(0, 1)];
  const points = range(6).map((last) => pointsOf(tournamentOf("arena", 2, results.slice(0, last + 1)), 0));
  expect(points).toEqual([2, 4, 8, 12, 12, 14]);
});

test("an arena pairs those who are near in points, and repeats a pair only for want of another", () => {
  const arena = tournamentOf("arena", 4, [win(0, 1), win(3, 2)]);
  expect(pairs(arena, fieldOf([0, 1, 2, 3]))).toEqual([
    [0, 3],
    [1, 2],
  ]);
  expect(pairs(arena, fieldOf([0, 1], [2, 3]))).toEqual([]);
  expect(pairs(arena, fieldOf([0, 1], [2, 3], 8000))).toEqual([[0, 1]]);
  expect(pairs(arena, fieldOf([0, 1]))).toEqual([[0, 1]]);
});
