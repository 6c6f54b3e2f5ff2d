import * as fc from "fast-check";
import { expect, test } from "vitest";
import { gapOf, neighboursOf } from "../board.ts";
import { anyDeal, drawn, everyPosition, playThrough, solvedBoard } from "../testing/boards.ts";
import { isProvenShortest, slide, solveSlide } from "../index.ts";
import { lowerBoundFor } from "./bound.ts";

test.each([
  [3, 2],
  [2, 3],
])("proves the true length of every %i × %i position, and no longer one", (width, height) => {
  for (const { board, steps } of everyPosition({ width, height })) {
    expect([0, 2, 4].map((extra) => isProvenShortest(board, steps + extra))).toEqual([true, false, false]);
  }
});

test("proves the hardest 3 × 3 position", () => {
  const board = drawn(`
    8 6 7
    2 5 4
    3 . 1`);
  expect([31, 33].map((steps) => isProvenShortest(board, steps))).toEqual([true, false]);
});

test("proves a length on a large board when it meets the lower bound", () => {
  const { board, steps } = playThrough(solvedBoard({ width: 20, height: 20 }), [[20], [1]]).at(-1)!;
  expect(isProvenShortest(board, steps)).toBe(true);
});

test.each([5, 10])("claims nothing for a deal of side %i", (side) => {
  const board = slide.deal({ width: side, height: side }, "unproven");
  expect(isProvenShortest(board, solveSlide(board)!.length)).toBe(false);
});

test("has a lower bound that no solution beats", () => {
  const positions = everyPosition({ width: 4, height: 2 });
  expect(positions.filter(({ board, steps }) => lowerBoundFor(board).of(board.cells) > steps)).toEqual([]);
});

test("keeps the lower bound by its changes just as by counting afresh", async () => {
  await fc.assert(
    fc.property(anyDeal(5), (board) => {
      const bound = lowerBoundFor(board);
      for (const from of neighboursOf(board)[gapOf(board)]!) {
        const next = playThrough(board, [slide.tilesOf(board, from)])[1]!.board;
        expect(bound.change(board.cells, gapOf(board), from)).toBe(bound.of(next.cells) - bound.of(board.cells));
      }
    }),
  );
});
