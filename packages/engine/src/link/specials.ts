import { pointOf, range } from "../grid.ts";
import type { Tile } from "../puzzle.ts";
import { shuffled, type Random } from "../random.ts";
import { occupiedCells, type LinkBoard } from "./board.ts";
import { applyGravity } from "./gravity.ts";
import type { LinkSettings } from "./settings.ts";
import type { Layout } from "./shapes.ts";
import { canJoin, masksOf } from "./masks.ts";

// A stone fills a cell, blocks paths, and holds up the tiles that fall on it.
// An iced tile cannot be linked until a tile that shares a side with it goes.
// A face-down tile links as any other does, and shows its face only while it is held.

export function isIced({ ice, tiles }: LinkBoard, cell: number): boolean {
  return ice?.includes(tiles[cell]!) ?? false;
}

export function isFaceDown({ faceDown, tiles }: LinkBoard, cell: number): boolean {
  return faceDown?.includes(tiles[cell]!) ?? false;
}

export function unicedCells({ tiles, faces, ice = [] }: LinkBoard, cells: number[]): number[] {
  const iced = new Uint8Array(faces.length);
  for (const tile of ice) iced[tile] = 1;
  return cells.filter((cell) => !iced[tiles[cell]!]);
}

/** The tiles that thaw when those in these cells go. */
export function thawedBy({ width, tiles, ice }: LinkBoard, cells: number[]): Tile[] {
  if (!ice?.length) return [];
  const beside = cells.flatMap((cell) => [
    tiles[cell - width],
    tiles[cell + width],
    cell % width > 0 && tiles[cell - 1],
    cell % width < width - 1 && tiles[cell + 1],
  ]);
  return ice.filter((tile) => beside.includes(tile));
}

/** Takes two tiles off, thaws their neighbours, and lets the others fall. */
export function withoutPair(board: LinkBoard, from: number, to: number, fallLines?: number[][]): LinkBoard {
  const next = { ...board, tiles: [...board.tiles] };
  next.tiles[from] = next.tiles[to] = 0;
  if (board.ice) {
    const thawed = thawedBy(board, [from, to]);
    next.ice = board.ice.filter((tile) => !thawed.includes(tile));
  }
  next.faceDown &&= next.faceDown.filter((tile) => tile !== board.tiles[from] && tile !== board.tiles[to]);
  return applyGravity(next, fallLines);
}

/** No two tiles can be joined, whatever their faces, so no shuffle would help. Only stones and ice bring this about. */
export function isWalledIn(board: LinkBoard): boolean {
  if (!board.stones?.length && !board.ice?.length) return false;
  const [masks, cells] = [masksOf(board), unicedCells(board, occupiedCells(board))];
  return !cells.some((cell) => cells.some((other) => other > cell && canJoin(masks, cell, other)));
}

/** Rescues a walled-in board: its stones crumble and its ice melts. */
export function withoutObstacles(board: LinkBoard): LinkBoard {
  return applyGravity({ ...board, ...(board.stones && { stones: [] }), ...(board.ice && { ice: [] }) });
}

/** Puts other tiles in the same cells. A cell that was iced or face down stays so. */
export function withTiles(board: LinkBoard, tiles: Tile[]): LinkBoard {
  const inPlaceOf = (tile: Tile): Tile => tiles[board.tiles.indexOf(tile)]!;
  const next = { ...board, tiles };
  next.ice &&= next.ice.map(inPlaceOf);
  next.faceDown &&= next.faceDown.map(inPlaceOf);
  return next;
}

/** An even number of cells, of which no two touch even at a corner, so that they fence nothing in. */
export function placeStones(layout: Layout, percent: number, random: Random): number[] {
  const cells = range(layout.width * layout.height).filter((cell) => !layout.holes.includes(cell));
  const wanted = maxStonesOn(layout, percent);
  const stones: number[] = [];
  for (const cell of shuffled(cells, random)) {
    const { x, y } = pointOf(layout, cell);
    const isApart = (stone: number): boolean =>
      Math.max(Math.abs(pointOf(layout, stone).x - x), Math.abs(pointOf(layout, stone).y - y)) > 1;
    if (stones.length < wanted && stones.every(isApart)) stones.push(cell);
  }
  return stones.slice(stones.length % 2).toSorted((a, b) => a - b);
}

export function maxStonesOn({ width, height, holes }: Layout, percent = 0): number {
  return 2 * Math.ceil(((width * height - holes.length) * percent) / 200);
}

/** Ices some tiles, and turns others over. */
export function withIceAndFaceDown(board: LinkBoard, { ice, faceDown }: LinkSettings, random: Random): LinkBoard {
  const tiles = shuffled(occupiedCells(board), random).map((cell) => board.tiles[cell]!);
  const countOf = (percent: number): number => Math.ceil((tiles.length * percent) / 100);
  return {
    ...board,
    ...(ice && { ice: tiles.slice(0, countOf(ice)) }),
    ...(faceDown && { faceDown: tiles.slice(-countOf(faceDown)) }),
  };
}
