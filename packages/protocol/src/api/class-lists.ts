import * as z from "zod/mini";
import { NamesChoices, NamesPreview } from "../names-preview.ts";
import { LIST } from "./decks.ts";
import { route } from "./route.ts";

const NamesQuery = z.extend(NamesChoices, { language: z.optional(z.string()) });

export const CLASS_LIST_ROUTES = {
  "POST classes/preview": route(
    { access: "token", notForPupils: true, despite: ["outage"], query: NamesQuery, upload: LIST, reply: NamesPreview },
    "Reads pupils' names from a list (CSV, TSV, pasted text or XLSX), and saves nothing.",
  ),
};
