import { expect, test } from "vitest";
import { range } from "../../../grid.ts";
import { seeded, shuffled } from "../../../random.ts";
import { type Computation, thinkNow } from "../../../computation.ts";
import {
  MAX_OPTIMAL_CELLS,
  searchSlideOptimally,
  searchWithin,
  slide,
  type SlideBoard,
  solveSlideOptimally,
} from "../../index.ts";
import { everyPosition, everySize, solvedBoard, spoiled } from "../../testing/boards.ts";
import { lowerBoundFor } from "../bound.ts";
import { gapOf, neighboursOf } from "../../board.ts";

const IS_SHORT = process.env.TILERACE_SHORT === "1";
const MAX_POSITIONS = IS_SHORT ? 2000 : Infinity;

/** How many moves there are, if each slides one tile and together they solve the board. */
function stepsOf(start: SlideBoard, moves: readonly number[] | undefined): number | undefined {
  let board = start;
  for (const move of moves ?? []) {
    const played = slide.play(board, move);
    if (!played.ok || played.steps !== 1) return undefined;
    board = played.board;
  }
  return slide.isSolved(board) ? moves?.length : undefined;
}

/** The fewest steps by a search with no tables, which is quick only near the solved board. */
function fewestSteps(board: SlideBoard): number {
  const [neighbours, bound, cells] = [neighboursOf(board), lowerBoundFor(board), [...board.cells]];
  function isWithin(steps: number, left: number, gap: number, cameFrom?: number): boolean {
    if (left === 0 || left > steps) return left === 0;
    return neighbours[gap]!.some((from) => {
      if (from === cameFrom) return false;
      const next = left + bound.change(cells, gap, from);
      [cells[gap], cells[from]] = [cells[from]!, cells[gap]!];
      const isFound = isWithin(steps - 1, next, from, gap);
      [cells[gap], cells[from]] = [cells[from]!, cells[gap]!];
      return isFound;
    });
  }
  return range(100).find((steps) => isWithin(steps, bound.of(cells), gapOf(board)))!;
}

function scrambled(start: SlideBoard, steps: number, seed: string): SlideBoard {
  const [random, neighbours, cells] = [seeded(seed), neighboursOf(start), [...start.cells]];
  for (let left = steps, gap = gapOf(start), cameFrom = gap; left > 0; left--) {
    const from = shuffled(neighbours[gap]!, random).find((cell) => cell !== cameFrom)!;
    [cells[gap], cells[from], cameFrom, gap] = [cells[from]!, cells[gap]!, gap, from];
  }
  return { ...start, cells };
}

/** Runs a search for so many turns, and tells whether it has more to do. */
function isUnfinishedAfter(search: Computation<unknown>, turns: number): boolean {
  return range(turns).every(() => !search.next().done);
}

test.each([
  [2, 2, 12],
  [3, 2, 360],
  [2, 4, 20_160],
  [4, 2, 20_160],
  [3, 3, 181_440],
])("agrees with a breadth-first search on %i × %i", (width, height, count) => {
  const positions = everyPosition({ width, height });
  expect(positions).toHaveLength(count);
  const sample = shuffled(positions, seeded("sample")).slice(0, MAX_POSITIONS);
  expect(sample.filter(({ board, steps }) => stepsOf(board, solveSlideOptimally(board)) !== steps)).toEqual([]);
});

test("finds a solution within a limit exactly when there is one", () => {
  for (const { board, steps } of shuffled(everyPosition({ width: 4, height: 2 }), seeded("within")).slice(0, 200)) {
    expect(thinkNow(searchWithin(board, steps - 1))).toBeUndefined();
    for (const limit of [steps, steps + 1, steps + 6.5, Infinity]) {
      expect(stepsOf(board, thinkNow(searchWithin(board, limit)))).toBeLessThanOrEqual(limit);
    }
  }
});

const LARGER = [
  [2, 5],
  [4, 3],
  ...(IS_SHORT
    ? []
    : [
        [4, 4],
        [3, 5],
        [8, 2],
      ]),
] as [number, number][];

test.each(LARGER)("agrees with a search without tables on %i × %i", (width, height) => {
  const boards = range(20).map((seed) => scrambled(solvedBoard({ width, height }), 2 * seed, String(seed)));
  expect(boards.map((board) => stepsOf(board, solveSlideOptimally(board)))).toEqual(boards.map(fewestSteps));
});

test("gives up on an unsolvable board of every shape, and refuses a large one", () => {
  for (const size of everySize(2, 8).filter(({ width, height }) => width * height <= MAX_OPTIMAL_CELLS)) {
    const board = spoiled(slide.deal(size, "spoiled"));
    expect([solveSlideOptimally(board), thinkNow(searchWithin(board, 80))]).toEqual([undefined, undefined]);
  }
  expect(() => solveSlideOptimally(solvedBoard({ width: 6, height: 3 }))).toThrow("6 × 3 has 18");
});

test("is none the worse for searches that are cancelled, or that take turns", () => {
  const boards = ["1", "8", "11"].map((seed) => slide.deal({ width: 4, height: 4 }, seed));
  const small = solvedBoard({ width: 2, height: 2 });
  // Another size first, so that the tables are still to be built.
  solveSlideOptimally(small);
  const cancelled = searchSlideOptimally(boards[0]!);
  expect(isUnfinishedAfter(cancelled, 500)).toBe(true);
  cancelled.return(undefined);

  const searches = boards.map(searchSlideOptimally);
  const lengths = new Map<number, number | undefined>();
  while (lengths.size < searches.length) {
    for (const [index, search] of searches.entries()) {
      const step = search.next();
      if (step.done && !lengths.has(index)) lengths.set(index, stepsOf(boards[index]!, step.value));
    }
    // This takes the place of the tables that the others are using.
    solveSlideOptimally(small);
  }
  // `fewestSteps` gives these, in some seconds. Each is long enough for the solver to pause on the way.
  expect(boards.map((_, index) => lengths.get(index))).toEqual([50, 50, 53]);
});
