import { expect, test } from "vitest";
import { analyse, awardsOf, link, range, seeded, slide } from "../index.ts";
import { startRace } from "../testing/races.ts";

const SMALL = link.deal({ width: 8, height: 5 }, "awards");

/** Each seat moves after each of its gaps in turn. */
function awardsFor(gaps, options = { board: SMALL }) {
  const run = startRace({ teams: gaps.map(() => 0), ...options });
  const moves = gaps.flatMap((own, seat) =>
    own.map((_, move) => ({ seat, at: own.slice(0, move + 1).reduce((a, b) => a + b) })),
  );
  for (const { seat, at } of moves.toSorted((a, b) => a.at - b.at)) run.move(seat, at);
  run.record({ type: "end", at: run.race.at });
  return awardsOf(run.race, run.log, analyse(run.setup, run.log));
}

const steadily = (count, gap) => range(count).map(() => gap);

test("a racer who starts late and wins has the comeback, and the one who led has the start", () => {
  const awards = awardsFor([
    [10_500, ...steadily(19, 500)],
    [1000, 1000, 3500, 3500, ...steadily(4, 3100)],
  ]);
  expect(awards.slice(0, 3)).toEqual([
    { kind: "comeback", seat: 0, value: expect.closeTo(0.2) },
    { kind: "combo", seat: 0, value: 20 },
    { kind: "start", seat: 1, value: 2000 },
  ]);
});

test("a racer who made no move gets nothing, and loses nobody a comeback", () => {
  expect(awardsFor([steadily(20, 1000), []]).map(({ kind, seat }) => `${seat} ${kind}`)).toEqual([
    "0 combo",
    "0 start",
  ]);
});

test("in Slide, steps count and combos do not", () => {
  const board = slide.fromGrid({ width: 3, height: 3, cells: [1, 2, 3, 4, 5, 6, 7, 0, 8] });
  const run = startRace({ game: "slide", board });
  for (const [index, tile] of [7, 7, 8].entries()) run.act(0, 100 * (index + 1), { type: "move", tiles: [tile] });
  run.move(1, 1000);
  const awards = awardsOf(run.race, run.log, analyse(run.setup, run.log));
  expect(awards).toContainEqual({ kind: "thrift", seat: 1, value: 1 });
  expect(awards.map(({ kind }) => kind)).not.toContain("combo");
});

test("nobody is steady with a long pause, and a shared best is nobody's", () => {
  const gaps = (pause) => [...steadily(10, 1000), pause, ...steadily(9, 1000)];
  const kindsFor = (...pauses) => awardsFor(pauses.map(gaps)).map(({ kind, seat }) => `${seat} ${kind}`);
  expect(kindsFor(77_000, 80_000)).toEqual([]);
  expect(kindsFor(4000, 80_000)).toContain("0 steady");
});

test.each([4, 8, 32])("of %i racers, no two have the same award, and none has three", (count) => {
  const random = seeded(String(count));
  const awards = awardsFor(
    range(count).map((seat) => range(20 - (seat % 20)).map(() => Math.round(500 + random() * 3000))),
  );
  expect(awards.length).toBeGreaterThan(1);
  expect(new Set(awards.map(({ kind }) => kind)).size).toBe(awards.length);
  for (const { seat } of awards) expect(awards.filter((other) => other.seat === seat).length).toBeLessThan(3);
});
