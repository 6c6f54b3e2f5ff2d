import * as z from "zod/mini";
import { doc } from "./schema-parts.ts";

export const NamesDoubt = doc(
  "What a question is about. `table` is a sheet or a way to split the text, and `group` one of several classes in a file.",
  z.enum(["encoding", "table", "header", "columns", "group"]),
);
export type NamesDoubt = z.infer<typeof NamesDoubt>;

const choice = z.optional(z.string());

/** The answers given so far. */
export const NamesChoices = z.object({
  encoding: choice,
  table: choice,
  header: choice,
  columns: choice,
  group: choice,
});
export type NamesChoices = z.infer<typeof NamesChoices>;

export const NameSkipReason = z.enum([
  "title",
  "header",
  "footer",
  "hidden",
  "struck",
  "no-name",
  "too-long",
  "not-a-pupil",
  "other-group",
]);
export type NameSkipReason = z.infer<typeof NameSkipReason>;

export const NamesAnswer = z.object({
  choices: doc("To give this answer, send the file again with these as the query.", NamesChoices),
  isCurrent: doc("The preview's names follow this answer.", z.boolean()),
  label: doc("A sheet's name, the columns' headings, or a class. It may be empty.", z.string()),
  examples: doc("A few names as this answer reads them", z.array(z.string())),
});
export type NamesAnswer = z.infer<typeof NamesAnswer>;

export const NamesQuestion = z.object({
  doubt: NamesDoubt,
  state: doc(
    "`settled` means that the file is clear, though the user may still choose otherwise.",
    z.enum(["open", "answered", "settled"]),
  ),
  answers: z.array(NamesAnswer),
});
export type NamesQuestion = z.infer<typeof NamesQuestion>;

export const NamesPreview = z.object({
  names: doc("As they would be saved. There may be none, or more than a class can have.", z.array(z.string())),
  title: doc("A name for the class", z.optional(z.string())),
  skipped: z.array(z.object({ line: z.int(), text: z.string(), reason: NameSkipReason })),
  unused: doc("Each column that is not part of a name, by its heading or its first cell", z.array(z.string())),
  questions: z.array(NamesQuestion),
});
export type NamesPreview = z.infer<typeof NamesPreview>;
