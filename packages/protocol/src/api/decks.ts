import * as z from "zod/mini";
import { DeckLibrary, DeckPreview, DeckSchema, EditableDeck, ImportReply } from "../deck-replies.ts";
import { DeckRequest, PairSchema } from "../deck-schemas.ts";
import { MAX_LIST_BYTES } from "../limits.ts";
import { Empty, route, SPREADSHEET } from "./route.ts";

export const LIST = {
  mediaType: "application/octet-stream",
  maxBytes: MAX_LIST_BYTES,
  tooLarge: "list-too-large",
} as const;
const PAIRS = { ...LIST, mediaType: "application/json", schema: z.extend(DeckRequest, { pairs: z.array(PairSchema) }) };

const Text = z.optional(z.string());
const ListQuery = z.object({ encoding: Text, language: Text });
const ImportQuery = z.extend(ListQuery, { name: Text });

export const DECK_ROUTES = {
  "POST decks": route(
    {
      access: "token",
      notForPupils: true,
      scope: "uploads",
      query: ImportQuery,
      upload: LIST,
      status: 201,
      reply: ImportReply,
    },
    "Saves a list (CSV, TSV, pasted text or XLSX) as its preview would first show it.",
  ),
  "POST decks/preview": route(
    { access: "token", notForPupils: true, despite: ["outage"], query: ListQuery, upload: LIST, reply: DeckPreview },
    "Reads a list, and saves nothing. `encoding` is a code page such as `windows-1252`.",
  ),
  "POST decks/pairs": route(
    { access: "token", notForPupils: true, scope: "uploads", upload: PAIRS, status: 201, reply: DeckSchema },
    "Saves a new deck.",
  ),
  "PUT decks/:id": route(
    {
      access: "token",
      scope: "uploads",
      ownerOnly: "no-such-deck",
      query: z.object({ revision: Text }),
      upload: PAIRS,
      reply: DeckSchema,
    },
    "Replaces a deck. If a `revision` is given and the deck has changed since, it refuses with 409 `deck-changed`.",
  ),
  "GET decks": route(
    { access: "optional-token", reply: DeckLibrary },
    "The caller's decks, and those that come with the game.",
  ),
  "GET decks/:id": route({ access: "anyone", reply: DeckSchema }, "A deck. Anyone who knows its id may read it."),
  "GET decks/:id/editable": route(
    { access: "token", ownerOnly: "not-your-deck", despite: ["deletion"], reply: EditableDeck },
    "A deck and its `revision`.",
  ),
  "GET decks/:id/export.:format": route(
    { access: "anyone", reply: SPREADSHEET },
    "A deck as a file in which no cell runs as a formula.",
  ),
  "DELETE decks/:id": route(
    { access: "token", ownerOnly: "no-such-deck", despite: ["deletion"], reply: Empty },
    "Deletes a deck.",
  ),
};
