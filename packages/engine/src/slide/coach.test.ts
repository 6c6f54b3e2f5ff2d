import { describe, expect, test } from "vitest";
import { range } from "../grid.ts";
import { pick, seeded } from "../random.ts";
import { thinkNow } from "../computation.ts";
import {
  bestLinesOf,
  detoursIn,
  distancesFromHome,
  hesitationsIn,
  legsOf,
  parOf,
  positionAt,
  readSolution,
  slide,
  solverLineFor,
  solveSlide,
  splitsOf,
  tilesIn,
} from "./index.ts";
import { drawn, everyPosition, solvedBoard } from "./testing/boards.ts";

const legOf = (start, steps) => ({ start, steps, times: steps.map((_, step) => 100 * step) });

/** The board at the start and after each step, by the game's own rules. */
function positionsIn({ start, steps }) {
  const boards = [start];
  for (const step of steps) boards.push(slide.play(boards.at(-1), step).board);
  return boards;
}

/** Some aimless steps, and then a solution. */
function clumsySolve(size, seed, aimless) {
  const [start, random] = [slide.deal(size, seed), seeded(seed)];
  const steps = [];
  let board = start;
  while (steps.length < aimless && !slide.isSolved(board)) {
    steps.push(
      pick(
        slide.legalMoves(board).filter((move) => slide.play(board, move).steps === 1),
        random,
      ),
    );
    board = slide.play(board, steps.at(-1)).board;
  }
  return legOf(start, [...steps, ...solveSlide(board)]);
}

describe("a leg", () => {
  const first = { ...drawn("1 2 3\n4 5 6\n. 7 8"), next: [drawn(". 1\n3 2")] };

  test("has a step for each tile of a press, and a relay has one leg to a board, each with its own clock", () => {
    const moves = [8, 1].map((tile, turn) => ({ tiles: [tile], at: 1500 + 700 * turn }));
    const legs = legsOf(first, moves, 1000);
    expect(legs).toEqual([
      { start: slide.toGrid(first), steps: [7, 8], times: [500, 500] },
      { start: first.next[0], steps: [1], times: [700] },
    ]);
    expect(legs.map(tilesIn)).toEqual([[7, 8], [1]]);
    expect(() => legsOf(first, [{ tiles: [5], at: 0 }])).toThrow("not-in-line");
  });

  test("gives the positions and the distances from home that the game does", () => {
    const leg = clumsySolve({ width: 5, height: 3 }, "walk", 40);
    const boards = positionsIn(leg);
    expect(boards.map((_, count) => positionAt(leg, count))).toEqual(boards);
    expect(distancesFromHome(leg)).toEqual(boards.map((board) => slide.remaining(board)));
  });

  test("has pauses where a wait stands out from its own rhythm", () => {
    const waitsAt = (times) => hesitationsIn({ start: first, steps: times, times }).map(({ step }) => step);
    expect(waitsAt([0, 100, 200, 600, 700, 700, 1700, 1800])).toEqual([6, 3]);
    expect(waitsAt([0, 1000, 2000, 3400, 4400])).toEqual([]);
    expect(waitsAt([0, 20, 40, 240, 260])).toEqual([]);
    expect(waitsAt([0])).toEqual([]);
  });
});

describe("splits", () => {
  const start = drawn("4 1 3\n7 2 5\n8 . 6");
  const leg = legOf(start, readSolution(start, "RD2LULU").value);

  test("follow the order in which lines were finished", () => {
    expect(splitsOf(leg)).toEqual([
      { line: "column", corner: { x: 0, y: 0 }, from: 0, to: 4, time: 300 },
      { line: "row", corner: { x: 1, y: 0 }, from: 4, to: 5, time: 100 },
      { line: "last", corner: { x: 1, y: 1 }, from: 5, to: 7, time: 200 },
    ]);
  });

  test("of a solve that was given up are those that it finished", () => {
    expect(splitsOf(legOf(start, leg.steps.slice(0, 4))).map(({ line }) => line)).toEqual(["column"]);
    expect(splitsOf(legOf(start, leg.steps.slice(0, 3)))).toEqual([]);
  });

  test.each(["2x2", "2x5", "4x3", "4x4", "6x5"])(
    "at %s each ends once its line stays at home, and the solver can do it",
    (size) => {
      const [width, height] = size.split("x").map(Number);
      const solve = clumsySolve({ width, height }, size, 10);
      const [boards, splits] = [positionsIn(solve), splitsOf(solve)];
      expect(splits).toHaveLength(width + height - 3);

      const done = [];
      for (const split of splits) {
        const { line, corner, from, to } = split;
        const isInLine = (cell) => (line === "row" ? Math.floor(cell / width) === corner.y : cell % width === corner.x);
        done.push(...range(width * height - 1).filter((cell) => line === "last" || isInLine(cell)));
        const isDone = ({ cells }) => done.every((cell) => cells[cell] === cell + 1);
        expect(to).toBe(boards.findLastIndex((board) => !isDone(board)) + 1);

        const { steps } = thinkNow(solverLineFor(solve, split));
        expect(isDone(positionsIn({ start: boards[from], steps }).at(-1))).toBe(true);
      }
    },
  );
});

/** By breadth-first search over whole boards, on which all the other tiles look alike. */
function fewestStepsFor(board, tiles) {
  const { width } = board;
  const first = board.cells.map((tile) => (tile === 0 || tiles.includes(tile) ? tile : -1));
  const [found, seen] = [[[first, 0]], new Set([first.join()])];
  for (const [cells, steps] of found) {
    if (tiles.every((tile) => cells[tile - 1] === tile)) return steps;
    const gap = cells.indexOf(0);
    for (const cell of [gap - width, gap + width, gap % width > 0 && gap - 1, (gap + 1) % width > 0 && gap + 1]) {
      const next = cell in cells && cells.with(gap, cells[cell]).with(cell, 0);
      if (next && !seen.has(next.join()) && seen.add(next.join())) found.push([next, steps + 1]);
    }
  }
}

describe("the solver's first line", () => {
  const lineOf = (start, line) => thinkNow(solverLineFor(legOf(start, []), { line, corner: { x: 0, y: 0 }, from: 0 }));

  test("takes the 7 steps that do it, where bringing one tile at a time takes 17", () => {
    const { steps, isFewest } = lineOf(drawn("2 11 9 4\n1 . 3 6\n7 13 10 14\n15 8 5 12"), "row");
    expect([steps.length, isFewest]).toEqual([7, true]);
  });

  test.each([
    [3, 3, "row", [1, 2, 3], 8],
    [4, 3, "column", [1, 5, 9], 4],
    [2, 6, "row", [1, 2], 8],
    [3, 4, "column", [1, 4, 7, 10], 1],
    [4, 4, "row", [1, 2, 3, 4], 1],
  ])("is as short as breadth-first search finds, at %i × %i for a %s", (width, height, line, tiles, deals) => {
    for (const seed of range(deals)) {
      const start = slide.deal({ width, height }, `line ${seed}`);
      const { steps, isFewest } = lineOf(start, line);
      expect([steps.length, isFewest]).toEqual([fewestStepsFor(start, tiles), true]);
    }
  });

  test("is not called the fewest on a board that is too large to search", () => {
    expect(lineOf(slide.deal({ width: 5, height: 5 }, "line"), "row").isFewest).toBe(false);
  });
});

describe("the coach", () => {
  test.each([
    { width: 3, height: 2 },
    { width: 2, height: 4 },
  ])("knows each position's true distance and a way that takes no more, on %j", (size) => {
    const truth = new Map(everyPosition(size).map(({ board, steps }) => [board.cells.join(), steps]));
    for (const seed of range(12)) {
      const whole = clumsySolve(size, `coach ${seed}`, 30);
      const leg = seed % 3 === 0 ? legOf(whole.start, whole.steps.slice(0, 20)) : whole;
      const [boards, lines] = [positionsIn(leg), thinkNow(bestLinesOf(leg))];
      expect(lines.map(({ length }) => length)).toEqual(boards.map(({ cells }) => truth.get(cells.join())));
      for (const [index, steps] of lines.entries())
        expect(positionsIn({ start: boards[index], steps }).at(-1)).toEqual(solvedBoard(size));
    }
  });

  test("joins steps in a row that lost ground", () => {
    expect(detoursIn([3, 4, 5, 4, 3, 4, 3, 2, 1, 0])).toEqual([
      { from: 0, to: 2 },
      { from: 4, to: 5 },
    ]);
  });

  test("adds up a series, and calls it the fewest only where every board's is proven", () => {
    const small = [drawn("4 1 3\n7 2 5\n8 . 6"), drawn(". 1\n3 2")];
    expect(thinkNow(parOf(small))).toEqual({ steps: 9, isFewest: true });
    expect(thinkNow(parOf([slide.deal({ width: 5, height: 5 }, "par"), ...small])).isFewest).toBe(false);
  });
});
