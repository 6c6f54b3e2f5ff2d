import type { Size } from "../grid.ts";
import type { Millis } from "../puzzle.ts";
import type { SlideBoard } from "./board.ts";
import { totalDistance } from "./distance.ts";

const MINUTE: Millis = 60_000;
const TIME_TO_SETTLE_IN: Millis = 4 * MINUTE;
const TIME_PER_STEP: Millis = 1500;

export function remaining(board: SlideBoard): number {
  return totalDistance(board);
}

/** Whole minutes: 6 for 3 × 3, 8 for 4 × 4 and 54 for 10 × 10. */
export function timeLimit({ width, height }: Size): Millis {
  const usualSteps = width * height * (width + height);
  return Math.ceil((TIME_TO_SETTLE_IN + usualSteps * TIME_PER_STEP) / MINUTE) * MINUTE;
}
