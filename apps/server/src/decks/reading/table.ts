import { range } from "@tilerace/engine";
import { filledIn, topOf, type Doubt, type Row, type Table } from "@tilerace/protocol";
import { exportedTable } from "../export.ts";
import { headingOf, isHeader, type Role } from "./header-words.ts";

const MOST_TITLE_ROWS = 10;
/** So many rows above a header are its title, whatever they look like. */
const SHORT_TITLE = 2;
/** A column needs so many rows before its looks say anything. */
const FEWEST_ALIKE = 4;
const WORDS_ALONE = /^[\p{L}\p{M} ()（）_/]+$/u;
/** If every cell under the first is of one of these kinds, and the first is not, it is likely a name. */
const KINDS = [/\d/, /[^\p{Script=Latin}\P{L}]/u, /\p{Script=Latin}/u];
const ROW_NUMBER = /^[#(]?(\d+)[.)、]?$/;
const PHONETIC = /^(?:[英美]|\w+\.)?\s*[[/].+[\]/]$/;
const PART_OF_SPEECH = /^((n|v|vt|vi|adj|adv|a|ad|prep|pron|conj|num|art|int)\b[. ,/&]*|noun|verb|adjective|adverb)+$/i;

/** The two columns with the most merit are the sides. One that nothing is known of comes below a side and above a detail. */
const MERITS: Record<Role | "unknown" | "empty", number> = {
  front: 5,
  back: 5,
  side: 5,
  unknown: 4,
  detail: 3,
  number: 2,
  note: 1,
  empty: 0,
};

/** Finds the header of a list as a person saved it, and the two columns that are its sides. */
export function tableOf(name: string, rows: Row[]): Table {
  const exported = exportedTable(name, rows);
  if (exported) return exported;

  const { header, isSure } = headerIn(rows);
  const body = rows.slice(header === undefined ? topOf(rows) : header + 1).filter((row) => filledIn(row) > 0);
  const width = Math.max(2, ...rows.map(({ cells }) => cells.length));
  const headings = range(width).map((column) => headingOf(rows[header ?? -1]?.cells[column] ?? ""));
  const leftmost = range(width).find((column) => body.some(({ cells }) => cells[column]));
  const roles = headings.map(({ role }, column) => role ?? roleByLooks(body, column, column === leftmost));

  const [first, second, third] = range(width).toSorted((x, y) => MERITS[roles[y]!] - MERITS[roles[x]!]) as [
    number,
    number,
    number?,
  ];
  const [left, right] = [Math.min(first, second), Math.max(first, second)];
  const isReversed = roles[left] === "back" && roles[right] === "front";
  const isTied = third !== undefined && roles[third] !== "empty" && MERITS[roles[third]!] === MERITS[roles[second]!];
  return {
    name,
    rows,
    header,
    columns: isReversed ? { a: right, b: left } : { a: left, b: right },
    languages: headings.map(({ language }) => language ?? null),
    doubts: [...(isSure ? [] : ["header"]), ...(isTied ? ["columns"] : [])] as Doubt[],
  };
}

function headerIn(rows: Row[]): { header?: number; isSure: boolean } {
  const top = topOf(rows);
  const named = rows.slice(0, top + MOST_TITLE_ROWS).findIndex(isHeader);
  if (named >= 0) {
    const { line } = rows[named]!;
    const isTitle = (row: Row): boolean => filledIn(row) < filledIn(rows[named]!) || /^#|[:：]$/.test(row.cells[0]!);
    const isSure = rows.slice(0, named).every(isTitle);
    if (isSure || named - top <= SHORT_TITLE || rows[named - 1]!.line < line - 1) return { header: named, isSure };
  }

  const [first, ...others] = rows.slice(top);
  const cells = first?.cells ?? [];
  const isWords = cells.filter(Boolean).every((cell) => WORDS_ALONE.test(cell) || headingOf(cell).role);
  if (!isWords || new Set(cells.filter(Boolean)).size < 2) return { isSure: true };

  const standsOut = cells.some((cell, column) => {
    const below = others.flatMap((row) => row.cells[column] || []);
    return (
      cell &&
      below.length >= FEWEST_ALIKE &&
      KINDS.some((kind) => !kind.test(cell) && below.every((each) => kind.test(each)))
    );
  });
  return standsOut ? { header: top, isSure: false } : { isSure: !cells.some((cell) => headingOf(cell).role) };
}

function roleByLooks(body: Row[], column: number, isLeftmost: boolean): keyof typeof MERITS {
  const cells = body.flatMap((row) => row.cells[column] || []);
  const mostAre = (kind: RegExp): boolean => cells.filter((cell) => kind.test(cell)).length > cells.length / 2;
  if (cells.length === 0) return "empty";
  if (isLeftmost && countsUp(cells)) return "number";
  if (cells.length < body.length / 2 || mostAre(PART_OF_SPEECH)) return "note";
  if (cells.length > 1 && new Set(cells).size === 1) return "note";
  return mostAre(PHONETIC) ? "detail" : "unknown";
}

/** Row or lesson numbers. Not all need follow the last: a row may have been deleted, or a unit may start again from 1. */
function countsUp(cells: string[]): boolean {
  const numbers = cells.map((cell) => Number(ROW_NUMBER.exec(cell)?.[1]));
  const steps = numbers.filter((number, index) => [0, 1].includes(number - (numbers[index - 1] ?? 0)));
  return steps.length >= cells.length / 2;
}
