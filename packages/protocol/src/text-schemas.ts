import * as z from "zod/mini";
import { MAX_CHAT_LENGTH, MAX_NAME_LENGTH, MAX_SEED_LENGTH } from "./limits.ts";
import { fitsOnScreen, hasAtMost, isName, isVisible, MAX_UNITS_PER_CHARACTER, normalizeText } from "./text.ts";

/** One normalized line of at most so many characters, which passes `check`. */
export function textLine(characters: number, check?: (text: string) => boolean): z.ZodMiniType<string, string> {
  const isValid = (text: string): boolean => hasAtMost(characters, text) && (check?.(text) ?? true);
  return z.pipe(
    z.string().check(z.maxLength(characters * MAX_UNITS_PER_CHARACTER)),
    z.string().check(z.overwrite(normalizeText), z.refine(isValid)),
  );
}

/** A name in a replay or a record, which may be older than the limits on a new one. */
export const StoredName = textLine(MAX_NAME_LENGTH, isVisible);
export const Name = textLine(MAX_NAME_LENGTH, isName);
export const ChatText = textLine(MAX_CHAT_LENGTH, (text) => isVisible(text) && fitsOnScreen(MAX_CHAT_LENGTH, text));
/** Empty asks for a random seed. */
export const Seed = textLine(MAX_SEED_LENGTH);
