import type { Pair } from "@tilerace/engine";
import { csvOf, NEEDS_APOSTROPHE, type DeckFormat, type Row, type Table } from "@tilerace/protocol";

const HEADER = ["Side A", "Side B", "Picture A", "Picture B"];
const COLUMN_WIDTH = 32;
/** XLSX reads `_x0041_` as "A", and the writer leaves it as it is. */
const XLSX_ESCAPE = /_(?=x[\da-f]{4}_)/gi;

export async function exportPairs(pairs: Pair[], format: DeckFormat): Promise<Uint8Array> {
  const width = pairs.some(({ a, b }) => a.picture ?? b.picture) ? HEADER.length : 2;
  const cells = pairs.map(({ a, b }) => [a.text, b.text, a.picture, b.picture].map((cell) => cell ?? ""));
  const rows = [HEADER, ...cells].map((row) => row.slice(0, width));
  if (format === "csv") return Buffer.from(csvOf(rows));

  const { writeXlsx } = await import("hucre/xlsx");
  // As text, so that a cell also stays what it is when it is edited.
  const columns = rows[0]!.map(() => ({ width: COLUMN_WIDTH, numFmt: "@" }));
  const escaped = rows.map((row) => row.map((cell) => cell.replaceAll(XLSX_ESCAPE, "_x005F_")));
  return writeXlsx({ sheets: [{ name: "Deck", columns, rows: escaped, freezePane: { rows: 1 } }] });
}

/** The table that these rows are, if they were exported here. Nothing about it needs guessing. */
export function exportedTable(name: string, rows: Row[]): Table | undefined {
  const isOurs = HEADER.slice(0, 2).every((title, column) => rows[0]?.cells[column] === title);
  if (!isOurs) return undefined;
  return { name, rows, header: 0, columns: { a: 0, b: 1 }, languages: [], pictures: [2, 3], doubts: [] };
}

export function withoutApostrophes({ line, cells }: Row): Row {
  return { line, cells: cells.map((cell) => (NEEDS_APOSTROPHE.test(cell) ? cell.replace(/^'/, "") : cell)) };
}
