import { expect, test } from "vitest";
import { actionFor, boardOf, fold, link, range, ROCKET_BLASTS, isUnderAttack } from "../index.ts";
import { startRace } from "../testing/races.ts";

const start = (options = {}) => startRace({ rules: { items: "catch-up" }, ...options });
const pairsLeft = (run, seat) => link.remaining(boardOf(run.race, seat)) / 2;
const attack = (item, target) => ({ type: "attack", item, target });

test("the leader earns a weak item in six slow links, and a racer far behind a rocket with each", () => {
  const run = start();
  for (const move of range(14)) run.move(0, move * 10_000);
  run.move(1, 200_000);
  run.move(1, 210_000);
  const [leader, last] = run.race.racers;
  expect(leader.items).toHaveLength(2);
  expect(leader.items.filter((item) => ["rocket", "pairs", "freeze"].includes(item))).toEqual([]);
  expect(last.items).toEqual(["rocket", "rocket"]);
  expect(fold(run.setup, run.log).race).toEqual(run.race);
});

test("a few pairs behind is not far, however small the board", () => {
  const run = start({ board: link.deal({ width: 4, height: 4 }, "small") });
  for (const _ of range(4)) run.move(0, 0);
  run.move(1, 0);
  expect(run.race.racers[1]).toMatchObject({ items: [], charge: 4 });
});

test("a rocket drops its bombs for no points, and any bomb beyond those is a plain link", () => {
  const run = start();
  run.give(0, "rocket");
  expect(range(2).map(() => run.act(0, 1, { type: "rocket" }))).toEqual([undefined, "none-left"]);
  const scores = range(ROCKET_BLASTS + 1).map(
    () => run.act(0, 1, { type: "bomb", tiles: run.advice(0) }) ?? run.race.racers[0].score,
  );
  expect([scores, pairsLeft(run, 0)]).toEqual([[0, 0, 0, 0, 100], 37]);
});

test("extra pairs land with the third link, however soon or late it comes", () => {
  const boards = [1, 60_000].map((gap) => {
    const run = start();
    run.give(0, "pairs");
    run.act(0, 0, attack("pairs", 1));
    expect(range(4).map((move) => run.move(1, move * gap) ?? pairsLeft(run, 1))).toEqual([41, 40, 41, 40]);
    return boardOf(run.race, 1);
  });
  expect(boards[0]).toEqual(boards[1]);
});

test("a racer who clears the board as extra pairs would land has finished", () => {
  const run = start({ board: link.deal({ width: 4, height: 4 }, "small") });
  for (const _ of range(5)) run.move(1, 0);
  run.give(0, "pairs");
  run.act(0, 1, attack("pairs", 1));
  for (const _ of range(3)) run.move(1, 2);
  expect(run.race.racers[1].finishedAt).toBe(2);
});

test("an attack leaves time to shield, and the shield throws off everything", () => {
  const run = start();
  run.give(0, "freeze", "pairs", "fog");
  run.give(1, "shield");
  for (const item of ["freeze", "pairs", "fog"]) run.act(0, 0, attack(item, 1));
  expect([1499, 1500].map((at) => isUnderAttack(run.race.racers[1], "freeze", at))).toEqual([false, true]);

  run.act(1, 1400, { type: "shield" });
  for (const _ of range(3)) expect(run.move(1, 2500)).toBeUndefined();
  expect([pairsLeft(run, 1), run.race.racers[1].troubles]).toEqual([39, []]);
});

test("an attack goes where it is aimed, and one kind does not pile up", () => {
  const run = start({ teams: [0, 1, 0] });
  run.move(1, 0);
  run.give(0, "freeze", "freeze");
  expect([undefined, 2].map((aim) => actionFor(run.race, 0, "freeze", aim).target)).toEqual([1, 2]);

  run.act(0, 1, attack("freeze", 1));
  expect(run.act(0, 2, attack("freeze", 1))).toBe("bad-target");
  expect([actionFor(run.race, 0, "freeze", 1), actionFor(run.race, 0, "freeze").target]).toEqual([undefined, 2]);
  expect(run.act(0, 4501, attack("freeze", 1))).toBeUndefined();
});
