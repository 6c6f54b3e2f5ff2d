import { readXlsx } from "hucre/xlsx";
import Papa from "papaparse";
import { csvOf } from "@tilerace/protocol";
import { resultsSheetOf } from "../contests/results-file.ts";
import { xlsxOf } from "../xlsx.ts";

/** The rows of a workbook's first sheet, each by its columns' titles. */
export async function rowsInXlsx(bytes) {
  const [header, ...rows] = (await readXlsx(bytes)).sheets[0].rows;
  return rows.map((row) => Object.fromEntries(header.map((title, column) => [title, row[column] ?? ""])));
}

/** The same for a CSV file, past its byte order mark. */
export const rowsInCsv = (bytes) => Papa.parse(bytes.toString("utf8", 3), { header: true, skipEmptyLines: true }).data;

export async function rowsInFilesOf(report) {
  const sheet = resultsSheetOf(report);
  return { csv: rowsInCsv(Buffer.from(csvOf(sheet.rows))), xlsx: await rowsInXlsx(await xlsxOf(sheet)) };
}
