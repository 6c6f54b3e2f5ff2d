import type { Size } from "../grid.ts";
import type { Millis } from "../puzzle.ts";
import { GAP, homeOf, type SlideBoard } from "./board.ts";

const MINUTE: Millis = 60_000;
const BASE_TIME: Millis = 4 * MINUTE;
const TIME_PER_STEP: Millis = 1500;

/** The Manhattan distance between two cells. The searches call it millions of times, so it makes no points. */
export function cellsApart(width: number, a: number, b: number): number {
  return Math.abs((a % width) - (b % width)) + Math.abs(((a / width) | 0) - ((b / width) | 0));
}

/**
 * The tiles' total distance from home. It falls about evenly through a solve, whereas the count of tiles at home stands
 * still while a tile is carried, and jumps at the end.
 */
export function totalDistance({ width, cells }: SlideBoard): number {
  let total = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== GAP) total += cellsApart(width, cell, homeOf(cells[cell]!));
  }
  return total;
}

/** Whole minutes: 8 for 4 × 4, and 54 for 10 × 10. */
export function timeLimit({ width, height }: Size): Millis {
  const usualSteps = width * height * (width + height);
  return Math.ceil((BASE_TIME + usualSteps * TIME_PER_STEP) / MINUTE) * MINUTE;
}
