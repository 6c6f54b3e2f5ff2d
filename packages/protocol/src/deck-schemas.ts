import type { Pair, Side } from "@tilerace/engine";
import * as z from "zod/mini";
import { animalIn, DECK_LANGUAGES } from "./decks.ts";
import { MAX_DECK_NAME_LENGTH, MAX_SIDE_LENGTH } from "./limits.ts";
import { textLine } from "./text-schemas.ts";

export const DeckName = textLine(MAX_DECK_NAME_LENGTH).check(z.minLength(1));
export const SideText = textLine(MAX_SIDE_LENGTH);
export const SidePicture = z
  .string()
  .check(z.refine((id) => /^up-[a-z\d]{1,36}$/.test(id) || animalIn(id) !== undefined));

const SideSchema = z.pipe(
  z
    .partial(z.strictObject({ text: SideText, picture: SidePicture }))
    .check(z.refine((side) => !!(side.text || side.picture))),
  z.transform(({ text, picture }): Side => ({ ...(text && { text }), ...(picture && { picture }) })),
);

export const PairSchema: z.ZodMiniType<Pair> = z.strictObject({ a: SideSchema, b: SideSchema });

/** A deck to save. The server checks `pairs` one at a time, so that it can stop at the first fault. */
export const DeckRequest = z.object({
  name: DeckName,
  pairs: z.array(z.unknown()),
  languages: z.optional(z.partial(z.strictObject({ a: z.enum(DECK_LANGUAGES), b: z.enum(DECK_LANGUAGES) }))),
});
