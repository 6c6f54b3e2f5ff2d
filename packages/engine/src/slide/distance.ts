import { GAP, homeOf, type SlideBoard } from "./board.ts";

/** The Manhattan distance between two cells. The searches call it millions of times, so it makes no points. */
export function cellsApart(width: number, a: number, b: number): number {
  return Math.abs((a % width) - (b % width)) + Math.abs(((a / width) | 0) - ((b / width) | 0));
}

/** How far the tiles are from home, all together. */
export function totalDistance({ width, cells }: SlideBoard): number {
  let total = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== GAP) total += cellsApart(width, cell, homeOf(cells[cell]!));
  }
  return total;
}
