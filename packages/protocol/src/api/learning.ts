import * as z from "zod/mini";
import { DeckKnowledge } from "../classes.ts";
import { DeckNeeds, PracticeRequest } from "../learning.ts";
import { MAX_PRACTICE_BYTES } from "../limits.ts";
import { route } from "./route.ts";

export const LEARNING_ROUTES = {
  "GET decks/:id/needs": route(
    { access: "optional-token", reply: z.object({ needs: z.optional(DeckNeeds) }) },
    "What the caller should practise next. A guest, whose answers are not kept, gets no `needs`.",
  ),
  "POST me/practice": route(
    { access: "token", body: PracticeRequest, maxBodyBytes: MAX_PRACTICE_BYTES, reply: DeckKnowledge },
    "Replays a solo board of a pupil or a signed-in player, and keeps those of its answers that are new.",
  ),
};
