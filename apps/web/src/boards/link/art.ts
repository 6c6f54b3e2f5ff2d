import {
  isFaceDown,
  isIced,
  link,
  STONE,
  type LinkBoard,
  type LinkSettings,
  type Tile,
  type TileSet,
} from "@tilerace/engine";
import { language, t } from "../../language/index.ts";
import { loadImage } from "../canvas.ts";
import { prefersSymbols } from "./preferences.tsx";
import type { Face } from "./sets/face.ts";
import { FACES } from "./sets/index.ts";

const SHEETS = import.meta.glob<string>("../../../generated/tiles/*.webp", { eager: true, import: "default" });

export interface LinkArt {
  sheet: HTMLImageElement;
  faces: readonly Face[];
}

export function shownSet({ tileSet = "animals" }: LinkSettings): TileSet {
  return prefersSymbols.value ? "symbols" : tileSet;
}

/** Offline, a set that has never been used is not to be had. The animals are, and can stand in for any. */
export function loadArt(set: TileSet): Promise<LinkArt> {
  return loadSet(set).catch((error: unknown) => {
    if (set === "animals") throw error;
    console.warn(error);
    return loadSet("animals");
  });
}

async function loadSet(set: TileSet): Promise<LinkArt> {
  const [sheet, faces] = await Promise.all([loadImage(SHEETS[`../../../generated/tiles/${set}.webp`]!), FACES[set]()]);
  return { sheet, faces };
}

/** A screen reader is told what the eye can see, and no more. */
export function labelsOf(board: LinkBoard, { faces }: LinkArt, raised: Tile[]): (string | undefined)[] {
  return link.toGrid(board).cells.map((face, cell) => {
    if (face === 0) return undefined;
    if (face === STONE) return t("link.stone");
    if (isFaceDown(board, cell) && !raised.includes(board.tiles[cell]!)) return t("link.hidden");
    const name = faces[face - 1]![language.value];
    return isIced(board, cell) ? t("link.iced", { name }) : name;
  });
}
