import * as z from "zod/mini";
import { distance, type Grid, pointOf, range, type Size } from "../grid.ts";
import type { SizeLimits, Tile } from "../puzzle.ts";
import { fits } from "../settings.ts";
import { type Parsed, refuse } from "../refusal.ts";

/** Each cell holds the number of its tile, or the gap. Solved is 1, 2, … with the gap last. */
export interface SlideBoard extends Grid {
  /** In a relay or a marathon, the boards to come. Solving this one brings on the first of them. */
  next?: Grid[];
  /** There only in a blindfold game: the tiles show no numbers from the first move to the last. */
  isHidden?: boolean;
}

export const GAP = 0;

/** In one relay or marathon. */
export const MAX_BOARDS = 100;

export const SIZES: { solo: SizeLimits; race: SizeLimits } = {
  solo: { min: { width: 2, height: 2 }, max: { width: 20, height: 20 } },
  race: { min: { width: 3, height: 3 }, max: { width: 10, height: 10 } },
};

export function homeOf(tile: Tile): number {
  return tile - 1;
}

export function gapOf({ cells }: SlideBoard): number {
  return cells.indexOf(GAP);
}

export function isHome({ cells }: SlideBoard, cell: number): boolean {
  return homeOf(cells[cell]!) === cell;
}

export function isSolved({ cells }: SlideBoard): boolean {
  return cells.every((tile, cell) => tile === GAP || homeOf(tile) === cell);
}

/** Each step is one swap and moves the gap one cell, so the swaps and the gap's distance have equal parity. */
export function isSolvable(board: SlideBoard): boolean {
  const last = board.cells.length - 1;
  const homes = board.cells.map((tile) => (tile === GAP ? last : homeOf(tile)));
  let swaps = 0;
  for (let cell = 0; cell < last; cell++) {
    for (let home = homes[cell]!; home !== cell; home = homes[cell]!, swaps++) {
      homes[cell] = homes[home]!;
      homes[home] = home;
    }
  }
  return swaps % 2 === distance(pointOf(board, gapOf(board)), pointOf(board, last)) % 2;
}

/** For each cell, the cells that share a side with it. */
export function neighboursOf({ width, height }: Size): number[][] {
  return range(width * height).map((cell) => {
    const neighbours: number[] = [];
    if (cell >= width) neighbours.push(cell - width);
    if (cell % width > 0) neighbours.push(cell - 1);
    if (cell % width < width - 1) neighbours.push(cell + 1);
    if (cell < width * (height - 1)) neighbours.push(cell + width);
    return neighbours;
  });
}

/** Takes any arrangement of the tiles, solvable or not. Of several boards, none may be solved already. */
export function parseBoard(input: unknown): Parsed<SlideBoard, "bad-board"> {
  const first = parseGrid(input);
  const next = first.ok ? (input as { next?: unknown }).next : undefined;
  if (!first.ok || next === undefined) return first;
  if (!Array.isArray(next) || next.length === 0 || next.length >= MAX_BOARDS) return refuse("bad-board");

  const grids = next.map(parseGrid).flatMap((parsed) => (parsed.ok ? [parsed.value] : []));
  if (grids.length < next.length || [first.value, ...grids].some(isSolved)) return refuse("bad-board");
  return { ok: true, value: { ...first.value, next: grids } };
}

/** The first of these boards, with the others to follow. */
export function inSeries([first, ...next]: Grid[]): SlideBoard {
  return next.length > 0 ? { ...first!, next } : first!;
}

export function toGrid({ width, height, cells }: SlideBoard): Grid {
  return { width, height, cells: [...cells] };
}

function parseGrid(input: unknown): Parsed<Grid, "bad-board"> {
  const shape = z.object({ width: z.number(), height: z.number(), cells: z.unknown() }).safeParse(input).data;
  if (!shape || !fits(shape, SIZES.solo)) return refuse("bad-board");

  // The length is checked first, so that a huge list is refused unread.
  const { width, height, cells } = shape;
  if (!Array.isArray(cells) || cells.length !== width * height) return refuse("bad-board");

  const present = new Set<unknown>(cells);
  if (!range(cells.length).every((tile) => present.has(tile))) return refuse("bad-board");
  return { ok: true, value: { width, height, cells: cells.map(Number) } };
}

export function fromGrid(grid: Grid): SlideBoard {
  const parsed = parseGrid(grid);
  if (parsed.ok) return parsed.value;
  const { min, max } = SIZES.solo;
  throw new RangeError(
    `A Slide grid has sides of ${min.width} to ${max.width}, and holds each number from 0 to width × height - 1 once`,
  );
}
