import { expect, test } from "vitest";
import { findPath, link, range, seeded, skillOf, STRENGTHS } from "../index.ts";
import { chooseBotMove } from "./bot.ts";

function secondsToClear(skill, seed) {
  const random = seeded(seed);
  let [board, millis] = [link.deal({}, seed), 0];
  while (!link.isSolved(board)) {
    const { move, after } = chooseBotMove(board, skill, random);
    [board, millis] = [link.play(board, move).board, millis + after];
  }
  return millis / 1000;
}

test("bots range from a child's pace to an expert's", () => {
  const means = STRENGTHS.map(
    (strength) => range(10).reduce((sum, seed) => sum + secondsToClear(skillOf(strength), `${seed}`), 0) / 10,
  );
  expect(means.map((seconds) => Math.round(seconds / 5) * 5)).toMatchInlineSnapshot(`
    [
      285,
      150,
      80,
      40,
    ]
  `);
});

test("a bot favours straight pairs over those round corners", () => {
  const random = seeded("eye");
  const boards = range(100).map((seed) => link.deal({}, `${seed}`));
  const shareStraight = (choices) =>
    choices.filter(([board, move]) => findPath(board, ...move).length === 2).length / choices.length;
  const offered = shareStraight(boards.flatMap((board) => link.legalMoves(board).map((move) => [board, move])));
  const chosen = shareStraight(boards.map((board) => [board, chooseBotMove(board, 0.5, random).move]));
  expect(chosen).toBeGreaterThan(offered + 0.15);
});
