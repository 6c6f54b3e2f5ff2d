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

export async function rowsInFilesOf(report) {
  const text = csvOf(resultsSheetOf(report).rows).slice(1);
  return {
    csv: Papa.parse(text, { header: true, skipEmptyLines: true }).data,
    xlsx: await rowsInXlsx(Buffer.from(await xlsxOf(resultsSheetOf(report)))),
  };
}
