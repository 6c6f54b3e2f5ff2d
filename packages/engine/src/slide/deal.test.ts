import * as fc from "fast-check";
import { expect, test } from "vitest";
import { range, type Size } from "../grid.ts";
import { anyDeal, drawn, everyPosition, everySize, solvedBoard } from "./testing/boards.ts";
import { slide, type SlideBoard } from "./index.ts";

function deals(size: Size, count: number) {
  return range(count).map((seed) => slide.deal(size, String(seed)));
}

/** The textbook rule, by inversions. */
function plainIsSolvable({ width, height, cells }: SlideBoard) {
  const tiles = cells.filter((tile) => tile !== 0);
  const inversions = tiles.reduce(
    (sum, tile, index) => sum + tiles.slice(index).filter((later) => later < tile).length,
    0,
  );
  const rowsBelowGap = height - 1 - Math.floor(cells.indexOf(0) / width);
  return (inversions + (width % 2 === 0 ? rowsBelowGap : 0)) % 2 === 0;
}

test("gives a seed the same board for good", () => {
  expect(slide.deal({}, "tilerace")).toEqual(
    drawn(`
      15 12  1  3
       4  7  . 11
      14  6  2  8
       9  5 13 10`),
  );
  expect(slide.deal({ width: 5, height: 2 }, "拼图 🧩")).toEqual(
    drawn(`
       4  8  1  6  7
       .  9  3  5  2`),
  );
  const cells = everySize(2, 20).flatMap((size) => slide.deal(size, "").cells);
  expect(cells.reduce((sum, tile) => (sum * 401 + tile) % 1_000_000_007)).toBe(319791969);
});

test("deals the same board under any picture", () => {
  expect(slide.deal({ picture: "reef" }, "seed")).toEqual(slide.deal({}, "seed"));
});

test("throws on settings that do not parse", () => {
  expect(() => slide.deal({ width: 21 }, "seed")).toThrow(/bad-size/);
});

test("deals boards that are solvable and not yet solved", async () => {
  const isFair = (board: SlideBoard) => slide.parseBoard(board).ok && plainIsSolvable(board) && !slide.isSolved(board);
  expect(
    everySize(2, 20)
      .flatMap((size) => deals(size, 2))
      .filter((board) => !isFair(board)),
  ).toEqual([]);
  await fc.assert(fc.property(anyDeal(20), isFair));
});

// Each limit is the chi-squared that an even draw passes 999 times in 1,000.
test.each([
  [2, 2, 29.6],
  [3, 2, 446.4],
])("draws evenly from the unsolved positions of %i × %i", (width, height, limit) => {
  const each = 30;
  const positions = everyPosition({ width, height }).slice(1);
  const counts = new Map(positions.map(({ board }) => [board.cells.join(), 0]));
  for (const { cells } of deals({ width, height }, each * positions.length)) {
    counts.set(cells.join(), counts.get(cells.join())! + 1);
  }
  expect(counts.size).toBe(positions.length);
  expect([...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0)).toBeLessThan(limit);
});

test("leaves tiles as far from home as chance would, on every shape", () => {
  for (const size of everySize(2, 20).slice(1)) {
    const { width, height } = size;
    const boards = deals(size, Math.ceil(2000 / (width * height)));
    const perTile =
      boards.reduce((sum, board) => sum + slide.remaining(board), 0) / boards.length / (width * height - 1);
    const byChance = (width - 1 / width + height - 1 / height) / 3;
    expect(Math.abs(perTile / byChance - 1), `${width} × ${height}`).toBeLessThan(0.08);
  }
});

test.each([
  [3, 3],
  [4, 4],
  [3, 10],
  [8, 5],
  [10, 10],
])("passes over the easiest few percent at %i × %i", (width, height) => {
  const passedOver = deals({ width, height }, 1000).filter((board) => !slide.isWorthRacing(board));
  expect(passedOver.length).toBeGreaterThan(10);
  expect(passedOver.length).toBeLessThan(60);
  expect(slide.isWorthRacing(solvedBoard({ width, height }))).toBe(false);
});
