import { range, type Size } from "../grid.ts";
import { seeded, shuffled } from "../random.ts";
import { settingsOrThrow } from "../settings.ts";
import { isSolvable, isSolved, type SlideBoard } from "./board.ts";
import { totalDistance } from "./progress.ts";
import { parseSettings, type SlideSettings } from "./settings.ts";

/** In standard deviations below the mean distance. About one deal in thirty lies further down. */
const EASIEST_RACE = 1.8;

/** Draws evenly from the solvable positions, other than the solved one. */
export function deal(settings: Partial<SlideSettings>, seed: string): SlideBoard {
  const { width, height } = settingsOrThrow(parseSettings(settings, "solo"), settings);
  const random = seeded(seed);
  for (;;) {
    const cells = shuffled(range(width * height), random);
    const board = { width, height, cells };
    if (!isSolvable(board)) {
      // This swap pairs each unsolvable position with a solvable one of its own, so the draw stays even.
      const [one, two] = [cells.indexOf(1), cells.indexOf(2)];
      [cells[one], cells[two]] = [2, 1];
    }
    if (!isSolved(board)) return board;
  }
}

export function isWorthRacing(board: SlideBoard): boolean {
  const { mean, deviation } = distanceOfDeals(board);
  return totalDistance(board) >= mean - EASIEST_RACE * deviation;
}

/** The moments of Spearman's footrule, taken along each axis. The gap is left out of the mean alone. */
function distanceOfDeals({ width, height }: Size): { mean: number; deviation: number } {
  const count = width * height;
  let [mean, variance] = [0, 0];
  for (const side of [width, height]) {
    const square = side * side;
    mean += (count * (square - 1)) / (3 * side) - (side - 1) / 2;
    variance += ((count * count) / (count - 1)) * (((square - 1) * (2 * square + 7)) / (45 * square));
  }
  return { mean, deviation: Math.sqrt(variance) };
}
