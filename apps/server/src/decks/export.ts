import type { Pair } from "@tilerace/engine";
import { csvOf, unescapeCell, type SpreadsheetFormat, type Row, type Table } from "@tilerace/protocol";
import { normalizeRows, type Sheet } from "./reading/sheet.ts";
import { xlsxOf } from "../xlsx.ts";

const HEADER = ["Side A", "Side B", "Picture A", "Picture B"];
/** How an exported CSV starts, also after a spreadsheet has saved it again. It captures the separator. */
export const EXPORT_HEADER = /^"?Side A"?([,;\t])"?Side B"?(?:\1|\n)/;
const COLUMN_WIDTH = 32;

export async function exportPairs(pairs: Pair[], format: SpreadsheetFormat): Promise<Uint8Array> {
  const width = pairs.some(({ a, b }) => a.picture ?? b.picture) ? HEADER.length : 2;
  const cells = pairs.map(({ a, b }) => [a.text, b.text, a.picture, b.picture].map((cell) => cell ?? ""));
  const rows = [HEADER, ...cells].map((row) => row.slice(0, width));
  if (format === "csv") return Buffer.from(csvOf(rows));

  // The text format stops a spreadsheet from turning an edited cell into a number or a date.
  const columns = rows[0]!.map(() => ({ width: COLUMN_WIDTH, numFmt: "@" }));
  return xlsxOf({ name: "Deck", rows, columns });
}

/** Recognises one of our own exports, whose layout needs no guessing. */
export function exportedTable({ name, rows: all }: Sheet): Table | undefined {
  const isOurs = HEADER.slice(0, 2).every((title, column) => all[0]?.cells[column] === title);
  if (!isOurs) return undefined;
  // The XLSX writer stores the text "#N/A" as that error.
  const rows = normalizeRows(all.slice(1)).map((row) =>
    row.faults?.includes("error") ? { ...row, faults: undefined } : row,
  );
  const [columns, pictures] = [{ a: 0, b: 1 }, [2, 3]];
  return { name, rows, first: 0, starts: [], columns, candidates: [], languages: [], pictures, doubts: [] };
}

export function unescapeRow({ line, cells }: Row): Row {
  return { line, cells: cells.map(unescapeCell) };
}
