import * as z from "zod/mini";
import { PairSchema } from "./deck-schemas.ts";
import { doc, instant } from "./schema-parts.ts";

const answeredPair = z.object({
  id: doc("It stays the same when a typo is mended.", z.string()),
  words: doc("Absent if the pair has left its deck", z.optional(PairSchema)),
});

export const KeptAnswer = z.object({
  deck: z.string(),
  board: z.string(),
  source: z.enum(["lesson", "homework", "room", "practice"]),
  at: instant,
  outcome: z.enum(["correct", "mistake", "forced"]),
  pair: answeredPair,
  confusedWith: z.optional(answeredPair),
});
export type KeptAnswer = z.infer<typeof KeptAnswer>;
