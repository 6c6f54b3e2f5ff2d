import type { Deck } from "@tilerace/engine";
import * as z from "zod/mini";
import { PairSchema } from "./deck-schemas.ts";
import { doc } from "./schema-parts.ts";

export const DeckSchema = z.object({
  id: z.string(),
  name: z.string(),
  pairs: z.array(PairSchema),
  languages: doc("BCP 47 tags, for speech", z.optional(z.partial(z.object({ a: z.string(), b: z.string() })))),
}) satisfies z.ZodMiniType<Deck>;

export const EditableDeck = z.extend(DeckSchema, {
  revision: doc("A save that names this revision is refused if the deck has changed since.", z.string()),
});
export type EditableDeck = z.infer<typeof EditableDeck>;

export const DeckSummary = z.object({ id: z.string(), name: z.string(), count: z.int() });
export type DeckSummary = z.infer<typeof DeckSummary>;

const starter = z.extend(DeckSummary, {
  example: PairSchema,
  readers: doc("The page's languages that the deck is meant for. Absent means all.", z.optional(z.array(z.string()))),
});

export const DeckLibrary = z.object({
  own: doc("The caller's decks, last changed first", z.array(DeckSummary)),
  starters: z.array(starter),
});
export type DeckLibrary = z.infer<typeof DeckLibrary>;

export const CellFault = doc("Why a cell cannot be a side", z.enum(["error", "struck", "unreadable"]));
export type CellFault = z.infer<typeof CellFault>;

const rowFault = z.enum(["title", "header", "hidden", "missing-side", "too-long", "repeated", "too-many"]);

export const SkipReason = z.union([CellFault, rowFault]);
export type SkipReason = z.infer<typeof SkipReason>;

const line = doc("Counted from 1. A row of several lines has the number of its first.", z.int());

/** A row of a file that is not empty. */
export const Row = z.object({
  line,
  cells: z.array(z.string()),
  faults: doc("By column", z.optional(z.array(z.nullable(CellFault)))),
  skip: doc("Present if the row is not a pair, whichever columns are chosen", z.optional(SkipReason)),
});
export type Row = z.infer<typeof Row>;

export const Doubt = doc("A question that the file leaves open", z.enum(["encoding", "table", "header", "columns"]));
export type Doubt = z.infer<typeof Doubt>;

/** Where the pairs begin, and what is above them. */
export const Start = z.object({
  first: doc("The index of the first row of pairs", z.int()),
  header: doc("The index of the header row", z.optional(z.int())),
  title: z.optional(z.string()),
});
export type Start = z.infer<typeof Start>;

/** One sheet of a workbook, or one way to split a text, with a proposal for taking pairs from it. */
export const Table = z.extend(Start, {
  name: doc("The sheet's name, or the separator", z.string()),
  rows: z.array(Row),
  columns: doc("The proposed column for each side", z.object({ a: z.int(), b: z.int() })),
  starts: doc("The places where the pairs may begin", z.array(Start)),
  candidates: doc("The columns that may be sides", z.array(z.int())),
  languages: doc("By column: the language that its header names", z.array(z.nullable(z.string()))),
  pictures: doc("In an export, by column: the column that has its pictures", z.optional(z.array(z.int()))),
  doubts: z.array(Doubt),
});
export type Table = z.infer<typeof Table>;
export type Columns = Table["columns"];

/** A few of a file's words, as these encodings read them. */
export const EncodingSample = z.object({ encodings: z.array(z.string()), words: z.array(z.string()) });
export type EncodingSample = z.infer<typeof EncodingSample>;

export const DeckPreview = z.object({
  tables: doc("The likeliest first", z.array(Table)),
  encoding: doc("Present, with `samples`, for a text file that is not Unicode", z.optional(z.string())),
  samples: z.optional(z.array(EncodingSample)),
});
export type DeckPreview = z.infer<typeof DeckPreview>;

export const SkippedRow = z.object({ line, reason: SkipReason });
export type SkippedRow = z.infer<typeof SkippedRow>;

export const ImportReply = z.extend(DeckSchema, {
  skipped: z.array(SkippedRow),
  doubts: z.array(Doubt),
  unused: doc("The indexes of the columns that have text and are not a side", z.optional(z.array(z.int()))),
});
export type ImportReply = z.infer<typeof ImportReply>;
