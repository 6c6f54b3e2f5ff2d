import type { Tile } from "../../puzzle.ts";
import { GAP, gapOf, neighboursOf, type SlideBoard } from "../board.ts";

/** A solution under way: a private copy of the board, changed in place, and the steps that led to it. */
export interface Draft extends SlideBoard {
  gap: number;
  neighbours: number[][];
  /** The cells that are finished, and that the gap stays out of. */
  settled: boolean[];
  steps: Step[];
}

/** One tile slides into the gap, from this cell. */
export interface Step {
  tile: Tile;
  from: number;
}

export function draftOf(board: SlideBoard): Draft {
  return {
    width: board.width,
    height: board.height,
    cells: [...board.cells],
    gap: gapOf(board),
    neighbours: neighboursOf(board),
    settled: board.cells.map(() => false),
    steps: [],
  };
}

/** Slides in the tile from a cell beside the gap. A step that undoes the last one cancels it. */
export function step(draft: Draft, from: number): void {
  const tile = draft.cells[from]!;
  draft.cells[draft.gap] = tile;
  draft.cells[from] = GAP;
  draft.gap = from;
  if (draft.steps.at(-1)?.tile === tile) draft.steps.pop();
  else draft.steps.push({ tile, from });
}
