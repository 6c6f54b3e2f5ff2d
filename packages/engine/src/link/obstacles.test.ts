import { expect, test } from "vitest";
import { findPath, link, range } from "../index.ts";
import { drawn } from "../testing/link-drawing.ts";
import { obstructionOf } from "./obstacles.ts";

test("shows the one tile that blocks the best path", () => {
  expect(obstructionOf(drawn("CCCCC CA.BA CCCCC"), 6, 9).obstacles).toEqual([{ x: 3, y: 1 }]);
});

test("finds obstacles between twins exactly when they cannot link", () => {
  const board = link.deal({}, "obstacles");
  const { cells } = link.toGrid(board);
  for (const from of range(cells.length)) {
    for (const to of range(from).filter((cell) => cells[cell] === cells[from])) {
      expect(obstructionOf(board, from, to).obstacles.length === 0).toBe(findPath(board, from, to) !== undefined);
    }
  }
});
