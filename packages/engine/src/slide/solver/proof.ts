import { GAP, gapOf, neighboursOf, type SlideBoard } from "../board.ts";
import { lowerBoundFor } from "./bound.ts";

/** A few milliseconds of work, and enough for any 3 × 3 board. */
const PROOF_BUDGET = 20_000;

/** Further above the lower bound than this, the budget is sure to run out. */
const WIDEST_MARGIN = 30;

/**
 * Given that the board can be solved in so many steps, whether it is certain that it cannot be in fewer.
 * Tries every shorter path that the lower bound leaves open, and answers false if there are too many.
 */
export function isProvenShortest(board: SlideBoard, steps: number): boolean {
  const neighbours = neighboursOf(board);
  const lowerBound = lowerBoundFor(board);
  const cells = [...board.cells];
  let budget = PROOF_BUDGET;

  function mayBeSolved(within: number, bound: number, gap: number, cameFrom?: number): boolean {
    if (bound > within) return false;
    if (bound === 0 || budget-- === 0) return true;
    for (const from of neighbours[gap]!) {
      if (from === cameFrom) continue;
      const nextBound = bound + lowerBound.change(cells, gap, from);
      cells[gap] = cells[from]!;
      cells[from] = GAP;
      if (mayBeSolved(within - 1, nextBound, from, gap)) return true;
      cells[from] = cells[gap]!;
      cells[gap] = GAP;
    }
    return false;
  }

  const bound = lowerBound.of(cells);
  return steps >= bound && steps - bound <= WIDEST_MARGIN && !mayBeSolved(steps - 1, bound, gapOf(board));
}
