import { refuse, type Parsed } from "@tilerace/engine";
import { MAX_UNZIPPED_BYTES } from "@tilerace/protocol";
import Zip from "adm-zip";
import escapeHtml from "escape-html";
import { readXlsx, type Sheet as Worksheet, type Workbook } from "hucre/xlsx";
import type { ListRefusal } from "../jobs.ts";
import { formatValue, localFormats } from "./number-formats.ts";
import { cellOf } from "./rich-text.ts";
import { countFilled, MAX_LIST_ROWS, withCells, type Cell, type Sheet } from "./sheet.ts";

/** hucre would append an inline string's phonetic run, and would pad a sheet out to its last formatted cell. */
const UNWANTED_XML = /<((?:\w+:)?rPh)\b[^<>]*>(?:[^<>]*<[^<>]*>){1,3}?[^<>]*<\/\1>|<(?:\w+:)?c r=[^<>]*\/>/g;

/** Reads each cell as Excel displays it. The visible sheets that have a list come first. */
export async function parseWorkbook(bytes: Buffer, locales: Intl.Locale[]): Promise<Parsed<Sheet[], ListRefusal>> {
  let workbook: Workbook;
  try {
    const zip = new Zip(bytes);
    // No entry is unzipped past the size that it claims.
    const size = zip.getEntries().reduce((total, { header }) => total + header.size, 0);
    if (size > MAX_UNZIPPED_BYTES) return refuse("list-too-large");
    workbook = await readXlsx(patchWorkbook(zip, locales), { readStyles: true });
  } catch {
    return refuse("broken-workbook");
  }

  const context = { locale: locales[0]?.baseName, is1904: workbook.dateSystem === "1904" };
  const sheets = workbook.sheets.map((sheet) => sheetOf(sheet, context));
  if (sheets.length === 0) return refuse("broken-workbook");
  return { ok: true, value: sheets.toSorted((x, y) => Number(y.isLikely) - Number(x.isLikely)) };
}

/** hucre does not give a format's id, so the local formats are written in. The workbook's own come later, and win. */
function patchWorkbook(zip: Zip, locales: Intl.Locale[]): Buffer {
  const formats = localFormats(locales).map(
    ([id, code]) => `<numFmt numFmtId="${id}" formatCode="${escapeHtml(code)}"/>`,
  );
  for (const entry of zip.getEntries().filter(({ entryName }) => /(?:sheets\/[^/]+|styles)\.xml$/.test(entryName))) {
    const xml = entry.getData().toString().replaceAll(UNWANTED_XML, "");
    entry.setData(
      xml.replace(/<(?:\w+:)?styleSheet\b[^<>]*>/, (tag) => `${tag}<numFmts>${formats.join("")}</numFmts>`),
    );
  }
  return zip.toBuffer();
}

function sheetOf(sheet: Worksheet, context: Parameters<typeof formatValue>[2]): Sheet {
  function cellAt(row: number, column: number): Cell {
    const value = sheet.rows[row]?.[column] ?? null;
    if (value === null) return { text: "" };
    const { type, style, richText } = sheet.cells?.get(`${row},${column}`) ?? {};
    if (type === "error") return { text: String(value), fault: "error" };
    if (richText) return cellOf(richText.map(({ text, font }) => ({ ...(font ?? style?.font), text })));
    const text = formatValue(value, style?.numFmt ?? "General", context);
    return text === undefined ? { text: String(value), fault: "unreadable" } : cellOf([{ ...style?.font, text }]);
  }

  // A cell that is merged downwards belongs to each of its rows. One that is merged sideways is still one cell.
  const sources = new Map<string, number>();
  for (const { startRow, endRow, startCol } of sheet.merges ?? []) {
    for (let row = startRow + 1; row <= endRow && row < sheet.rows.length; row++)
      sources.set(`${row},${startCol}`, startRow);
  }

  const rows = sheet.rows
    .flatMap((values, row) => (values.some((value) => value !== null && value !== "") ? row : []))
    .slice(0, MAX_LIST_ROWS + 1)
    .map((row) => {
      const cells = sheet.rows[row]!.map((_, column) => cellAt(sources.get(`${row},${column}`) ?? row, column));
      return withCells({ line: row + 1, skip: sheet.rowDefs?.get(row)?.hidden ? "hidden" : undefined }, cells);
    });
  const isHidden = !!(sheet.hidden || sheet.veryHidden);
  return {
    name: sheet.name,
    rows,
    separator: " ",
    isHidden,
    isLikely: !isHidden && rows.some((row) => countFilled(row) > 1),
    excludedColumns: sheet.columns?.flatMap(({ hidden }, column) => (hidden ? column : [])),
  };
}
