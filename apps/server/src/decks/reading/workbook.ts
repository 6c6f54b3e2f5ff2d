import { refuse, type Parsed } from "@tilerace/engine";
import { filledIn, MOST_UNZIPPED_BYTES, type Row, type Table } from "@tilerace/protocol";
import { unzipSync } from "fflate";
import { colToLetter, readXlsx, type CellValue, type Sheet } from "hucre/xlsx";
import { format } from "numfmt";
import type { ListRefusal } from "../jobs.ts";
import { MOST_COLUMNS, MOST_ROWS, tidyRows } from "./rows.ts";
import { tableOf } from "./table.ts";

/** The most that Deflate can make of one byte. */
const GREATEST_GROWTH = 1032;
/** For a date in a format that the workbook leaves to its reader's country. */
const PLAIN_DATE = "yyyy-mm-dd";

/** The sheets that have a list, in the workbook's order. If none has, the first. */
export async function tablesInWorkbook(bytes: Buffer): Promise<Parsed<Table[], ListRefusal>> {
  let sheets: Sheet[];
  try {
    if (unzippedSizeOf(bytes) > MOST_UNZIPPED_BYTES) return refuse("list-too-large");
    ({ sheets } = await readXlsx(bytes, {
      sheets: ({ hidden, veryHidden }) => !hidden && !veryHidden,
      readStyles: true,
      // Room for an empty row after each.
      range: `A1:${colToLetter(MOST_COLUMNS - 1)}${2 * (MOST_ROWS + 1)}`,
    }));
  } catch {
    return refuse("broken-workbook");
  }

  const tables = sheets.map((sheet) => tableOf(sheet.name, rowsOf(sheet)));
  const lists = tables.filter(({ rows }) => rows.some((row) => filledIn(row) > 1));
  if (lists.length > 1) for (const { doubts } of lists) doubts.push("table");
  if (tables.length === 0) return refuse("broken-workbook");
  return { ok: true, value: lists.length > 0 ? lists : tables.slice(0, 1) };
}

/** From the zip's own list. The reader stops at the size that an entry claims, unless it claims none. */
function unzippedSizeOf(bytes: Buffer): number {
  let total = 0;
  unzipSync(bytes, {
    filter({ size, originalSize, compression }) {
      total += originalSize || (compression === 0 ? 0 : (size || bytes.length) * GREATEST_GROWTH);
      return false;
    },
  });
  return total;
}

function rowsOf({ rows, cells }: Sheet): Row[] {
  return tidyRows(
    rows.map((values, row) => ({
      line: row + 1,
      cells: values.map((value, column) => shown(value, cells?.get(`${row},${column}`)?.style?.numFmt)),
    })),
  );
}

/** What the cell shows: 7 in the format 000 is 007, and 0.5 as a fraction is 1/2. */
function shown(value: CellValue, pattern: string | undefined): string {
  if (value === null || typeof value === "string") return value ?? "";
  return format(pattern ?? (value instanceof Date ? PLAIN_DATE : "General"), value, {
    throws: false,
    ignoreTimezone: true,
  });
}
