import * as fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../grid.ts";
import { thinkNow } from "../../computation.ts";
import { anyDeal, drawn, everyPosition, everySize, playThrough, solvedBoard, spoiled } from "../testing/boards.ts";
import { searchSlide, slide, type SlideBoard, solveSlide } from "../index.ts";

function isSolvedBySingleSteps(start: SlideBoard) {
  let board = start;
  for (const move of solveSlide(start)!) {
    const played = slide.play(board, move);
    if (!played.ok || played.steps !== 1) return false;
    board = played.board;
  }
  return slide.isSolved(board);
}

test("solves a deal of any shape a tile at a time, and leaves its argument alone", async () => {
  await fc.assert(
    fc.property(anyDeal(14), (board) => {
      Object.freeze(Object.freeze(board).cells);
      return isSolvedBySingleSteps(board);
    }),
    { numRuns: 25 },
  );
});

test("solves every narrow shape, and the largest", () => {
  const sizes = everySize(2, 20).filter(({ width, height }) => Math.min(width, height) <= 3 || width + height === 40);
  expect(sizes.filter((size) => !isSolvedBySingleSteps(slide.deal(size, "narrow")))).toEqual([]);
});

test("gives up on an unsolvable board of every shape", () => {
  for (const size of everySize(2, 20)) {
    const board = spoiled(slide.deal(size, "spoiled"));
    expect(solveSlide(board)).toBeUndefined();
    expect(thinkNow(slide.suggestMoves(board))).toEqual([]);
  }
});

test("has no moves for a solved board of every shape", () => {
  for (const size of everySize(2, 20)) expect(solveSlide(solvedBoard(size))).toEqual([]);
});

test.each([
  [2, 2],
  [3, 2],
  [2, 3],
])("finds a shortest solution of every %i × %i position", (width, height) => {
  const positions = everyPosition({ width, height });
  expect(positions.map(({ board }) => solveSlide(board)?.length)).toEqual(positions.map(({ steps }) => steps));
});

test("frees the last two tiles of a row when they have changed places", () => {
  const board = drawn(`
     2  1
     3  4
     5  6
     7  8
     9 11
    10  .`);
  expect(isSolvedBySingleSteps(board)).toBe(true);
});

test.each([
  ["up the last column", 9],
  ["along the last row", 90],
])("undoes one long slide %s and no more", (_, cell) => {
  const { board } = playThrough(solvedBoard({ width: 10, height: 10 }), [[cell + 1]]).at(-1)!;
  expect(solveSlide(board)).toHaveLength(9);
});

test.each([
  [4, 20, 58],
  [10, 5, 1550],
])("keeps solutions short at side %i", (side, count, limit) => {
  const boards = range(count).map((seed) => slide.deal({ width: side, height: side }, String(seed)));
  expect(boards.flatMap((board) => solveSlide(board)!).length / count).toBeLessThan(limit);
});

test("gives the same answers when searches take turns", () => {
  const boards = [4, 4, 7, 7].map((side, seed) => slide.deal({ width: side, height: side }, String(seed)));
  const searches = boards.map(searchSlide);
  const answers = new Map<number, unknown>();
  let turns = 0;
  for (; answers.size < searches.length; turns++) {
    for (const [index, search] of searches.entries()) {
      const { done, value } = search.next();
      if (done && !answers.has(index)) answers.set(index, value);
    }
  }
  expect(boards.map((_, index) => answers.get(index))).toEqual(boards.map(solveSlide));
  expect(turns).toBeGreaterThan(100);
});

test("advises single tiles that lead to the end", () => {
  const board = slide.deal({ width: 7, height: 4 }, "advice");
  const advice = thinkNow(slide.suggestMoves(board));
  expect(playThrough(board, advice).at(-1)).toEqual({ board: solvedBoard(board), steps: advice.length });
});
