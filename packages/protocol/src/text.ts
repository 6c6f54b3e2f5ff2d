import * as z from "zod/mini";
import { MAX_CHAT_LENGTH, MAX_NAME_LENGTH, MAX_SEED_LENGTH } from "./limits.ts";

/** Enough UTF-16 units for a line of family emoji. */
const MAX_UNITS_PER_CHARACTER = 12;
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

export function textLine(characters: number): z.ZodMiniType<string, string> {
  const fits = (text: string): boolean => text.length <= characters || charactersOf(text).length <= characters;
  return z.pipe(
    z.string().check(z.maxLength(characters * MAX_UNITS_PER_CHARACTER)),
    z.string().check(z.overwrite(normalizeText), z.refine(fits)),
  );
}

/** Unicode joins any number of Hangul jamo or vowel signs into one character, though each is drawn beside the last. */
function widthOf(character: string): number {
  const count = (signs: RegExp): number => character.match(signs)?.length ?? 0;
  return Math.max(1, count(LETTERS), count(SPACING_SIGNS));
}

/** Checks that a line is drawn no wider than so many characters, and does not overlap the lines around it. */
function fitsOnScreen(characters: number): z.core.$ZodCheck<string> {
  return z.refine<string>((text) => {
    const parts = charactersOf(text);
    const isTall = (character: string): boolean =>
      STACKED_MARKS.test(character.normalize("NFD")) || Array.from(character).length > MAX_CODE_POINTS_PER_CHARACTER;
    return !parts.some(isTall) && parts.reduce((width, character) => width + widthOf(character), 0) <= characters;
  });
}

const isVisible = z.refine<string>((text) => VISIBLE.test(text));

/** A name in a replay or a record, which may be older than the limits on a new one. */
export const StoredName = textLine(MAX_NAME_LENGTH).check(isVisible);
export const Name = StoredName.check(fitsOnScreen(MAX_NAME_LENGTH));
export const ChatText = textLine(MAX_CHAT_LENGTH).check(isVisible, fitsOnScreen(MAX_CHAT_LENGTH));
/** Empty asks for a random seed. */
export const Seed = textLine(MAX_SEED_LENGTH);
