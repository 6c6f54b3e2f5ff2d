import type { LinkSettings } from "@tilerace/engine";
import type { Preset } from "../../game-ui.ts";

/** The ways to race on a deck. Each keeps the deck and its size. */
export function deckPresets({ deck, deckName, width, height }: LinkSettings): Preset<"link">[] {
  const board = { deck, deckName, width, height };
  return [
    { name: "match", settings: { board } },
    { name: "paths", emoji: "map", settings: { board: { ...board, paths: "link" } } },
    { name: "grab", emoji: "bolt", settings: { board, rules: { mode: "grab" } } },
    { name: "items", emoji: "rocket", settings: { board, rules: { items: "catch-up" } } },
    { name: "memory", emoji: "eyes", settings: { board: { ...board, faceDown: 40 } } },
  ];
}
