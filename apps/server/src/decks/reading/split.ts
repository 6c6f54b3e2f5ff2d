import type { Row } from "@tilerace/protocol";
import Papa from "papaparse";
import { MOST_COLUMNS } from "./rows.ts";

const VISIBLE = /\S/;
/** No pair is so long, and a pattern that looks behind it would take its time over a longer line. */
const LONGEST_LINE = 4000;

/** Cuts each line by itself. Gives up to `most` rows that are not blank. */
export function splitLines(text: string, separator: RegExp, most: number): Row[] {
  const rows: Row[] = [];
  for (const [index, line] of text.split("\n").entries()) {
    if (
      VISIBLE.test(line) &&
      rows.push({ line: index + 1, cells: line.slice(0, LONGEST_LINE).split(separator) }) >= most
    )
      break;
  }
  return rows;
}

/**
 * The same, where a cell can be in quotes. Quizlet and people also write quotes that open or close no cell, and would
 * swallow the lines after them. Such a line is cut by itself.
 */
export function splitQuoted(text: string, delimiter: string, most: number): Row[] {
  const rows: Row[] = [];
  let [at, line] = [0, 1];

  const take = (cells: string[], end: number): void => {
    if (cells.some((cell) => VISIBLE.test(cell))) rows.push({ line, cells: cells.slice(0, MOST_COLUMNS) });
    for (; at < end; at++) if (text[at] === "\n") line++;
  };

  while (at < text.length && rows.length < most) {
    const start = at;
    Papa.parse<string[]>(text.slice(start), {
      delimiter,
      newline: "\n",
      fastMode: false,
      step({ data, errors, meta }, parser) {
        const lineEnd = text.indexOf("\n", at) + 1 || text.length;
        if (errors.length > 0) take(text.slice(at, lineEnd).split(delimiter), lineEnd);
        else take(data, start + meta.cursor);
        if (errors.length > 0 || rows.length >= most) parser.abort();
      },
    });
  }
  return rows;
}

/**
 * In `run,correr, huir` the second comma is the text's own. So in a row that is longer than most, a cell that starts with
 * a space is joined to the one before it again.
 */
export function rejoined(rows: Row[], mark: string): Row[] {
  const lengths = rows.map(({ cells }) => cells.length).filter((length) => length > 1);
  const usual = lengths.toSorted((a, b) => a - b)[Math.floor(lengths.length / 4)] ?? Infinity;
  return rows.map(({ line, cells: [...cells] }) => {
    for (let column = cells.length - 1; column > 0 && cells.length > usual; column--) {
      if (/^ +\S/.test(cells[column]!)) cells.splice(column - 1, 2, cells[column - 1] + mark + cells[column]);
    }
    return { line, cells };
  });
}
