import { range } from "../../grid.ts";
import { GAP, homeOf, type SlideBoard } from "../board.ts";
import { totalDistance } from "../progress.ts";
import type { Heuristic } from "./beam.ts";

/** A number of steps that no solution can beat: the Manhattan distance, plus two for each linear conflict. */
export function lowerBoundFor({ width, height, cells: { length } }: SlideBoard): Heuristic {
  // Indexed by tile. The gap belongs to no line.
  const homeColumn = range(length).map((tile) => (tile === GAP ? -1 : homeOf(tile) % width));
  const homeRow = range(length).map((tile) => (tile === GAP ? -1 : Math.floor(homeOf(tile) / width)));
  const tails = range(Math.max(width, height));

  /** Tiles in their home line cannot pass each other, so all but a longest rising sequence must step out and back. */
  function conflicts(cells: number[], homeLine: number[], line: number, first: number, stride: number): number {
    const count = stride === 1 ? width : height;
    let [members, longest] = [0, 0];
    for (let index = 0; index < count; index++) {
      const tile = cells[first + index * stride]!;
      if (homeLine[tile] !== line) continue;
      let place = longest;
      while (place > 0 && tails[place - 1]! > tile) place--;
      tails[place] = tile;
      if (place === longest) longest++;
      members++;
    }
    return 2 * (members - longest);
  }
  const inRow = (cells: number[], row: number): number => conflicts(cells, homeRow, row, row * width, 1);
  const inColumn = (cells: number[], column: number): number => conflicts(cells, homeColumn, column, column, width);

  return {
    of(cells) {
      let bound = totalDistance({ width, height, cells });
      for (let row = 0; row < height; row++) bound += inRow(cells, row);
      for (let column = 0; column < width; column++) bound += inColumn(cells, column);
      return bound;
    },

    change(cells, gap, from) {
      const tile = cells[from]!;
      const isSideways = Math.abs(gap - from) === 1;
      const line = isSideways ? homeColumn[tile]! : homeRow[tile]!;
      const was = Math.abs((isSideways ? from % width : (from / width) | 0) - line);
      const now = Math.abs((isSideways ? gap % width : (gap / width) | 0) - line);
      // Conflicts change only in the tile's home line, and only as it enters or leaves.
      if (was > 0 && now > 0) return now - was;

      const before = isSideways ? inColumn(cells, line) : inRow(cells, line);
      cells[gap] = tile;
      cells[from] = GAP;
      const after = isSideways ? inColumn(cells, line) : inRow(cells, line);
      cells[from] = tile;
      cells[gap] = GAP;
      return now - was + after - before;
    },
  };
}
