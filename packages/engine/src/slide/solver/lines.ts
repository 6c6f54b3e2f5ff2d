import { range, type Size } from "../../grid.ts";
import type { Computation } from "../../computation.ts";
import { isHome, isSolvable, type SlideBoard } from "../board.ts";
import { carry, type Weights } from "./carry.ts";
import { type Draft, draftOf } from "./draft.ts";

const DIRECT: Weights = { drift: 0, heuristicWeight: 9 };

/** A board is finished from the top and the left, so the part still open is a rectangle in the bottom right corner. */
export function openPart({ width, height, settled }: Draft): Size {
  let [columns, rows] = [0, 0];
  while (columns < width && !settled[width * height - 1 - columns]) columns++;
  while (rows < height && !settled[width * (height - rows) - 1]) rows++;
  return { width: columns, height: rows };
}

/** The cells of the open part, in reading order. */
export function openCells({ settled }: Draft): number[] {
  return range(settled.length).filter((cell) => !settled[cell]);
}

export function topRow(draft: Draft): number[] {
  return openCells(draft).slice(0, openPart(draft).width);
}

export function leftColumn(draft: Draft): number[] {
  const { width } = openPart(draft);
  return openCells(draft).filter((_, index) => index % width === 0);
}

/** A line is filled a cell at a time, but its last two go in together: there is no room to add the last alone. */
export function groupsOf(line: readonly number[]): number[][] {
  return [...line.slice(0, -2).map((cell) => [cell]), line.slice(-2)];
}

/** Brings home the tiles of one group, and settles its cells. */
export function* solveGroup(draft: Draft, group: readonly number[], weights: Weights): Computation<void> {
  if (!group.every((cell) => isHome(draft, cell))) {
    const tiles = group.map((cell) => cell + 1);
    yield* carry(draft, tiles, weights);
    yield;
  }
  for (const cell of group) draft.settled[cell] = true;
}

/** Row by row, then the last two rows column by column, then the last three tiles. Settle each before drawing the next. */
export function* groupsByRows(draft: Draft): Generator<number[], void, void> {
  while (openPart(draft).height > 2) yield* groupsOf(topRow(draft));
  while (openPart(draft).width > 2) yield leftColumn(draft);
  yield openCells(draft).slice(0, -1);
}

/** Few single-tile moves that bring home the top row or the left column, whatever becomes of the other tiles. */
export function* searchLine(board: SlideBoard, line: "row" | "column"): Computation<number[]> {
  if ((line === "row" ? board.height : board.width) < 3) {
    throw new RangeError(`A ${line} can be solved alone only on a board of at least three ${line}s`);
  }
  if (!isSolvable(board)) throw new RangeError("The board cannot be solved");
  const draft = draftOf(board);
  for (const group of groupsOf(line === "row" ? topRow(draft) : leftColumn(draft)))
    yield* solveGroup(draft, group, DIRECT);
  return draft.steps.map(({ from }) => from);
}
