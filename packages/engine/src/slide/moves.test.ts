import * as fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../grid.ts";
import { anyDeal, drawn } from "./testing/boards.ts";
import { slide, type SlideBoard } from "./index.ts";

const board = drawn(`
  1 2  3  4
  5 6  7  .
  9 10 11 8`);

/** Takes the gap out of its line, and puts it back where the pressed tile was. */
function plainPlay({ width, cells }: SlideBoard, move: number) {
  const gap = cells.indexOf(0);
  const rowOf = (cell: number) => Math.floor(cell / width);
  const row = range(cells.length).filter((cell) => rowOf(cell) === rowOf(gap));
  const column = range(cells.length).filter((cell) => cell % width === gap % width);
  const line = [row, column].find((each) => each.includes(move));
  if (!line || move === gap) return undefined;
  const tiles = line
    .map((cell) => cells[cell]!)
    .filter((tile) => tile !== 0)
    .toSpliced(line.indexOf(move), 0, 0);
  return cells.map((tile, cell) => tiles[line.indexOf(cell)] ?? tile);
}

test("slides a whole run, and counts a step for each tile", () => {
  expect(slide.play(board, 4)).toEqual({
    ok: true,
    board: drawn(`
      1 2  3  4
      . 5  6  7
      9 10 11 8`),
    effects: [{ type: "slide", tiles: [7, 6, 5] }],
    steps: 3,
  });
});

test("lists and plays exactly the moves of the plain rule, and leaves its argument alone", async () => {
  await fc.assert(
    fc.property(anyDeal(7), (dealt) => {
      Object.freeze(Object.freeze(dealt).cells);
      const cells = range(dealt.cells.length);
      const results = cells
        .map((move) => slide.play(dealt, move))
        .map((played) => (played.ok ? played.board.cells : undefined));
      expect(results).toEqual(cells.map((move) => plainPlay(dealt, move)));
      expect(slide.legalMoves(dealt)).toEqual(cells.filter((move) => plainPlay(dealt, move)));
    }),
  );
});

test.each([
  [7, "no-tile"],
  [0, "not-in-line"],
  [8, "not-in-line"],
  [-1, "bad-move"],
  [12, "bad-move"],
  [4.5, "bad-move"],
  [NaN, "bad-move"],
  ["4", "bad-move"],
  [null, "bad-move"],
  [[4], "bad-move"],
])("refuses the move %j as %s", (move, reason) => {
  expect(slide.play(board, move as number)).toEqual({ ok: false, reason });
});

test("refuses a recorded outcome, since nothing is left to chance", () => {
  expect(slide.play(board, 4, [])).toEqual({ ok: false, reason: "bad-outcome" });
});

test("names a move by the number on the pressed tile", () => {
  expect(slide.tilesOf(board, 11)).toEqual([8]);
  expect(slide.moveOf(board, [8])).toBe(11);
  expect([7, 12].flatMap((move) => slide.tilesOf(board, move))).toEqual([]);
  for (const tiles of [[], [0], [12], [5, 6]]) expect(slide.moveOf(board, tiles)).toBeUndefined();
});
