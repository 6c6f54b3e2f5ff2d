import type { Row } from "@tilerace/protocol";
import Papa from "papaparse";
import { isHeader, PARTS_OF_SPEECH } from "./header-words.ts";
import { countFilled, limitColumns, normalizeRows } from "./sheet.ts";

export interface Separator {
  mark: string;
  /** The score for each line that it splits. It is lower for a sign that is common inside a side. */
  weight: number;
  /** Matches a hand-typed separator. Without a pattern, lines are split at `mark` as CSV, with quoting. */
  pattern?: RegExp;
}

const CJK = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]`;
const MEANING = String.raw`(?:\[|/\S|(?:${PARTS_OF_SPEECH})\.|[(（]?${CJK})`;
/** "ice cream 冰淇淋", "run [rʌn] v. 跑", "苹果 apple", "7:30 half past seven", and columns that are lined up with spaces. */
const CLEAR_SPACES = [
  String.raw`(?<=^(?:(?!\s${MEANING})[\p{sc=Latin}\d .'’()/*-]){0,60}[\p{sc=Latin}\d.)])\s+(?=${MEANING})(?=.*${CJK})`,
  String.raw`\s{0,3}(?=\[.*${CJK})(?<=^[^[]{0,60}[\p{sc=Latin})）]\s{0,3})`,
  String.raw`(?<=^\d\d?:\d\d)\s(?=\p{L})`,
  String.raw`(?<=^${CJK}{1,60})\s+(?=\p{sc=Latin})`,
  String.raw`(?<=[^\s,;:=|>→–—-]) {2,}(?=[^\s,;:=|→–—-])`,
];

export const SEPARATORS: Separator[] = [
  { mark: "\t", weight: 3 },
  { mark: ";", weight: 1.1 },
  { mark: "|", weight: 1.1, pattern: /\|/ },
  { mark: ",", weight: 0.99 },
  // Quizlet lets its user make one up.
  { mark: " → ", weight: 0.97, pattern: /[-=]>|→|(?<!:)\/{2,}|#{2,}|:{2,}|@{2,}|~{2,}|%{2,}|\${2,}|-{2,}/ },
  { mark: "=", weight: 0.96, pattern: /=/ },
  { mark: " - ", weight: 0.95, pattern: /[-–—](?=\s|$)(?<=\S\s+.)|——/ },
  { mark: " ", weight: 0.95, pattern: new RegExp(String.raw`(?=[\s[])(?:${CLEAR_SPACES.join("|")})`, "u") },
  { mark: "; ", weight: 0.95 },
  { mark: ": ", weight: 0.84, pattern: /:(?=\s)|：/ },
  { mark: "，", weight: 0.8 },
  { mark: "；", weight: 0.79 },
  { mark: ", ", weight: 0.75 },
  { mark: ":", weight: 0.6, pattern: /(?<!\d):|:(?!\d)/ },
  { mark: "-", weight: 0.55, pattern: /[-–—]/ },
  { mark: " ", weight: 0.5, pattern: /\s(?=\S+\s*$)(?<=^\s*\S+\s)/ },
];

/** A separator with a lower weight must split most lines. Otherwise one phrase in a list of words would become a pair. */
const RELIABLE_WEIGHT = 0.9;
/** Score factors for places where the sign may be part of a side: in prose, or in a number or a sum. */
const AMBIGUOUS_CONTEXTS: [RegExp, number][] = [
  [new RegExp(`^.[,;] |^${CJK}[,;，；]${CJK}`, "u"), 0.7],
  [/^\d ?[,:-] ?\d/, 0.8],
];
/** Longer lines are not split: they cannot be pairs, and lookbehind patterns would be slow on them. */
const MAX_LINE_LENGTH = 4000;

export function signOf({ mark }: Separator): string {
  return mark.trim() || mark;
}

/** How well a separator fits a text that it has cut into these rows. */
export function scoreOf(rows: Row[], { mark, weight }: Separator): number {
  const splitLines = rows.filter(({ cells }) => cells.length > 1);
  const pairs = normalizeRows(splitLines).filter((row) => countFilled(row) > 1);
  if (pairs.length <= (weight < RELIABLE_WEIGHT ? rows.length / 2 : splitLines.length / 4)) return 0;

  function shareOf({ cells: [left, right] }: Row): number {
    const around = left!.trimEnd().slice(-1) + mark + (mark.endsWith(" ") ? right!.trimStart() : right!).slice(0, 2);
    return mark.match(/^[,;] /) ? 1 : (AMBIGUOUS_CONTEXTS.find(([pattern]) => pattern.test(around))?.[1] ?? 1);
  }
  const score = (weight * splitLines.reduce((sum, row) => sum + shareOf(row), 0)) / rows.length;
  return pairs.slice(0, 3).some(isHeader) ? 2 * score : score;
}

/** Gives up to `maxRows` rows that are not blank. With no separator, each is a whole line. */
export function splitRows(text: string, separator: Separator | undefined, maxRows: number): Row[] {
  if (separator && !separator.pattern) return splitQuoted(text, separator.mark, maxRows);
  const rows: Row[] = [];
  for (let [at, line] = [0, 1]; at < text.length && rows.length < maxRows; line++) {
    const end = text.indexOf("\n", at) + 1 || text.length + 1;
    const whole = text.slice(at, end - 1);
    at = end;
    const cells = separator && whole.length <= MAX_LINE_LENGTH ? whole.split(separator.pattern!) : [whole];
    if (whole.trim()) rows.push({ line, cells: limitColumns(cells) });
  }
  return rows;
}

/** Splits as CSV. A line with an unbalanced quote, as Quizlet writes, is split without quoting so that it swallows no others. */
function splitQuoted(text: string, delimiter: string, maxRows: number): Row[] {
  const rows: Row[] = [];
  let [at, line] = [0, 1];

  const take = (cells: string[], end: number): void => {
    if (cells.some((cell) => cell.trim())) rows.push({ line, cells: limitColumns(cells) });
    for (; at < end; at++) if (text[at] === "\n") line++;
  };

  // The parser searches all its input for a closing quote. So it gets a line, and more only while a quote may still close.
  for (let size = 0; at < text.length && rows.length < maxRows;) {
    const [start, end] = [at, text.indexOf("\n", at + size) + 1 || text.length];
    size = 2 * (end - start);
    Papa.parse<string[]>(text.slice(start, end), {
      delimiter,
      newline: "\n",
      fastMode: false,
      step({ data, errors, meta }, parser) {
        const mayCloseLater = end < text.length && errors.every(({ code }) => code === "MissingQuotes");
        if (errors.length === 0) take(data, start + meta.cursor);
        else if (!mayCloseLater) {
          const lineEnd = text.indexOf("\n", at) + 1 || text.length;
          take(text.slice(at, lineEnd).replace(/\n$/, "").split(delimiter), lineEnd);
          size = 0;
        }
        if (errors.length > 0 || rows.length >= maxRows) parser.abort();
      },
    });
  }
  return rows;
}
