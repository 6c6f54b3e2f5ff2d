import { range, type Grid } from "../../grid.ts";
import type { Tile } from "../../puzzle.ts";
import type { Computation } from "../../computation.ts";
import { gapOf, homeOf, neighboursOf } from "../board.ts";

/** Enough for a line of four tiles on a board of 20 cells. The search then holds 16 MB. */
const MAX_STATES = 3_200_000;
const STATES_PER_SLICE = 2 ** 13;

/** Whether `searchShortestLine` can try every arrangement of these tiles and the gap. */
export function hasShortestLine({ cells }: Grid, tiles: readonly Tile[]): boolean {
  return cells.length ** (tiles.length + 1) <= MAX_STATES;
}

/**
 * The fewest single-tile moves that bring these tiles home, whatever becomes of the others. It searches breadth first.
 * A state is a number with a digit for each cell that matters: the gap's first, and then each tile's.
 */
export function* searchShortestLine(board: Grid, tiles: readonly Tile[]): Computation<number[]> {
  const base = board.cells.length;
  const neighbours = neighboursOf(board);
  const weights = range(tiles.length).map((place) => base ** (place + 1));
  const stateOf = (cells: number[]): number => cells.reduce((sum, cell, place) => sum + cell * weights[place]!, 0);

  function withGapAt(state: number, to: number): number {
    const gap = state % base;
    for (const weight of weights) if (((state / weight) | 0) % base === to) return state + (to - gap) * (1 - weight);
    return state + to - gap;
  }

  const start = gapOf(board) + stateOf(tiles.map((tile) => board.cells.indexOf(tile)));
  const goal = stateOf(tiles.map(homeOf));
  /** For each state that has been reached, the gap's cell in the one before. */
  const gapBefore = new Int8Array(base ** (tiles.length + 1)).fill(-1);
  const queue = new Int32Array(gapBefore.length);
  [queue[0], gapBefore[start]] = [start, 0];

  for (let [head, tail] = [0, 1]; head < tail; head++) {
    let state = queue[head]!;
    const gap = state % base;
    if (state - gap === goal) {
      const steps: number[] = [];
      for (; state !== start; state = withGapAt(state, gapBefore[state]!)) steps.push(state % base);
      return steps.toReversed();
    }
    for (const cell of neighbours[gap]!) {
      const next = withGapAt(state, cell);
      if (gapBefore[next]! >= 0) continue;
      gapBefore[next] = gap;
      queue[tail++] = next;
    }
    if (head % STATES_PER_SLICE === 0) yield;
  }
  throw new RangeError("These tiles cannot be brought home");
}
