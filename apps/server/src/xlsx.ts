import type { Cell } from "@tilerace/protocol";

/** XLSX reads `_x0041_` as "A", and the writer leaves it as it is. */
const XLSX_ESCAPE = /_(?=x[\da-f]{4}_)/gi;
const MAX_COLUMN_WIDTH = 60;

/** Its first row is a header. Without `columns`, each is as wide as its text. */
export interface Sheet {
  name: string;
  rows: Cell[][];
  columns?: { width: number; numFmt?: string }[];
}

/** A workbook in which each header stays in view. No cell is a formula. */
export async function xlsxOf(...sheets: Sheet[]): Promise<Uint8Array> {
  const { writeXlsx } = await import("hucre/xlsx");
  return writeXlsx({
    sheets: sheets.map(({ name, rows, columns = fittedColumns(rows) }) => {
      return { name, columns, rows: rows.map((row) => row.map(escapeCell)), freezePane: { rows: 1 } };
    }),
  });
}

function escapeCell(cell: Cell): string | number | null {
  return typeof cell === "string" ? cell.replaceAll(XLSX_ESCAPE, "_x005F_") : (cell ?? null);
}

function fittedColumns(rows: Cell[][]): { width: number }[] {
  return rows[0]!.map((_, column) => {
    const longest = Math.max(...rows.map((row) => String(row[column] ?? "").length));
    return { width: Math.min(longest + 2, MAX_COLUMN_WIDTH) };
  });
}
