import { expect, test } from "vitest";
import { range } from "../grid.ts";
import { seeded } from "../random.ts";
import { thinkNow } from "../computation.ts";
import { everyPosition, type Moment, playThrough } from "./testing/boards.ts";
import { slide, type SlideBoard } from "./index.ts";

const PLAYERS = {
  "the solver": (board: SlideBoard) => thinkNow(slide.suggestMoves(board)),
  "a person": (board: SlideBoard) => thinkNow(slide.planBotMoves(board, 1, seeded("person"))).map(({ tiles }) => tiles),
};

function tilesAway(board: SlideBoard) {
  return slide.miniature(board).filter((isHome) => !isHome).length - 1;
}

/** How far a progress bar is, on average, from the share of the steps really taken. */
function barError(solves: Moment[][], left: (board: SlideBoard) => number) {
  const errors = solves.flatMap((moments) => {
    const [atStart, total] = [left(moments[0]!.board), moments.at(-1)!.steps];
    return moments.map(({ board, steps }) => Math.abs(1 - left(board) / atStart - steps / total));
  });
  return errors.reduce((sum, error) => sum + error) / errors.length;
}

test("has nothing remaining when solved, and only then", () => {
  const finished = everyPosition({ width: 3, height: 2 }).filter(({ board }) => slide.remaining(board) <= 0);
  expect(finished.map(({ steps }) => steps)).toEqual([0]);
});

for (const [player, solve] of Object.entries(PLAYERS)) {
  test.each([
    [4, 4, 20, 0.11],
    [3, 10, 6, 0.08],
    [10, 10, 2, 0.05],
  ])(`follows ${player} at %i × %i far better than a count of tiles at home`, (width, height, count, limit) => {
    const boards = range(count).map((seed) => slide.deal({ width, height }, String(seed)));
    const solves = boards.map((board) => playThrough(board, solve(board)));
    const error = barError(solves, (board) => slide.remaining(board));
    expect(error).toBeLessThan(limit);
    expect(error).toBeLessThan(barError(solves, tilesAway) * 0.6);
  });
}

test("allows more minutes for a larger board", () => {
  const minutes = [3, 4, 5, 7, 10].map((side) => slide.timeLimit({ width: side, height: side }) / 60_000);
  expect(minutes).toEqual([6, 8, 11, 22, 54]);
});
