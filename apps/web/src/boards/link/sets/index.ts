import type { TileSet } from "@tilerace/engine";
import { ANIMALS } from "@tilerace/protocol";
import type { Face } from "./face.ts";

/** Each set's names are fetched only when a board uses it. */
export const FACES: Record<TileSet, () => Promise<readonly Face[]>> = {
  animals: async () => ANIMALS,
  food: async () => (await import("./food.ts")).FOOD,
  travel: async () => (await import("./travel.ts")).TRAVEL,
  toys: async () => (await import("./toys.ts")).TOYS,
  mahjong: async () => (await import("./mahjong.ts")).MAHJONG,
  symbols: async () => (await import("./symbols.ts")).SYMBOLS,
};
