import type { Grid } from "../grid.ts";
import type { Millis, Tile } from "../puzzle.ts";
import { GAP, gapOf, homeOf, type SlideBoard, toGrid } from "./board.ts";
import { moveOf, play, type SlideEffect } from "./moves.ts";
import { cellsApart, totalDistance } from "./progress.ts";

/** A pause is this many times a solver's usual time between presses, and never shorter than a blink. */
const PAUSE_FACTOR = 3;
const MIN_PAUSE: Millis = 250;

/** The moves made on one board. A relay or a marathon has one leg for each board, and other solves have one. */
export interface Leg {
  start: Grid;
  /** The cell of each tile that slid. */
  steps: number[];
  /** The time of each step, from the leg's start. Tiles that slid in one press share a time. */
  times: Millis[];
}

/** The wait before a step. */
export interface Hesitation {
  step: number;
  from: Millis;
  to: Millis;
}

/** The legs that were reached, from the moves that were made. Throws a RangeError on one that does not fit. */
export function legsOf(first: SlideBoard, moves: Iterable<{ tiles: Tile[]; at: Millis }>, startsAt = 0): Leg[] {
  const legs: Leg[] = [{ start: toGrid(first), steps: [], times: [] }];
  let [board, since] = [first, startsAt];
  for (const { tiles, at } of moves) {
    const played = play(board, moveOf(board, tiles) ?? -1);
    if (!played.ok) throw new RangeError(`A move does not fit its board: ${played.reason}`);

    const [slid, nextBoard] = played.effects;
    for (const tile of (slid as SlideEffect).tiles) {
      legs.at(-1)!.steps.push(board.cells.indexOf(tile));
      legs.at(-1)!.times.push(at - since);
    }
    board = played.board;
    if (!nextBoard) continue;
    legs.push({ start: toGrid(board), steps: [], times: [] });
    since = at;
  }
  return legs;
}

/** The board after so many steps. */
export function positionAt({ start, steps }: Omit<Leg, "times">, count = steps.length): Grid {
  const cells = [...start.cells];
  let gap = gapOf(start);
  for (const from of steps.slice(0, count)) {
    cells[gap] = cells[from]!;
    gap = from;
  }
  cells[gap] = GAP;
  return { ...start, cells };
}

/** When so many steps had been made. */
export function timeAt({ times }: Leg, count = times.length): Millis {
  return times[count - 1] ?? 0;
}

/** The tile that each step moved. */
export function tilesIn({ start, steps }: Leg): Tile[] {
  const cells = [...start.cells];
  return steps.map((from, index) => (cells[steps[index - 1] ?? gapOf(start)] = cells[from]!));
}

/** The tiles' total distance from home, at the start and after each step. */
export function distancesFromHome(leg: Leg): number[] {
  const { start, steps } = leg;
  const distances = [totalDistance(start)];
  for (const [index, tile] of tilesIn(leg).entries()) {
    const away = (cell: number): number => cellsApart(start.width, cell, homeOf(tile));
    distances.push(distances[index]! + away(steps[index - 1] ?? gapOf(start)) - away(steps[index]!));
  }
  return distances;
}

/** The waits that stand out from this solver's own rhythm, longest first. */
export function hesitationsIn(leg: Leg): Hesitation[] {
  const length = ({ from, to }: Hesitation): Millis => to - from;
  const waits = leg.times
    .map((to, step) => ({ step, from: timeAt(leg, step), to }))
    .filter((wait) => length(wait) > 0)
    .toSorted((a, b) => length(b) - length(a));
  const usual = waits[waits.length >> 1];
  return waits.filter((wait) => length(wait) >= Math.max(MIN_PAUSE, PAUSE_FACTOR * length(usual!)));
}
