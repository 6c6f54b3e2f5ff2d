import type { Size } from "../grid.ts";
import type { Millis } from "../puzzle.ts";
import type { SlideBoard } from "./board.ts";
import { totalDistance } from "./distance.ts";

const MINUTE: Millis = 60_000;
const TIME_TO_SETTLE_IN: Millis = 4 * MINUTE;
const TIME_PER_STEP: Millis = 1500;

/**
 * The tiles' total distance from home. It falls about evenly through a solve, whereas the count of tiles at home stands
 * still while a tile is carried, and jumps at the end.
 */
export function remaining(board: SlideBoard): number {
  return totalDistance(board);
}

/** Whole minutes: 8 for 4 × 4, and 54 for 10 × 10. */
export function timeLimit({ width, height }: Size): Millis {
  const usualSteps = width * height * (width + height);
  return Math.ceil((TIME_TO_SETTLE_IN + usualSteps * TIME_PER_STEP) / MINUTE) * MINUTE;
}
