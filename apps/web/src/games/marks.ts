import type { Tile } from "@tilerace/engine";

/** A ring round a tile. */
export interface Mark {
  tile: Tile;
  kind: "selected" | "hinted" | "rival";
  colour: string;
}

/** The tiles that the player holds, or has been shown. */
export function revealedTiles(marks: Mark[]): Tile[] {
  return marks.filter(({ kind }) => kind !== "rival").map(({ tile }) => tile);
}
