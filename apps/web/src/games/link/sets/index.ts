import type { TileSet } from "@tilerace/engine";
import { ANIMALS, type Language } from "@tilerace/protocol";

/**
 * One picture of a tile set, and its name in each language. The names are model-labelled. `code` is an emoji's code
 * points, or names a drawing in `art/tiles`.
 */
export type Face = { code: string } & Record<Language, string>;

/** Each set's names are fetched only when a board uses it. */
export const FACES: Record<TileSet, () => Promise<readonly Face[]>> = {
  animals: async () => ANIMALS,
  food: async () => (await import("./food.ts")).FOOD,
  travel: async () => (await import("./travel.ts")).TRAVEL,
  toys: async () => (await import("./toys.ts")).TOYS,
  mahjong: async () => (await import("./mahjong.ts")).MAHJONG,
  symbols: async () => (await import("./symbols.ts")).SYMBOLS,
};
