import type { Tile } from "../../puzzle.ts";
import { homeOf } from "../board.ts";
import { cellsApart } from "../progress.ts";

/** After a tile moves, the gap is behind it. It takes two steps to get to the tile's side, and four to its front. */
const STEPS_AFTER_TURN = 3;
const STEPS_STRAIGHT_ON = 5;

/** An estimate of the steps that take the tiles home from their places, as if no settled cell were in the way. */
export function stepsLeft(width: number, tiles: readonly Tile[], places: readonly number[], gap: number): number {
  let carrying = 0;
  let longestFetch = 0;
  for (let index = 0; index < tiles.length; index++) {
    const place = places[index]!;
    const home = homeOf(tiles[index]!);
    if (place === home) continue;
    // The gap's walk towards one tile also serves the others, so it counts once.
    const fetch = cellsApart(width, gap, place) - 1;
    carrying += stepsToCarry(width, gap, place, home) - fetch;
    longestFetch = Math.max(longestFetch, fetch);
  }
  return carrying + longestFetch;
}

function stepsToCarry(width: number, gap: number, place: number, home: number): number {
  const across = (home % width) - (place % width);
  const down = ((home / width) | 0) - ((place / width) | 0);
  const wide = Math.abs(across);
  const tall = Math.abs(down);
  const sideways =
    wide === 0 ? Infinity : stepsToStart(width, gap, place, Math.sign(across)) + stepsToContinue(wide - 1, tall);
  const upright =
    tall === 0 ? Infinity : stepsToStart(width, gap, place, Math.sign(down) * width) + stepsToContinue(tall - 1, wide);
  return Math.min(sideways, upright);
}

/** Steps to bring the gap in front of a tile, going round it if need be, and to slide the tile in. */
function stepsToStart(width: number, gap: number, place: number, stride: number): number {
  const isInLine = Math.abs(stride) === 1 ? ((gap / width) | 0) === ((place / width) | 0) : (gap - place) % width === 0;
  const isBehind = isInLine && (place - gap) * stride > 0;
  return cellsApart(width, gap, place + stride) + (isBehind ? 2 : 0) + 1;
}

/** Steps for a tile that has just moved, and zigzags while it has cells to go both ahead and to the side. */
function stepsToContinue(ahead: number, aside: number): number {
  const straight = aside > ahead ? aside - ahead - 1 : ahead - aside;
  return STEPS_AFTER_TURN * (ahead + aside - straight) + STEPS_STRAIGHT_ON * straight;
}
