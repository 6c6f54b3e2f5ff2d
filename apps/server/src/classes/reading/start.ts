import { ClassName, type Row } from "@tilerace/protocol";
import { headingOf as languageHeadingOf } from "../../decks/reading/header-words.ts";
import { countFilled, MAX_TITLE_ROWS } from "../../decks/reading/sheet.ts";
import { isMostly } from "./columns.ts";
import { findHeader, headingOf } from "./headings.ts";
import { bareName, hasListMark, isCjk, isPlainName, mayBeName } from "./name-text.ts";
import { hasAny, wordingOf } from "./words.ts";

/** The indexes of the first row of names, and of the header. */
export interface Start {
  first: number;
  header?: number;
}

type Verdict = "title" | "perhaps-title" | "name";

const SAMPLE_ROWS = 100;

export function textOf({ cells }: Row): string {
  return cells.filter(Boolean).join(" ");
}

/** Where the names may begin, the likeliest place first. */
export function proposeStarts(rows: Row[]): { starts: Start[]; isSure: boolean } {
  const header = findHeader(rows);
  if (header >= 0) {
    // With one column, many names above a heading are more likely the list's first part.
    const above = rows.slice(0, header).filter((row) => isPlainName(textOf(row)) && !hasTitleWords(textOf(row)));
    const starts = [{ first: header + 1, header }];
    return above.length > 2 && countFilled(rows[header]!) === 1
      ? { starts: [{ first: 0 }, ...starts], isSure: false }
      : { starts, isSure: true };
  }

  const sample = rows.slice(0, SAMPLE_ROWS);
  const verdicts = sample.slice(0, Math.min(MAX_TITLE_ROWS, rows.length - 1)).map((_, at) => verdictOn(sample, at));
  const first = [...verdicts, "name"].indexOf("name");
  if (isUnknownHeader(sample.slice(first)))
    return { starts: [{ first: first + 1, header: first }, { first }], isSure: true };
  const doubtful = verdicts.slice(0, first).indexOf("perhaps-title", verdicts.slice(0, first).lastIndexOf("title") + 1);
  if (doubtful >= 0) return { starts: [{ first }, { first: doubtful }], isSure: false };
  return { starts: [{ first }, first > 0 ? { first: first - 1 } : { first: 1 }], isSure: true };
}

function hasTitleWords(text: string): boolean {
  const wording = wordingOf(text);
  // 班 and 반 are family names too.
  if (isCjk(text) && text.length <= 3 && !wording.isKnown) return /[班組반]$/.test(text);
  return hasAny(wording, "title", "group", "adult", "pupil") || /\b(?:school|year|grade)\b/i.test(text);
}

function verdictOn(rows: Row[], at: number): Verdict {
  const [row, below] = [rows[at]!, rows.slice(at + 1)];
  const text = textOf(row);
  const label = row.cells.find(Boolean)!;
  if (/[:：]$/.test(label)) return "title";
  if (countFilled(row) > 1) {
    const isShort = isMostly(below, (other) => countFilled(other) > countFilled(row));
    return isShort && wordingOf(label).isKnown && hasTitleWords(label) ? "title" : "name";
  }

  const name = bareName(text);
  const areMarked = isMostly(below, (other) => hasListMark(textOf(other)));
  if (areMarked && !hasListMark(text)) return "title";
  if (!mayBeName(name) || (wordingOf(name).isKnown && hasTitleWords(name) && !/\d/.test(textOf(below[0]!))))
    return "title";
  if (areMarked && countFilled(below[0]!) === 1) return "name";

  const isTable = isMostly(below, (other) => countFilled(other) > 1);
  if (!isPlainName(name)) {
    const isLikeTheRest = isMostly(below, (other) => !isPlainName(bareName(textOf(other))));
    if (isTable || !isLikeTheRest) return /^\p{L}+ \d$/u.test(name) && !hasTitleWords(name) ? "perhaps-title" : "title";
    return hasTitleWords(name) && !isMostly(below, (other) => hasTitleWords(textOf(other))) ? "title" : "name";
  }
  // "Anna List" may be a pupil.
  if (hasTitleWords(name)) return isTable || name.split(" ").length !== 2 ? "title" : "perhaps-title";
  if (at === 0 && languageHeadingOf(name).language) return "perhaps-title";
  const gaps = below.filter((other, index) => other.line > rows[at + index]!.line + 1);
  const isSetApart = gaps[0] === below[0] && gaps.length === 1 && below.length > 2;
  if (isTable)
    return isSetApart || !below.some(({ cells }) => isPlainName(bareName(cells[0]!))) ? "title" : "perhaps-title";
  return isSetApart && at < 2 ? "perhaps-title" : "name";
}

/** A header in other words has a known heading or two, or words above a column of numbers or addresses. */
function isUnknownHeader([top, ...below]: Row[]): boolean {
  if (!top || below.length === 0 || countFilled(top) < 2 || /[\d@]/.test(textOf(top))) return false;
  const isAboveData = (cell: string, column: number): boolean =>
    cell !== "" &&
    below.length > 1 &&
    below.every(({ cells }) => /^[^\p{L}]*\d[^\p{L}]*$|@/u.test(cells[column] ?? ""));
  return (
    top.cells.filter((cell) => wordingOf(cell).isKnown && headingOf(cell)).length > 1 || top.cells.some(isAboveData)
  );
}

/** A line that names a class is better than the school's name above it. */
export function titleOf(above: Row[]): string | undefined {
  const texts = above.filter(({ skip }) => !skip).map((row) => textOf(row).replace(/ ?[:：]$/, ""));
  const fitting = texts.filter(
    (text) => ClassName.safeParse(text).success && !hasAny(wordingOf(text), "adult", "summary"),
  );
  return fitting.find((text) => hasAny(wordingOf(text), "group")) ?? fitting[0];
}
