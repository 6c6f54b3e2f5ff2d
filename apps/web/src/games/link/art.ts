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
import { reloadIfOutdated } from "../../platform/release.ts";
import { loadTexts, t } from "../../platform/language/index.ts";
import { ANIMALS } from "./animals.ts";
import { loadDeckArt } from "./deck/art.ts";
import { loadFace } from "./faces.ts";
import { prefersSymbols } from "./preferences.tsx";
import { CREAM, type LinkArt } from "./tiles.ts";

function shownSet({ tileSet = "animals" }: LinkSettings): TileSet {
  return prefersSymbols.value ? "symbols" : tileSet;
}

export function artKeyOf(settings: LinkSettings): string {
  return settings.hand ? JSON.stringify(settings.hand) : shownSet(settings);
}

/**
 * Falls back to the animals if a tile set is not cached while offline, and to the system's emoji if they are missing
 * too.
 */
export async function loadArt(settings: LinkSettings, faces: number[]): Promise<LinkArt> {
  if (settings.hand) return loadDeckArt(settings.hand);
  for (const set of new Set([shownSet(settings), "animals"] as const)) {
    const art = await reloadIfOutdated(loadSet(set, faces)).catch(console.warn);
    if (art) return art;
  }
  return SYSTEM_EMOJI;
}

const SYSTEM_EMOJI: LinkArt = {
  isText: false,
  nameOf: (face) => t(`tiles.animals.${face}`),
  coloursOf: () => CREAM,
  paint(context, face, { width, height }) {
    Object.assign(context, { font: `${0.8 * height}px sans-serif`, textAlign: "center", textBaseline: "middle" });
    context.fillText(ANIMALS[face - 1]!, width / 2, height / 2);
  },
};

async function loadSet(set: TileSet, faces: number[]): Promise<LinkArt> {
  const loading = Promise.all(faces.map(async (face) => [face, await loadFace(set, face)] as const));
  const [loaded] = await Promise.all([loading, set !== "animals" && loadTexts("tiles")]);
  const pictures = new Map(loaded);
  return {
    isText: false,
    nameOf: (face) => t(`tiles.${set}.${face}`),
    coloursOf: () => CREAM,
    paint: (context, face, { width, height }) => context.drawImage(pictures.get(face)!, 0, 0, width, height),
  };
}

/** A screen reader is told what the eye can see, and no more. */
export function labelsOf(board: LinkBoard, art: LinkArt, revealed: Tile[]): (string | undefined)[] {
  return link.toGrid(board).cells.map((face, cell) => {
    if (face === 0) return undefined;
    if (face === STONE) return t("link.stone");
    if (isFaceDown(board, cell) && !revealed.includes(board.tiles[cell]!)) return t("link.hidden");
    const name = art.nameOf(face);
    return isIced(board, cell) ? t("link.iced", { name }) : name;
  });
}
