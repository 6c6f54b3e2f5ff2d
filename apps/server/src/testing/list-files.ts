import { writeXlsx, type CellValue, type WriteSheet } from "hucre/xlsx";

/** Each sheet is its rows, or more than that. */
export function workbookOf(...sheets: (CellValue[][] | Partial<WriteSheet>)[]): Promise<Uint8Array> {
  return writeXlsx({
    sheets: sheets.map((sheet, index) => ({
      name: `Sheet ${index + 1}`,
      ...(Array.isArray(sheet) ? { rows: sheet } : sheet),
    })),
  });
}

export function numberedList(count: number): string {
  return Array.from({ length: count }, (_, row) => `word ${row},词${row}`).join("\n");
}
