import type { Cell } from "@tilerace/protocol";

/** XLSX reads `_x0041_` as "A", and the writer leaves it as it is. */
const XLSX_ESCAPE = /_(?=x[\da-f]{4}_)/gi;

/** A workbook of one sheet, whose first row stays in view. No cell is a formula. */
export async function xlsxOf(
  name: string,
  rows: Cell[][],
  columns: { width: number; numFmt?: string }[],
): Promise<Uint8Array> {
  const { writeXlsx } = await import("hucre/xlsx");
  const escaped = rows.map((row) =>
    row.map((cell) => (typeof cell === "string" ? cell.replaceAll(XLSX_ESCAPE, "_x005F_") : (cell ?? null))),
  );
  return writeXlsx({ sheets: [{ name, columns, rows: escaped, freezePane: { rows: 1 } }] });
}
