import { range } from "../grid.ts";
import type { Tile } from "../puzzle.ts";
import { seeded, shuffled } from "../random.ts";
import { pairsAmong, toGrid, type LinkBoard } from "./board.ts";
import { applyGravity } from "./gravity.ts";
import { openLinks } from "./masks.ts";

const MAX_PLACEMENTS = 16;

/**
 * Puts cleared pairs back into empty cells. It depends on the position alone, and always leaves a link open: if no
 * placing that it tries does, the pairs miss.
 */
export function withExtraPairs(board: LinkBoard, pairs: number): LinkBoard {
  const { cells } = toGrid(board);
  const random = seeded(`extra ${cells.join()}`);
  const empty = range(cells.length).filter((cell) => cells[cell] === 0 && !board.holes.includes(cell));
  const returning = shuffled(clearedPairs(board), random).slice(0, pairs).flat();

  for (let tried = 0; tried < MAX_PLACEMENTS; tried++) {
    const tiles = [...board.tiles];
    const places = shuffled(empty, random);
    for (const [index, tile] of returning.entries()) tiles[places[index]!] = tile;
    const next = applyGravity({ ...board, tiles });
    if (openLinks(next, 1).length > 0) return next;
  }
  return board;
}

function clearedPairs(board: LinkBoard): Tile[][] {
  const present = new Set(board.tiles);
  const cleared = range(board.faces.length).filter((tile) => board.faces[tile] !== 0 && !present.has(tile));
  return pairsAmong(board, cleared);
}
