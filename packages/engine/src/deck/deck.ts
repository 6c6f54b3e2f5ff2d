import * as z from "zod/mini";
import { seeded } from "../random.ts";
import { UPLOAD_PREFIX } from "../settings.ts";

/** Text, a picture or both. */
export interface Side {
  text?: string;
  /** An upload's id, or `animal-N` for a face of Link's animal set. */
  picture?: string;
}

export const SIDES = ["a", "b"] as const;

export type SideName = (typeof SIDES)[number];

export type Pair = Record<SideName, Side>;

/** The pairs drawn from a deck for one board. A race keeps its own copy, even if the deck changes. */
export interface Hand {
  pairs: Pair[];
  /** BCP 47 tags, for speech. */
  languages?: Partial<Record<SideName, string>>;
}

export interface Deck extends Hand {
  id: string;
  name: string;
}

/** The fields that a deck adds to a board's settings. A game without `decks` never has them. */
export interface DeckSettings {
  /** The deck's id. */
  deck?: string;
  deckName?: string;
  /** The pairs of one race. A room's settings have none. */
  hand?: Hand;
}

/** Each pair takes two of a board's 60 faces. */
export const MAX_HAND_SIZE = 30;
/** In UTF-16 units, and far above what the server lets into a deck. */
const MAX_TEXT_LENGTH = 2000;
const ID = /^[\w-]{1,40}$/;

/** The schemas of `DeckSettings`. */
export function deckFields(): { deck: z.ZodMiniString; deckName: z.ZodMiniString; hand: z.ZodMiniType<Hand> } {
  const [id, text] = [z.string().check(z.regex(ID)), z.string().check(z.maxLength(MAX_TEXT_LENGTH))];
  const side = z.partial(z.strictObject({ text, picture: id }));
  // The length is checked first, because Zod would list every fault of a huge list.
  const pairs = z.pipe(
    z.array(z.unknown()).check(z.minLength(1), z.maxLength(MAX_HAND_SIZE)),
    z.array(z.strictObject({ a: side, b: side })),
  );
  const languages = z.optional(z.partial(z.strictObject({ a: id, b: id })));
  return { deck: id, deckName: text, hand: z.strictObject({ pairs, languages }) };
}

/** Equal for sides that look the same. */
export function keyOf({ text = "", picture = "" }: Side): string {
  return `${picture} ${text}`;
}

export function keyOfPair({ a, b }: Pair): string {
  return `${keyOf(a)}\n${keyOf(b)}`;
}

/** A pair's id. It depends only on its content, so it survives edits to other pairs. */
export function idOfPair(pair: Pair): string {
  return (seeded(keyOfPair(pair))() * 2 ** 32).toString(36);
}

export function uploadsInPairs(pairs: readonly Pair[]): string[] {
  const pictures = pairs.flatMap(({ a, b }) => [a.picture ?? "", b.picture ?? ""]);
  return [...new Set(pictures.filter((picture) => picture.startsWith(UPLOAD_PREFIX)))];
}
