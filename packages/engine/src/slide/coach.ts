import { type Grid, type Point, pointOf, range, type Size } from "../grid.ts";
import type { Computation } from "../computation.ts";
import { GAP, gapOf, homeOf } from "./board.ts";
import { type Leg, positionAt } from "./leg.ts";
import { searchLine } from "./solver/lines.ts";
import { searchSlideOptimally, searchWithin } from "./solver/optimal/search.ts";
import { isProvenShortest } from "./solver/proof.ts";
import { hasShortestLine, searchShortestLine } from "./solver/shortest-line.ts";
import { searchSlide } from "./solver/solve.ts";
import type { Split } from "./splits.ts";

const MAX_JUDGED_SIDE = 4;
/** In cells, whatever its shape. */
const SMALL_BOARD = 12;

/** Steps in a row that each led further from solved. Each costs two: itself, and one to make up for it. */
export interface Detour {
  /** The steps made before it, and by its end. */
  from: number;
  to: number;
}

export interface SolverLine {
  steps: number[];
  /** It is proven that nobody can do with fewer. */
  isFewest: boolean;
}

/** Whether every position of a solve can be judged in good time. A long, thin board of 16 cells cannot. */
export function isJudgedByStep({ width, height }: Size): boolean {
  return width * height <= SMALL_BOARD || Math.max(width, height) <= MAX_JUDGED_SIDE;
}

/** The solver's steps for all of these boards, and whether it is proven that nobody can do with fewer. */
export function* parOf(boards: readonly Grid[]): Computation<{ steps: number; isFewest: boolean }> {
  let [steps, isFewest] = [0, true];
  for (const board of boards) {
    const isSmall = isJudgedByStep(board);
    const { length } = (yield* (isSmall ? searchSlideOptimally : searchSlide)(board))!;
    steps += length;
    isFewest &&= isSmall || isProvenShortest(board, length);
  }
  return { steps, isFewest };
}

/**
 * A shortest solution from the start and after each step, on a board that `isJudgedByStep`.
 *
 * A step changes the distance by exactly one. So it works back from the end, and only asks of each position whether it
 * is nearer than the next, which costs far less than solving it.
 */
export function* bestLinesOf(leg: Leg, onProgress?: (share: number) => void): Computation<number[][]> {
  const { start, steps } = leg;
  const board = positionAt(leg);
  const last = yield* searchSlideOptimally(board);
  if (!last) throw new RangeError("The board cannot be solved");

  const lines = [last];
  const known = new Map([[board.cells.join(), last]]);
  for (let index = steps.length - 1; index >= 0; index--) {
    const [from, gap, after] = [steps[index]!, steps[index - 1] ?? gapOf(start), lines.at(-1)!];
    const cells = (board.cells = board.cells.with(from, board.cells[gap]!).with(gap, GAP));
    const line =
      known.get(cells.join()) ??
      (after[0] === gap ? after.slice(1) : ((yield* searchWithin(board, after.length - 1)) ?? [from, ...after]));
    known.set(cells.join(), line);
    lines.push(line);
    onProgress?.(1 - index / steps.length);
    yield;
  }
  return lines.toReversed();
}

/** `distances` are from solved, at the start and after each step. */
export function detoursIn(distances: readonly number[]): Detour[] {
  const detours: Detour[] = [];
  for (const step of range(distances.length - 1)) {
    if (distances[step + 1]! < distances[step]!) continue;
    if (detours.at(-1)?.to === step) detours.at(-1)!.to++;
    else detours.push({ from: step, to: step + 1 });
  }
  return detours;
}

/** The solver's steps for the same row or column, from where the player began it. Earlier lines are left alone. */
export function* solverLineFor(leg: Leg, { line, corner, from }: Split): Computation<SolverLine> {
  const part = partFrom(corner, positionAt(leg, from));
  const tiles = range(part.cells.length - 1)
    .filter((cell) => line === "last" || pointOf(part, cell)[line === "row" ? "y" : "x"] === 0)
    .map((cell) => cell + 1);
  const isFewest = line === "last" || hasShortestLine(part, tiles);
  const way = yield* isFewest ? searchShortestLine(part, tiles) : searchLine(part, line);
  const steps = way
    .map((cell) => pointOf(part, cell))
    .map(({ x, y }) => (corner.y + y) * leg.start.width + corner.x + x);
  return { steps, isFewest: isFewest || steps.length <= 1 };
}

/** What lies right of and below a corner, as a board of its own. All the other tiles must be at home. */
function partFrom(corner: Point, board: Grid): Grid {
  const [width, height] = [board.width - corner.x, board.height - corner.y];
  const cells = range(width * height).map((cell) => {
    const tile = board.cells[(corner.y + Math.floor(cell / width)) * board.width + corner.x + (cell % width)]!;
    const home = pointOf(board, homeOf(tile));
    return tile === GAP ? GAP : (home.y - corner.y) * width + home.x - corner.x + 1;
  });
  return { width, height, cells };
}
