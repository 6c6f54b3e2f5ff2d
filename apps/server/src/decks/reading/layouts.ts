// Handles the ways in which a typed list differs from a table. Ambiguous text gives one sheet for each reading.
import { range } from "@tilerace/engine";
import type { Row } from "@tilerace/protocol";
import { isHeader, KINDS_OF_TEXT } from "./header-words.ts";
import { splitRows, SEPARATORS, signOf } from "./separators.ts";
import { MAX_LIST_ROWS, MAX_TITLE_ROWS, type Sheet } from "./sheet.ts";

const BULLET = /^[ \t]*[-*•][ \t]+(?=\S)/gm;
/** A bullet that may be a number's sign. */
const MINUS = /^[ \t]*-[ \t]+\d/;
const LINE_NUMBER = /^[ \t]*(\d{1,4})(?:[.)][ \t]+|[、．）] *|\.(?=\p{L}))(?=\S)/gmu;
/** One or two words in the same script. */
const PHRASE = /^[\p{sc=Latin}\p{P}]+(?: [\p{sc=Latin}\p{P}]+)?$|^[^\p{sc=Latin}\d]+$/u;
const MIN_ALTERNATE_LINES = 4;
const MAJORITY = 0.7;

/** Removes bullets, and moves line numbers to a column. Numbers that do not count up stay, as in "3. Oktober". */
export function withoutListMarks(text: string, parse: (text: string) => Sheet[]): Sheet[] {
  const lines = splitRows(text, undefined, MAX_LIST_ROWS + 1);
  const marked = (mark: RegExp): Row[] => lines.filter(({ cells }) => cells[0]!.search(mark) === 0);
  if (marked(BULLET).length > lines.length / 2) {
    const asTyped = marked(MINUS).length > 0 ? parse(text) : [];
    return [...asTyped, ...parse(text.replaceAll(BULLET, ""))];
  }

  const marks = new Map(marked(LINE_NUMBER).map(({ line, cells }) => [line, cells[0]!.match(LINE_NUMBER)![0]]));
  const numbers = Array.from(marks.values(), (mark) => Number.parseInt(mark, 10));
  const follows = numbers.map((number, index) => number === (numbers[index - 1] ?? 0) + 1);
  const steps = follows.slice(1).filter(Boolean).length;
  if (marks.size <= lines.length / 2 || (steps === 0 && follows.includes(false))) return parse(text);

  const numbered = parse(text.replaceAll(LINE_NUMBER, "")).map((sheet) => ({
    ...sheet,
    rows: sheet.rows.map(({ line, cells }) => ({ line, cells: [marks.get(line) ?? "", ...cells] })),
    excludedColumns: [0],
  }));
  // "1. Person" and "2. Person" differ only in their numbers.
  const isDistinct = new Set(numbered[0]!.rows.map(({ cells }) => cells[1])).size > marks.size / 2;
  const isCounting = isDistinct && numbers.every((number, index) => follows[index] || number === 1);
  const asTyped = parse(text).map((sheet) => ({ ...sheet, isLikely: sheet.isLikely && !isCounting }));
  return isCounting || (isDistinct && steps > numbers.length / 2)
    ? [...numbered, ...asTyped]
    : [...asTyped, ...numbered];
}

/** Among lines like "cat - gato", "dog-perro" may be a pair or one word. Offers a second sheet that reads it as a pair. */
export function withUnevenSpaces(text: string, sheet: Sheet): Sheet[] {
  const bare = SEPARATORS.find(({ mark }) => mark === sheet.name);
  const spaced = SEPARATORS.find((each) => each.mark !== sheet.name && signOf(each) === sheet.name);
  // In a CSV, a comma with a space after it is part of the text.
  if (!bare || !spaced || (sheet.separator === bare.mark && !bare.pattern)) return [sheet];

  const rows = splitRows(text, spaced, MAX_LIST_ROWS + 1).map(({ line, cells }) => ({
    line,
    cells: cells.length > 1 ? cells : (splitRows(cells[0]!, bare, 1)[0]?.cells ?? cells),
  }));
  const isSame = rows.every(({ cells }, at) => cells.length === sheet.rows[at]?.cells.length);
  return isSame ? [sheet] : [sheet, { ...sheet, rows }];
}

/** Where an empty line stands between cards, a line with no separator continues the one above it. */
export function withContinuations(sheet: Sheet): Sheet {
  const cards: Row[][] = [];
  for (const [index, row] of sheet.rows.entries()) {
    if (sheet.rows[index - 1]?.line === row.line - 1) cards.at(-1)!.push(row);
    else cards.push([row]);
  }
  const isSplit = ({ cells }: Row): boolean => cells.length > 1;
  const isCards =
    cards.filter(([first]) => isSplit(first!)).length > 1 && !cards.some((card) => card.slice(1).some(isSplit));
  // Joining rows would hide that the text was not read to its end.
  if (!isCards || sheet.rows.length > MAX_LIST_ROWS) return sheet;

  const joined = ({ line, cells }: Row, rest: Row[]): Row => ({
    line,
    cells: cells.with(-1, [cells.at(-1), ...rest.map((row) => row.cells[0])].join(" ")),
  });
  return { ...sheet, rows: cards.flatMap((card) => (isSplit(card[0]!) ? joined(card[0]!, card.slice(1)) : card)) };
}

/** If no separator fits well, adds a sheet that pairs each line with the next. It goes first if the lines alternate. */
export function alternateLines(text: string, sheets: Sheet[]): Sheet[] {
  const [{ name, rows }] = sheets as [Sheet];
  const body = rows.slice(rows.findIndex(({ cells }) => cells.length > 1));
  const isLoose = name !== "\t" && body.filter(({ cells }) => cells.length === 1).length >= body.length / 3;
  const isLabelled = name === ":" && new Set(body.map(({ cells }) => cells[0])).size === 2;
  const isPhrases = name === " " && body.every(({ cells }) => PHRASE.test(cells.join(" ").trim()));
  const lines = isLoose || isLabelled || isPhrases ? splitRows(text, undefined, 2 * (MAX_LIST_ROWS + 1)) : [];
  if (lines.length < MIN_ALTERNATE_LINES) return sheets;

  const title = lines.splice(0, lines.length % 2);
  const pairs = range(lines.length / 2).map((at) => lines.slice(2 * at, 2 * at + 2) as [Row, Row]);
  const differIn = (kind: RegExp): boolean =>
    Math.abs(pairs.reduce((sum, [a, b]) => sum + Number(kind.test(a.cells[0]!)) - Number(kind.test(b.cells[0]!)), 0)) >
    MAJORITY * pairs.length;
  const isGrouped = pairs.every(([a, b], at) => b.line === a.line + 1 && pairs[at + 1]?.[0].line !== b.line + 1);
  const isFirst = isLabelled || isGrouped || (isLoose && (isPhrases || [...KINDS_OF_TEXT, /\S\s+\S/].some(differIn)));

  const paired = pairs.map(([a, b]) => ({ line: a.line, cells: [...a.cells, ...b.cells] }));
  const sheet = { name: "\n", separator: " ", rows: [...title, ...paired], isLikely: true };
  return sheets.toSpliced(isFirst ? 0 : 1, 0, sheet);
}

/**
 * A row that is longer than most has the separator in a side. In `run,correr, huir` the space shows where.
 * In `run,correr,huir` the last cell may also be a note.
 */
export function withOverflow(sheet: Sheet): Sheet[] {
  const { rows, separator } = sheet;
  const lengths = rows.map(({ cells }) => cells.length).filter((length) => length > 1);
  const header = rows.slice(0, MAX_TITLE_ROWS).find(isHeader);
  const usual = header?.cells.length ?? lengths.toSorted((x, y) => x - y)[Math.floor(lengths.length / 4)] ?? Infinity;

  const rejoined = rows.map(({ line, cells: [...cells] }) => {
    for (let at = cells.length - 1; at > 0 && cells.length > usual && separator !== "\t"; at--) {
      if (/^ +\S/.test(cells[at]!)) cells.splice(at - 1, 2, cells[at - 1] + separator + cells[at]);
    }
    return { line, cells };
  });
  if (!rejoined.some(({ cells }) => cells.slice(usual).some((cell) => cell.trim())))
    return [{ ...sheet, rows: rejoined }];

  const joiner = separator === "\t" ? ", " : separator;
  const joined = rejoined.map(({ line, cells }) => {
    const rest = cells.slice(usual - 1).filter(Boolean);
    return { line, cells: [...cells.slice(0, usual - 1), rest.join(joiner)] };
  });
  return (separator === " " ? [joined] : [joined, rejoined]).map((each) => ({ ...sheet, rows: each }));
}
