import { range, type Point } from "../grid.ts";
import type { LinkBoard } from "./board.ts";

export const GRAVITIES = [
  "none",
  "down",
  "up",
  "left",
  "right",
  "apart-x",
  "apart-y",
  "together-x",
  "together-y",
] as const;

export type Gravity = (typeof GRAVITIES)[number];

/** The way that tiles fall along an axis: one way for the whole board, or one for each half. */
export interface Pull {
  axis: keyof Point;
  ways: (1 | -1)[];
}

export const PULLS: Record<Gravity, Pull> = {
  none: { axis: "y", ways: [] },
  down: { axis: "y", ways: [1] },
  up: { axis: "y", ways: [-1] },
  left: { axis: "x", ways: [-1] },
  right: { axis: "x", ways: [1] },
  "apart-x": { axis: "x", ways: [-1, 1] },
  "apart-y": { axis: "y", ways: [-1, 1] },
  "together-x": { axis: "x", ways: [1, -1] },
  "together-y": { axis: "y", ways: [1, -1] },
};

/** The lines of cells that tiles fall along. Each starts at the floor or a stone, and skips holes. */
export function fallLinesOf({ width, height, holes, gravity, stones }: LinkBoard): number[][] {
  const { axis, ways } = PULLS[gravity];
  if (ways.length === 0) return [];

  const isHole = new Set(holes);
  const lines =
    axis === "x"
      ? range(height).map((y) => range(width).map((x) => y * width + x))
      : range(width).map((x) => range(height).map((y) => y * width + x));

  const fallLines = lines.flatMap((line) => {
    // The middle of an odd line goes with the first half.
    const share = Math.ceil(line.length / ways.length);
    return ways.map((way, part) => {
      const fallLine = line.slice(part * share, (part + 1) * share).filter((cell) => !isHole.has(cell));
      return way === 1 ? fallLine.toReversed() : fallLine;
    });
  });
  return stones ? fallLines.flatMap((fallLine) => cutAt(stones, fallLine)) : fallLines;
}

function cutAt(stones: number[], fallLine: number[]): number[][] {
  const runs: number[][] = [[]];
  for (const cell of fallLine) {
    if (stones.includes(cell)) runs.push([]);
    else runs.at(-1)!.push(cell);
  }
  return runs;
}

/** Lets every tile fall as far as it can. */
export function applyGravity(board: LinkBoard, fallLines = fallLinesOf(board)): LinkBoard {
  if (fallLines.length === 0) return board;
  const tiles = [...board.tiles];
  for (const fallLine of fallLines) {
    let landed = 0;
    for (const cell of fallLine) {
      const tile = tiles[cell]!;
      if (tile === 0) continue;
      tiles[cell] = 0;
      tiles[fallLine[landed++]!] = tile;
    }
  }
  return { ...board, tiles };
}
