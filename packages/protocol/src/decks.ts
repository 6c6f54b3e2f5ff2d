import { TILE_SETS, keyOfPair, type Deck, type Pair } from "@tilerace/engine";

/** The id prefix of the decks that come with the game. */
export const STARTER_PREFIX = "starter-";
/** Replaces the deck's id in a replay or a result whose words have been erased. */
export const ERASED_DECK = "erased";

/** The languages that a side can be marked with, for speech. */
export const DECK_LANGUAGES =
  "en zh-CN zh-TW zh-HK ar cs da de el es fa fi fr he hi hu id it ja ko la nl no pl pt ru sv th tr uk vi".split(" ");

export type DeckContent = Omit<Deck, "id">;

export function animalPicture(face: number): string {
  return `animal-${face}`;
}

/** The face of Link's animal set that a side's picture names, if it names one. */
export function animalIn(picture: string): number | undefined {
  const face = Number(/^animal-([1-9]\d?)$/.exec(picture)?.[1]);
  return face <= TILE_SETS.animals ? face : undefined;
}

/** Returns a filter that passes each distinct pair once. */
export function uniquePairFilter(): (pair: Pair) => boolean {
  const seen = new Set<string>();
  return (pair) => seen.size < seen.add(keyOfPair(pair)).size;
}

/** For a cell of a report. */
export function textOfPair({ a, b }: Pair): string {
  return `${a.text ?? "(picture)"} = ${b.text ?? "(picture)"}`;
}
