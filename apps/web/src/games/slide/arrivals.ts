import { range, type Effect, type SlideBoard, type SlideEffect, type Tile } from "@tilerace/engine";

export interface Arrivals {
  tiles: Tile[];
  rows: number[];
}

/** The tiles that a move has brought home, and the rows that it has finished. `board` is as the move left it. */
export function arrivalsOf(effects: Effect[], { width, cells, isHidden }: SlideBoard): Arrivals {
  // Arrival effects would reveal tiles to a blindfolded player.
  if (isHidden || bringsNextBoard(effects)) return { tiles: [], rows: [] };

  const isHome = (tile: Tile): boolean => cells[tile - 1] === tile;
  const tiles = (effects as SlideEffect[]).flatMap((effect) => effect.tiles ?? []).filter(isHome);
  const touched = new Set(tiles.map((tile) => Math.floor((tile - 1) / width)));
  return { tiles, rows: [...touched].filter((row) => range(width).every((x) => isHome(row * width + x + 1))) };
}

export function bringsNextBoard(effects: Effect[]): boolean {
  return effects.some(({ type }) => type === "next-board");
}
