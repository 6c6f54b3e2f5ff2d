import { type Computation, thinkNow } from "../../../computation.ts";
import { isSolvable, type SlideBoard } from "../../board.ts";
import { pass, startSearch } from "./pass.ts";
import { tablesFor } from "./tables.ts";

export const MAX_OPTIMAL_CELLS = 16;

/** More steps than any board of that many cells needs. */
const DEEPEST = 200;

/** The fewest single-tile moves, for a board of up to 16 cells; undefined if none can solve it. */
export function solveSlideOptimally(board: SlideBoard): number[] | undefined {
  return thinkNow(searchSlideOptimally(board));
}

/** The answer of `solveSlideOptimally`, a little at a time. It may be dropped at any point. */
export function* searchSlideOptimally(board: SlideBoard): Computation<number[] | undefined> {
  checkSize(board);
  if (!isSolvable(board)) return undefined;
  const search = startSearch(yield* tablesFor(board), board);
  // Every solution is odd or even as the bounds are.
  for (let steps = Math.max(search.plainBound, search.mirroredBound); ; steps += 2) {
    const moves = yield* pass(search, steps);
    if (moves) return moves;
  }
}

/** Some solution of at most so many steps, for a board of up to 16 cells; undefined if there is none. */
export function* searchWithin(board: SlideBoard, steps: number): Computation<number[] | undefined> {
  checkSize(board);
  if (!(steps >= 0) || !isSolvable(board)) return undefined;
  return yield* pass(startSearch(yield* tablesFor(board), board), Math.min(Math.floor(steps), DEEPEST));
}

function checkSize({ width, height }: SlideBoard): void {
  if (width * height <= MAX_OPTIMAL_CELLS) return;
  throw new RangeError(
    `The optimal solver takes boards of up to ${MAX_OPTIMAL_CELLS} cells, and ${width} × ${height} has ${width * height}`,
  );
}
