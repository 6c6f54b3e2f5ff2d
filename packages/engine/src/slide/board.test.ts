import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isSolvable } from "./board.ts";
import { anyDeal, drawn, everyPosition, spoiled } from "./testing/boards.ts";
import { slide } from "./index.ts";

test("is solved only with the tiles in order and the gap last", () => {
  expect(slide.isSolved(drawn("1 2\n3 ."))).toBe(true);
  expect(slide.isSolved(drawn("1 2\n. 3"))).toBe(false);
  expect(slide.isSolved(drawn(". 1\n2 3"))).toBe(false);
});

test("fills in the miniature where a tile is home", () => {
  expect(slide.miniature(drawn("1 5 3\n4 2 ."))).toEqual([true, false, true, true, false, false]);
});

test.each([
  [2, 2, 12],
  [3, 2, 360],
  [2, 3, 360],
  [4, 2, 20_160],
])("calls solvable just the positions of %i × %i that moves can reach", (width, height, count) => {
  const reached = everyPosition({ width, height }).map(({ board }) => board);
  expect(reached.filter(isSolvable)).toHaveLength(count);
  expect(reached.map(spoiled).filter(isSolvable)).toEqual([]);
});

test("comes back from JSON and from a grid as it was, solvable or not", async () => {
  await fc.assert(
    fc.property(fc.oneof(anyDeal(20), anyDeal(20).map(spoiled)), (board) => {
      expect(slide.parseBoard(JSON.parse(JSON.stringify(board)))).toEqual({ ok: true, value: board });
      expect(slide.fromGrid(slide.toGrid(board))).toEqual(board);
    }),
  );
});

test("shares no cells with a grid", () => {
  const board = drawn("1 2\n3 .");
  expect(slide.toGrid(board).cells).not.toBe(board.cells);
  expect(slide.fromGrid(board).cells).not.toBe(board.cells);
});

test.each([
  ["a repeated tile", { width: 2, height: 2, cells: [1, 1, 2, 0] }],
  ["no gap", { width: 2, height: 2, cells: [1, 2, 3, 4] }],
  ["too few cells", { width: 2, height: 2, cells: [1, 2, 0] }],
  ["text for a tile", { width: 2, height: 2, cells: ["1", 2, 3, 0] }],
  ["a single row", { width: 4, height: 1, cells: [1, 2, 3, 0] }],
  ["a fractional side", { width: 2.5, height: 2, cells: [1, 2, 3, 4, 0] }],
  ["a huge size", { width: 1e6, height: 1e6, cells: [] }],
])("refuses a board with %s", (_, grid) => {
  expect(slide.parseBoard(grid)).toEqual({ ok: false, reason: "bad-board" });
  expect(() => slide.fromGrid(grid as never)).toThrow(RangeError);
});

test("refuses whatever is no board, without throwing", async () => {
  await fc.assert(fc.property(fc.anything(), (input) => !slide.parseBoard(input).ok));
});
