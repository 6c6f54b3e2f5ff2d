import { MAX_NAME_LENGTH } from "./limits.ts";

/** Enough UTF-16 units for a line of family emoji. */
export const MAX_UNITS_PER_CHARACTER = 12;
/** An emoji couple with two skin tones takes ten, and so does the longest Sanskrit cluster. */
const MAX_CODE_POINTS_PER_CHARACTER = 12;
/** Matches more combining marks in a row than the four that UTS 39 allows, even with invisible ones between. */
const STACKED_MARKS = /(?:[\p{Mn}\p{Me}][\p{Cf}\p{Mc}]*){5}/u;
const LETTERS = /\p{L}/gu;
/** Vowel signs, skin tones and Arabic number signs. Only the first shares its letter's width. */
const SPACING_SIGNS = /[\p{Mc}\p{Emoji_Modifier}\u0600-\u0605\u06DD]/gu;

/** Controls, broken surrogates, and the marks that would turn the direction of the text around a name. */
const UNWANTED = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u200B\uFEFF]/gu;
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{M}\s\u2800]/u;

/** Normalizes text, so that text that looks the same is equal however it was typed or pasted. */
export function normalizeText(text: string): string {
  return text
    .replaceAll(/[\t-\r\u0085]/g, " ")
    .replaceAll(UNWANTED, "")
    .replaceAll(/\s+/g, " ")
    .trim()
    .normalize("NFC");
}

let segmenter: Intl.Segmenter | undefined;

export function charactersOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function hasAtMost(characters: number, text: string): boolean {
  return text.length <= characters || charactersOf(text).length <= characters;
}

/** Unicode joins any number of Hangul jamo or vowel signs into one character, though each is drawn beside the last. */
function widthOf(character: string): number {
  const count = (signs: RegExp): number => character.match(signs)?.length ?? 0;
  return Math.max(1, count(LETTERS), count(SPACING_SIGNS));
}

/** Checks that a line is drawn no wider than so many characters, and does not overlap the lines around it. */
export function fitsOnScreen(characters: number, text: string): boolean {
  const parts = charactersOf(text);
  const isTall = (character: string): boolean =>
    STACKED_MARKS.test(character.normalize("NFD")) || Array.from(character).length > MAX_CODE_POINTS_PER_CHARACTER;
  return !parts.some(isTall) && parts.reduce((width, character) => width + widthOf(character), 0) <= characters;
}

export function isVisible(text: string): boolean {
  return VISIBLE.test(text);
}

/** The check behind the `Name` schema. The home page calls it directly, so that its script needs no zod. */
export function isName(input: unknown): boolean {
  if (typeof input !== "string" || input.length > MAX_NAME_LENGTH * MAX_UNITS_PER_CHARACTER) return false;
  const text = normalizeText(input);
  return isVisible(text) && fitsOnScreen(MAX_NAME_LENGTH, text);
}
