import { range, SIDES, type Hand, type Pair, type Side } from "@tilerace/engine";
import type { Row, SkippedRow, SkipReason, Table } from "./deck-replies.ts";
import { SidePicture, SideText } from "./deck-schemas.ts";
import { uniquePairFilter } from "./decks.ts";

/** The code page in which Excel saves CSV, for each language of Windows. The first is also the default. */
export const LEGACY_ENCODINGS: Record<string, string[]> = {
  "windows-1252": ["es", "fr", "de"],
  "windows-1250": ["pl", "cs", "hu", "ro", "sk", "sl", "hr", "bs", "sq", "sr-Latn"],
  "windows-1251": ["ru", "uk", "bg", "be", "mk", "sr", "kk", "ky", "mn"],
  "windows-1253": ["el"],
  "windows-1254": ["tr", "az"],
  "windows-1255": ["he"],
  "windows-1256": ["ar", "fa", "ur"],
  "windows-1257": ["lt", "lv", "et"],
  "windows-1258": ["vi"],
  cp874: ["th"],
  gb18030: ["zh-Hans"],
  big5: ["zh-Hant"],
  cp932: ["ja"],
  cp949: ["ko"],
};

export interface ImportedTable extends Hand {
  skipped: SkippedRow[];
  /** The indexes of the columns that have text but are not used as a side. */
  unused: number[];
  title?: string;
}

export function widthOf(rows: Row[]): number {
  return Math.max(2, ...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
}

/** Turns a table into pairs. Whatever it leaves out is listed, in `skipped` or `unused`. */
export function importTable(table: Table): ImportedTable {
  const { rows, first, header, title, columns, pictures = [] } = table;
  const [pairs, skipped]: [Pair[], SkippedRow[]] = [[], []];
  const names = rows[header ?? -1]?.cells.join("\n");
  const isFirst = uniquePairFilter();

  function reasonToSkip({ cells, faults, skip }: Row, index: number, pair: Pair): SkipReason | undefined {
    if (skip) return skip;
    if (cells.join("\n") === names) return "header";
    if (index < first) return "title";
    return faults?.[columns.a] ?? faults?.[columns.b] ?? faultIn(pair) ?? (isFirst(pair) ? undefined : "repeated");
  }

  for (const [index, row] of rows.entries()) {
    const pair = { a: sideOf(row, columns.a, pictures), b: sideOf(row, columns.b, pictures) };
    const reason = reasonToSkip(row, index, pair);
    if (reason) skipped.push({ line: row.line, reason });
    else pairs.push(pair);
  }

  const isUnused = (cell: string | undefined, column: number): boolean =>
    !!cell &&
    SIDES.every((side) => column !== columns[side] && !(column === pictures[columns[side]] && isPicture(cell)));
  const body = rows.slice(first);
  const unused = range(widthOf(body)).filter((column) => body.some(({ cells }) => isUnused(cells[column], column)));
  const [a, b] = header === undefined ? [] : [table.languages[columns.a], table.languages[columns.b]];
  return { pairs, skipped, unused, title, ...((a || b) && { languages: { ...(a && { a }), ...(b && { b }) } }) };
}

export function faultIn({ a, b }: Pair): "missing-side" | "too-long" | undefined {
  if ([a, b].some(({ text, picture }) => !text && !picture)) return "missing-side";
  return [a, b].every(({ text = "" }) => SideText.safeParse(text).success) ? undefined : "too-long";
}

function sideOf({ cells }: Row, column: number, pictures: number[]): Side {
  const [text, picture] = [cells[column], cells[pictures[column] ?? -1]];
  return { ...(text && { text }), ...(picture && isPicture(picture) && { picture }) };
}

function isPicture(cell: string): boolean {
  return SidePicture.safeParse(cell).success;
}
