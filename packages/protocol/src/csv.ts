import Papa from "papaparse";

/** The formats in which a deck or a contest's results can be downloaded. */
export const SPREADSHEET_FORMATS = ["csv", "xlsx"] as const;
export type SpreadsheetFormat = (typeof SPREADSHEET_FORMATS)[number];

export type Cell = string | number | undefined;

/** Where a cell may start: a spreadsheet that splits lines on semicolons or tabs ignores our quotes. */
const CELL_START = String.raw`(^|[;\t\r\n])`;
/** The escapes are the full-width forms of the four signs before them. */
const FORMULA = String.raw`(?=(?:['"]|[^\S\t\r\n])*[=+\-@\uFF1D\uFF0B\uFF0D\uFF20])`;
const UNESCAPED = new RegExp(CELL_START + FORMULA, "g");
const ESCAPED = new RegExp(`${CELL_START}'${FORMULA}`, "g");
/** Without it, Excel does not read UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

/** A CSV file that Excel opens in any script. Text is quoted, and an apostrophe stops it running as a formula. */
export function csvOf(rows: Cell[][]): string {
  const isText = (cell: unknown): cell is string => typeof cell === "string";
  const escaped = rows.map((row) => row.map((cell) => (isText(cell) ? escapeCell(cell) : cell)));
  return `${BYTE_ORDER_MARK}${Papa.unparse(escaped, { quotes: isText })}\r\n`;
}

/** The text that `csvOf` was given for this cell. */
export function unescapeCell(cell: string): string {
  return cell.replaceAll(ESCAPED, "$1");
}

function escapeCell(text: string): string {
  return text.replaceAll(UNESCAPED, "$1'");
}
