import * as z from "zod/mini";
import { TileSchema } from "./actions.ts";
import { DeckKnowledge } from "./classes.ts";
import { MAX_PRACTICE_STEPS } from "./limits.ts";
import { doc } from "./schema-parts.ts";

const elapsed = z.number().check(z.gte(0), z.lte(Number.MAX_SAFE_INTEGER));

const PracticeStep = z.union([
  z.literal("undo"),
  z.strictObject({ type: z.literal("move"), tiles: z.array(TileSchema).check(z.maxLength(2)) }),
  z.strictObject({ type: z.enum(["hint", "shuffle", "give-up"]) }),
]);

/** A solo board of Link on a deck, as far as it has been played. */
export const PracticeRequest = z.strictObject({
  id: doc("Chosen by the sender. The same board may be sent again.", z.string().check(z.regex(/^[\w-]{1,40}$/))),
  player: doc("Who played it. It is refused unless that is the caller.", z.string()),
  settings: doc("The board's settings, with its `deck` and `hand`", z.unknown()),
  seed: z.string(),
  log: doc(
    "Each step, after its time in milliseconds from the start",
    // The length is checked first, because Zod would list every fault of a huge list.
    z.pipe(z.array(z.unknown()).check(z.maxLength(MAX_PRACTICE_STEPS)), z.array(z.tuple([elapsed, PracticeStep]))),
  ),
  age: doc("How many milliseconds ago its last step was made", elapsed),
});

/** What a pupil or a signed-in player needs of a deck. */
export const DeckNeeds = z.extend(DeckKnowledge, {
  player: z.string(),
  needed: doc("The most needed pairs first, by the ids that a practice link's `only` takes", z.array(z.string())),
});
export type DeckNeeds = z.infer<typeof DeckNeeds>;
