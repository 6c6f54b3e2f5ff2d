import * as z from "zod/mini";
import { LONGEST_CHAT, LONGEST_NAME, LONGEST_SEED } from "./limits.ts";

/** Room for the longest emoji sequences, and none for a tower of accents. */
const MOST_UNITS_PER_CHARACTER = 12;

/** Controls, broken surrogates, and the marks that would turn the direction of the text around a name. */
const UNWANTED = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u200B\uFEFF]/gu;
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{M}\s\u2800]/u;

/** One form for text that looks the same, however it was typed or pasted. */
export function tidy(text: string): string {
  return text
    .replaceAll(/[\t\n\r]/g, " ")
    .replaceAll(UNWANTED, "")
    .replaceAll(/\s+/g, " ")
    .trim()
    .normalize("NFC");
}

let segmenter: Intl.Segmenter | undefined;

function lineOfAtMost(characters: number): z.ZodMiniType<string, string> {
  const fits = (text: string): boolean =>
    text.length <= characters || [...(segmenter ??= new Intl.Segmenter()).segment(text)].length <= characters;
  return z.pipe(
    z.string().check(z.maxLength(characters * MOST_UNITS_PER_CHARACTER)),
    z.string().check(z.overwrite(tidy), z.refine(fits)),
  );
}

const isVisible = z.refine<string>((text) => VISIBLE.test(text));

export const Name = lineOfAtMost(LONGEST_NAME).check(isVisible);
export const ChatText = lineOfAtMost(LONGEST_CHAT).check(isVisible);
/** Empty asks for a random seed. */
export const Seed = lineOfAtMost(LONGEST_SEED);
