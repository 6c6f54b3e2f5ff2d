// The ways in which a typed list differs from a table. Where the text leaves one open, both sheets are given.
import type { Row } from "@tilerace/protocol";
import { isHeader, KINDS_OF_TEXT } from "./header-words.ts";
import { cut } from "./separators.ts";
import { MOST_ROWS, type Sheet } from "./sheet.ts";

const BULLET = /^[ \t]*[-*•][ \t]+(?=\S)/gm;
const LINE_NUMBER = /^[ \t]*(\d{1,4})(?:[.)][ \t]+|[、．）] *|\.(?=\p{L}))(?=\S)/gmu;
const FEWEST_ALTERNATE_LINES = 4;

/** Bullets go, and line numbers become a column. Numbers that do not count up are the text's own: "3. Oktober". */
export function withoutListMarks(text: string, parse: (text: string) => Sheet[]): Sheet[] {
  const lines = cut(text, undefined, MOST_ROWS + 1);
  const marked = (mark: RegExp): Row[] => lines.filter(({ cells }) => cells[0]!.search(mark) === 0);
  if (marked(BULLET).length > lines.length / 2) return parse(text.replaceAll(BULLET, ""));

  const marks = new Map(marked(LINE_NUMBER).map(({ line, cells }) => [line, cells[0]!.match(LINE_NUMBER)![0]]));
  const numbers = Array.from(marks.values(), (mark) => Number.parseInt(mark, 10));
  const follows = numbers.map((number, index) => number === (numbers[index - 1] ?? 0) + 1);
  const steps = follows.slice(1).filter(Boolean).length;
  if (marks.size <= lines.length / 2 || (steps === 0 && follows.includes(false))) return parse(text);

  const numbered = parse(text.replaceAll(LINE_NUMBER, "")).map((sheet) => ({
    ...sheet,
    rows: sheet.rows.map(({ line, cells }) => ({ line, cells: [marks.get(line) ?? "", ...cells] })),
    notes: [0],
  }));
  if (numbers.every((number, index) => follows[index] || number === 1)) return numbered;
  return steps > numbers.length / 2 ? [...numbered, ...parse(text)] : [...parse(text), ...numbered];
}

/** Where an empty line stands between cards, a line with no separator goes on from the one above it. */
export function withContinuations(sheet: Sheet): Sheet {
  const cards: Row[][] = [];
  for (const [index, row] of sheet.rows.entries()) {
    if (sheet.rows[index - 1]?.line === row.line - 1) cards.at(-1)!.push(row);
    else cards.push([row]);
  }
  const isCut = ({ cells }: Row): boolean => cells.length > 1;
  if (cards.filter(([first]) => isCut(first!)).length < 2 || cards.some((card) => card.slice(1).some(isCut)))
    return sheet;

  const joined = ({ line, cells }: Row, rest: Row[]): Row => ({
    line,
    cells: cells.with(-1, [cells.at(-1), ...rest.map((row) => row.cells[0])].join(" ")),
  });
  return { ...sheet, rows: cards.flatMap((card) => (isCut(card[0]!) ? joined(card[0]!, card.slice(1)) : card)) };
}

/** Adds the sheet in which each line is a side, if no separator fits well. It is first if the lines look it. */
export function alternateLines(text: string, sheets: Sheet[]): Sheet[] {
  const [{ name, rows }] = sheets as [Sheet];
  const lines = cut(text, undefined, 2 * (MOST_ROWS + 1));
  const body = rows.slice(rows.findIndex(({ cells }) => cells.length > 1));
  const isLoose = body.filter(({ cells }) => cells.length === 1).length >= body.length / 3;
  const isSpaced = name === " " && lines.every(({ cells }) => cells[0]!.trim().split(/\s/).length <= 2);
  const sides = lines.slice(lines.length % 2);
  const [odd, even] = [0, 1].map((turn) => sides.filter((_, index) => index % 2 === turn)) as [Row[], Row[]];

  const shareOf = (some: Row[], kind: RegExp): number =>
    some.filter(({ cells }) => kind.test(cells[0]!.trim())).length / some.length;
  const isGrouped = odd.every(({ line }, at) => even[at]!.line === line + 1 && odd[at + 1]?.line !== line + 2);
  const looksIt =
    isGrouped || [...KINDS_OF_TEXT, /\s/].some((kind) => Math.abs(shareOf(odd, kind) - shareOf(even, kind)) > 0.7);
  if (sides.length < FEWEST_ALTERNATE_LINES || name === "\t" || !(isLoose || (isSpaced && !mixesScripts(lines))))
    return sheets;

  const pairs = odd.map(({ line, cells }, at) => ({ line, cells: [...cells, ...even[at]!.cells] }));
  const sheet = { name: "\n", separator: " ", rows: [...lines.slice(0, lines.length % 2), ...pairs], isLikely: true };
  return looksIt && (isLoose || isGrouped) ? [sheet, ...sheets] : sheets.toSpliced(1, 0, sheet);
}

function mixesScripts(lines: Row[]): boolean {
  return lines.some(({ cells }) => KINDS_OF_TEXT.filter((kind) => kind.test(cells[0]!)).length > 1);
}

/**
 * A row that is longer than most has the separator in a side. In `run,correr, huir` the space shows where.
 * In `run,correr,huir` the last cell may also be a note.
 */
export function withOverflow(sheet: Sheet): Sheet[] {
  const { rows, separator } = sheet;
  const lengths = rows.map(({ cells }) => cells.length).filter((length) => length > 1);
  const header = rows.find(({ cells }) => cells.length > 1 && isHeader({ line: 0, cells }));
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
  const joined = rejoined.map(({ line, cells }) => ({
    line,
    cells: [
      ...cells.slice(0, usual - 1),
      cells
        .slice(usual - 1)
        .filter(Boolean)
        .join(joiner),
    ],
  }));
  return (separator === " " ? [joined] : [joined, rejoined]).map((each) => ({ ...sheet, rows: each }));
}
