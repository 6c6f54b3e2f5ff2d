import { type Grid, range, type Size } from "../grid.ts";
import { type Random, seeded, shuffled } from "../random.ts";
import { settingsOrThrow } from "../settings.ts";
import { inSeries, isSolvable, isSolved, type SlideBoard } from "./board.ts";
import { legalMoves, play } from "./moves.ts";
import { totalDistance } from "./progress.ts";
import { parseSettings, sizesOf, type SlideSettings } from "./settings.ts";

/** In standard deviations below the mean distance. About one deal in thirty lies further down. */
const MAX_DEVIATIONS_EASIER = 1.8;

/** A relay or a marathon starts on the board that its seed gives alone. */
export function deal(input: Partial<SlideSettings>, seed: string): SlideBoard {
  const settings = settingsOrThrow(parseSettings(input, "solo"), input);
  const random = seeded(seed);
  const board = inSeries(sizesOf(settings).map((size) => scramble(size, random)));
  return settings.blindfold ? { ...board, isHidden: false } : board;
}

/** Draws evenly from the solvable positions, other than the solved one. */
function scramble({ width, height }: Size, random: Random): Grid {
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

/** A clock that starts at the first move would time such a deal at nothing. */
export function isOneMoveFromSolved(board: SlideBoard): boolean {
  return legalMoves(board).some((move) => {
    const played = play(board, move);
    return played.ok && isSolved(played.board);
  });
}

export function isWorthRacing(board: SlideBoard): boolean {
  const { mean, deviation } = distanceOfDeals(board);
  return totalDistance(board) >= mean - MAX_DEVIATIONS_EASIER * deviation;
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
