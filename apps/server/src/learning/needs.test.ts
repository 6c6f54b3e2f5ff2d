import { range, seeded } from "@tilerace/engine";
import { expect, test } from "vitest";
import { byNeed } from "./needs.ts";

const DAY = 86_400_000;
const PAIRS = range(30).map(String);
const answersOn = (day, outcome, ...pairs) =>
  pairs.map((pair) => ({ pair: String(pair), board: String(day), at: day * DAY, outcome }));
const firstOn = (day, ...answers) => byNeed(PAIRS, answers.flat(), day * DAY).map(Number);

/** Two boards of twelve on each of these days. */
function play(size, days, knows) {
  const answers = [];
  return days
    .flatMap((day) => [day, day + 0.01])
    .map((day) => {
      const hand = byNeed(range(size).map(String), answers, day * DAY)
        .slice(0, 12)
        .map(Number);
      const missed = hand.filter((pair) => !knows(pair));
      for (const pair of hand) answers.push(...answersOn(day, missed.includes(pair) ? "mistake" : "correct", pair));
      answers.push(...answersOn(day, "forced", ...missed));
      return { day, hand, missed };
    });
}

const every = (days, times) => range(times).map((index) => index * days);
const daysOf = (pair, boards) => boards.filter(({ hand }) => hand.includes(pair)).map(({ day }) => day);

test("a newcomer goes through the deck in its order, and a forced pair has had its turn", () => {
  expect(byNeed(PAIRS, [], 0)).toEqual(PAIRS);
  expect(firstOn(0.1, answersOn(0, "correct", 0, 1), answersOn(0, "forced", 2)).slice(0, 3)).toEqual([3, 4, 5]);
});

test("three due pairs come first, led by the missed ones", () => {
  const answers = [answersOn(0, "correct", 0, 1, 2), answersOn(4, "mistake", 3), answersOn(5, "correct", 4)];
  expect(firstOn(5.1, ...answers).slice(0, 5)).toEqual([3, 0, 1, 5, 6]);
});

test("up to three mistakes are all on the next board, and more take their turn with the older ones", () => {
  const older = answersOn(0, "mistake", 0, 1);
  expect(firstOn(1.1, older, answersOn(1, "mistake", 7, 8, 9)).slice(0, 4)).toEqual([7, 8, 9, 2]);
  expect(firstOn(1.1, older, answersOn(1, "mistake", 6, 7, 8, 9)).slice(0, 4)).toEqual([0, 1, 6, 2]);
});

test("after a long break no new pair comes in until the old ones have had a turn, the weaker first", () => {
  const answers = [answersOn(0, "mistake", 25), answersOn(0, "correct", 20, 21, 22, 23, 25)];
  const order = firstOn(40, ...answers, answersOn(3, "correct", 20));
  expect(order.slice(0, 6)).toEqual([25, 21, 22, 23, 20, 0]);
  expect(order.toSorted((x, y) => x - y)).toEqual(range(30));
});

test.each([0.1, 0.5, 0.8])("a pupil who is right %d of the time gets back what she misses, and new pairs", (share) => {
  const random = seeded(`term ${share}`);
  const boards = play(300, every(2, 40), () => random() < share);
  for (const [index, { day, missed }] of boards.slice(0, -1).entries()) {
    const later = boards.slice(index + 1);
    if (missed.length <= 3) expect(later[0].hand).toEqual(expect.arrayContaining(missed));
    if (day < 50) for (const pair of missed) expect(daysOf(pair, later)[0]).toBeLessThan(day + 21);
  }
  const metBy = (end) => new Set(boards.flatMap(({ day, hand }) => (day < end ? hand : []))).size;
  expect(metBy(40)).toBeGreaterThan(metBy(20));
  expect(metBy(80)).toBeGreaterThan(metBy(40));
});

test("a pair that she knows comes under half as often as one that she does not, but it does come", () => {
  const boards = play(60, every(2, 60), (pair) => pair % 2 === 0).filter(({ day }) => day >= 60);
  const [known, unknown] = [0, 1].map((odd) => range(30).map((index) => daysOf(2 * index + odd, boards).length));
  expect(Math.min(...known)).toBeGreaterThan(0);
  expect(2 * Math.max(...known)).toBeLessThan(Math.min(...unknown));
});

test("new pairs reach a pupil who plays only once a month", () => {
  expect(daysOf(29, play(30, every(30, 4), Boolean))).not.toEqual([]);
});
