import { range } from "@tilerace/engine";
import { expect, test } from "vitest";
import { byNeed } from "./needs.ts";

const DAY = 86_400_000;
const PAIRS = range(30).map(String);
const answersOn = (day, outcome, ...pairs) => pairs.map((pair) => ({ pair: String(pair), at: day * DAY, outcome }));
const firstOn = (day, ...answers) => byNeed(PAIRS, answers.flat(), day * DAY).map(Number);

test("a newcomer goes through the deck in its order, and a forced pair has had its turn", () => {
  expect(byNeed(PAIRS, [], 0)).toEqual(PAIRS);
  expect(firstOn(0.1, answersOn(0, "correct", 0, 1), answersOn(0, "forced", 2)).slice(0, 3)).toEqual([3, 4, 5]);
});

test("every fourth place is a due pair's, the missed ones first", () => {
  const answers = [answersOn(0, "correct", 0, 1), answersOn(5, "correct", 2), answersOn(5, "mistake", 3)];
  expect(firstOn(5.1, ...answers).slice(0, 10)).toEqual([3, 4, 5, 6, 0, 7, 8, 9, 1, 10]);
});

test("after a long break no new pair comes in until the old ones have had a turn, the weaker first", () => {
  const answers = [answersOn(0, "mistake", 25), answersOn(0, "correct", 20, 21, 25), answersOn(3, "correct", 20)];
  const order = firstOn(40, ...answers);
  expect(order.slice(0, 4)).toEqual([25, 21, 20, 0]);
  expect(order.toSorted((x, y) => x - y)).toEqual(range(30));
});
