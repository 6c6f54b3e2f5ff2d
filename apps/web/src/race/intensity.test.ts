import { standingsOf } from "@tilerace/engine";
import { expect, test } from "vitest";
import { startRace } from "../../../../packages/engine/src/testing/races.ts";
import { isCloseFinish, intensityOf } from "./intensity.ts";

function after(moves, rules = {}) {
  const run = startRace({ rules });
  for (const [seat, count] of moves.entries()) for (let move = 0; move < count; move++) run.move(seat, 0);
  return run.race;
}

test("the intensity rises with the leader, with a shared board, and as the time runs out", () => {
  expect([0, 7, 21, 34].map((moves) => intensityOf(after([1, moves]), 0))).toEqual([0, 1, 2, 3]);
  expect(intensityOf(after([17, 17], { mode: "grab" }), 0)).toBe(3);
  expect(intensityOf(after([0, 0]), 530_000)).toBe(3);
});

test.each([
  [[35, 34], true],
  [[20, 20], false],
  [[40, 34], false],
  [[42, 41], false],
])("whether %j of 42 pairs is a close finish is %s", (moves, isClose) => {
  expect(isCloseFinish(standingsOf(after(moves)))).toBe(isClose);
});
