import type { Deck, Hand, Pair, Side, SideName } from "@tilerace/engine";
import { SidePicture, SideText } from "./deck-schemas.ts";
import { firstTimeTest } from "./decks.ts";

/** A row of a file that is not empty. Its cells are tidy. */
export interface Row {
  /** From 1. A row of several lines counts from its first. */
  line: number;
  cells: string[];
}

/** What the server could not tell from the file alone. */
export type Doubt = "table" | "header" | "columns";

/** One sheet of a workbook, or a text cut at one separator, and the way to take pairs from it. */
export interface Table {
  /** The sheet's name, or the separator. */
  name: string;
  rows: Row[];
  /** The index of the row that names the columns. Those above it are a title. */
  header?: number;
  columns: Record<SideName, number>;
  /** By column: the language that its header names, and in an export the column with its pictures. */
  languages: (string | null)[];
  pictures?: number[];
  doubts: Doubt[];
}

/** POST api/decks/preview */
export interface DeckPreview {
  /** The likeliest first. */
  tables: Table[];
  /** There for a text file in one of `LEGACY_ENCODINGS`, which a short list cannot always prove. */
  encoding?: string;
}

/** What Excel saves a CSV file in, by the language of its Windows. */
export const LEGACY_ENCODINGS = {
  "windows-1252": ["fr", "de", "es"],
  "windows-1250": ["pl", "cs", "hu"],
  "windows-1251": ["ru", "uk"],
  "windows-1253": ["el"],
  "windows-1254": ["tr"],
  "windows-1255": ["he"],
  "windows-1256": ["ar"],
  "windows-1257": ["lt", "lv", "et"],
  gb18030: ["zh-Hans"],
  big5: ["zh-Hant"],
  cp932: ["ja"],
  cp949: ["ko"],
};

export type SkipReason = "title" | "header" | "missing-side" | "too-long" | "repeated";

export interface SkippedRow {
  line: number;
  reason: SkipReason;
}

export interface Imported extends Hand {
  skipped: SkippedRow[];
}

/** POST api/decks */
export type ImportReply = Deck & Imported;

export function filledIn({ cells }: Row): number {
  return cells.filter(Boolean).length;
}

/** The index of the first row that is more than a title or a comment. */
export function topOf(rows: Row[]): number {
  return Math.max(
    0,
    rows.findIndex((row) => filledIn(row) > 1 && !row.cells[0]!.startsWith("# ")),
  );
}

/** Every row is a pair, is skipped for a reason, or is a header beyond doubt. */
export function importTable(table: Table): Imported {
  const { rows, header, columns, doubts } = table;
  const [pairs, skipped]: [Pair[], SkippedRow[]] = [[], []];
  const top = header ?? topOf(rows);
  const isFirst = firstTimeTest();

  for (const [index, row] of rows.entries()) {
    const pair = { a: sideOf(row, columns.a, table), b: sideOf(row, columns.b, table) };
    const reason =
      index < top ? "title" : index === header ? "header" : (faultIn(pair) ?? (!isFirst(pair) && "repeated"));
    if (!reason) pairs.push(pair);
    else if (reason !== "header" || doubts.includes("header")) skipped.push({ line: row.line, reason });
  }

  const [a, b] = header === undefined ? [] : [table.languages[columns.a], table.languages[columns.b]];
  return { pairs, skipped, ...((a || b) && { languages: { ...(a && { a }), ...(b && { b }) } }) };
}

export function faultIn({ a, b }: Pair): "missing-side" | "too-long" | undefined {
  if ([a, b].some(({ text, picture }) => !text && !picture)) return "missing-side";
  return [a, b].every(({ text = "" }) => SideText.safeParse(text).success) ? undefined : "too-long";
}

function sideOf({ cells }: Row, column: number, { pictures }: Table): Side {
  const [text, picture] = [cells[column], cells[pictures?.[column] ?? -1]];
  return { ...(text && { text }), ...(picture && SidePicture.safeParse(picture).success && { picture }) };
}
