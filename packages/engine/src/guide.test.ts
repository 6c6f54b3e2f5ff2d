import { expect, test } from "vitest";
import { Guide, pick, PUZZLES, seeded, thinkNow } from "./index.ts";

test.each([
  ["link", { gravity: "down" }],
  ["slide", { width: 4, height: 4 }],
  ["slide", { width: 7, height: 5 }],
])("following hint after hint reaches the end of %s %j, after some straying", (game, settings) => {
  const puzzle = PUZZLES[game];
  const guide = new Guide(puzzle);
  const random = seeded("stray");
  let board = puzzle.deal(settings, "hints");

  for (let moves = 0; !puzzle.isSolved(board) && moves < 2000; moves++) {
    const hinted = puzzle.moveOf(board, thinkNow(guide.hint(board)));
    board = puzzle.play(board, moves < 12 && moves % 3 === 0 ? pick(puzzle.legalMoves(board), random) : hinted).board;
  }
  expect(puzzle.isSolved(board)).toBe(true);
});
