import { range } from "../../grid.ts";
import type { Tile } from "../../puzzle.ts";
import type { Computation } from "../../computation.ts";
import { GAP, homeOf } from "../board.ts";
import { beamSearch, type Heuristic, movesTo, type Position } from "./beam.ts";
import { type Draft, step } from "./draft.ts";
import { openPart } from "./lines.ts";

/** Each position in the beam is a copy of the board, so the largest boards get a narrower one. */
const MAX_BEAM_WIDTH = 120;
const MAX_BEAM_CELLS = 24_000;

/** The weight of a tile in the line that is next, in the line after that, and so on. Any later tile weighs 1. */
const WEIGHTS = [9, 5, 3, 2];

/** A step is worth making if it lowers the weighted distance by more than this. */
const STEP_PRICE = 7;

/** The search ends after so many steps without a gain. */
const MAX_STEPS_WITHOUT_GAIN = 20;

/**
 * Moves all the open tiles towards their homes, for as long as that pays. Carrying one tile wastes most of the gap's
 * steps, whereas here nearly every step brings some tile nearer, and leaves less to carry.
 */
export function* gather(draft: Draft): Computation<void> {
  const costOf = ({ score, depth }: Position): number => score + STEP_PRICE * depth;
  const beamWidth = Math.min(MAX_BEAM_WIDTH, Math.floor(MAX_BEAM_CELLS / draft.cells.length));
  let best: Position | undefined;
  for (const position of beamSearch(draft, weightedDistanceOf(draft), beamWidth)) {
    if (!best || costOf(position) < costOf(best)) best = position;
    else if (position.depth - best.depth >= MAX_STEPS_WITHOUT_GAIN) break;
    yield;
  }
  for (const move of movesTo(best!)) step(draft, move);
}

/** Each tile's weight times the square of its distance from home. The square sees to it that none is left far behind. */
function weightedDistanceOf(draft: Draft): Heuristic {
  const { width, height } = draft;
  const columns = range(width * height).map((cell) => cell % width);
  const rows = range(width * height).map((cell) => Math.floor(cell / width));
  const open = openPart(draft);
  const weights = range(width * height).map((home) => {
    const [column, row] = [columns[home]! - (width - open.width), rows[home]! - (height - open.height)];
    // Rows and columns take turns, and the shorter goes first.
    const [first, second] = open.height >= open.width ? [row, column] : [column, row];
    return WEIGHTS[Math.min(2 * first, 2 * second + 1)] ?? 1;
  });

  function strain(tile: Tile, cell: number): number {
    const home = homeOf(tile);
    const across = columns[cell]! - columns[home]!;
    const down = rows[cell]! - rows[home]!;
    return weights[home]! * (across * across + down * down);
  }

  return {
    of: (cells) => cells.reduce((sum, tile, cell) => sum + (tile === GAP ? 0 : strain(tile, cell)), 0),
    change: (cells, gap, from) => strain(cells[from]!, gap) - strain(cells[from]!, from),
  };
}
