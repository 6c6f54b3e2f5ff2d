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
    { kind: "comeback", seat: 0, value: expect.closeTo(0.2), isBest: true },
    { kind: "combo", seat: 0, value: 20, isBest: true },
    { kind: "start", seat: 1, value: 2000, isBest: true },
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
  const kinds = awardsFor([[1000], [2000]], { game: "slide", board }).map(({ kind }) => kind);
  expect(kinds).toContain("thrift");
  expect(kinds).not.toContain("combo");
});

test.each([2, 4, 8, 32])("of %i racers, everyone who moved has an award, and no kind has two bests", (count) => {
  const random = seeded(String(count));
  const awards = awardsFor(
    range(count).map((seat) => range(20 - (seat % 20)).map(() => Math.round(500 + random() * 3000))),
  );
  const bests = awards.filter(({ isBest }) => isBest);
  expect(new Set(awards.map(({ seat }) => seat)).size).toBe(count);
  for (const { kind, value } of bests)
    expect(bests.filter((other) => other.kind === kind && other.value !== value)).toEqual([]);
});
