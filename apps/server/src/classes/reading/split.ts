import type { Row } from "@tilerace/protocol";
import { splitRows, type Separator } from "../../decks/reading/separators.ts";
import { countFilled, MAX_COLUMNS, MAX_LIST_ROWS, normalizeRows, type Sheet } from "../../decks/reading/sheet.ts";
import { declaredSeparators } from "../../decks/reading/text.ts";
import { isNameColumn, isMostly } from "./columns.ts";
import { findHeader, headerScore } from "./headings.ts";
import { bareName, CJK, isPlainName, isSuffix, isWholeName, mayBeName } from "./name-text.ts";
import { wordingOf } from "./words.ts";

/** An id, a date, a form such as "7B", or an e-mail address. The 2 of "Emma 2" is none. */
const DATUM = String.raw`(?:\d{4}|\d+[\p{L}/.-]|\p{L}+\d|[^\s@<(]{1,64}@)`;
const SPACES = [
  String.raw`(?<!(?<!\p{sc=Han})\p{sc=Han}\s*)\s{2,}`,
  String.raw`\s+(?=${DATUM}|(?:[男女남여]|性[别別]|姓名|氏名)(?:\s|$))`,
  String.raw`(?<=[\d男女])\s+`,
];
/** "张三 李四 王五" */
const CJK_NAMES = new RegExp(String.raw`^(?:${CJK}{2,4}[ \u3000]+){2,}${CJK}{2,4}[ \u3000]*$`, "gmu");

/** The first that fits is taken. */
const SEPARATORS: Separator[] = [
  ...["\t", ";", "|", "；", "؛", "、", ",", "，", "،"].map((mark) => ({ mark, weight: 1 })),
  { mark: " - ", weight: 1, pattern: /(?<=\p{L}\.?)\s+[-–—]\s+/u },
  { mark: " ", weight: 1, pattern: new RegExp(`(?=\\s)(?:${SPACES.join("|")})`, "u") },
];
/** Cutting at a sign that is not there still takes the quotes off. */
const NONE: Separator = { mark: "\0", weight: 1 };
const COMMAS = [",", "，", "،"];
const SAMPLE_ROWS = 100;
/** "7B: Ann, Bo, Cy" */
const LABELLED_LINE = /^([^\n,;:：\t"]{1,60}[:：]) ?(?=[^\n]+[,，、;][^\n]+[,，、;][^\n]+\s*$)/;
const LAST_AND = / (?:and|&|et|und|и|và) /;

/** The ways to cut a text into cells, the likeliest first. */
export function splitNames(whole: string): Sheet[] {
  const [declared] = declaredSeparators(whole.split("\n", 1)[0]!);
  if (declared) return [sheetOf(declared.mark, cut(whole.replace(/.*/, ""), declared))];

  const text = whole.replaceAll(CJK_NAMES, (line) =>
    wordingOf(line).isKnown ? line : line.trim().replaceAll(/\s+/g, "、"),
  );
  const lines = sheetOf("", cut(text, NONE));
  const separator = separatorOf(text);
  if (!separator) return [lines];

  const [, label] = LABELLED_LINE.exec(text) ?? [];
  const above = label ? [{ line: 1, cells: [label] }] : [];
  const rows = [...above, ...cut(text.slice(label?.length), separator)];
  const table = sheetOf(separator.mark, rows);
  const split = table.rows.filter((row) => countFilled(row) > 1);
  const isSentence = ({ cells }: Row): boolean => /^\p{Ll}.* .* .*[.!?]$/u.test(cells.at(-1)!) && !/\d/.test(cells[0]!);
  if (COMMAS.includes(separator.mark) && findHeader(split) < 0 && isMostly(split, isSentence)) return [lines];
  // A row holds only so many cells, so a longer run of names gets a line for each.
  const isLongRun = ({ cells }: Row): boolean =>
    cells.length > MAX_COLUMNS && cells.slice(0, MAX_COLUMNS).every(mayBeName);
  if (!separator.pattern && findHeader(split) < 0 && split.some(isLongRun))
    return [
      sheetOf(separator.mark, [...above, ...cut(text.slice(label?.length).replaceAll(separator.mark, "\n"), NONE)]),
    ];
  if (split.length === 1 && split[0]!.cells.length > 2) split[0]!.cells.push(...split[0]!.cells.pop()!.split(LAST_AND));
  if (!COMMAS.includes(separator.mark) || !isLastFirst(table, rows)) return [table, { ...lines, isLikely: false }];

  // "García López, Ana María" is one pupil, and "Ann Lee, Bo Chen" is two.
  const areWhole = isMostly(split, ({ cells }) => cells.map(bareName).every(isWholeName));
  if (split.length === 1 && table.rows.length === 1) return areWhole ? [table, lines] : [lines, table];
  return [lines, { ...table, isLikely: areWhole }];
}

function sheetOf(mark: string, rows: Row[]): Sheet {
  return { name: mark.trim(), separator: mark, rows: normalizeRows(rows), isLikely: true };
}

function cut(text: string, separator: Separator, maxRows = MAX_LIST_ROWS + 1): Row[] {
  const rows = splitRows(text, separator, maxRows);
  if (separator.mark !== ",") return rows;
  // In `7,Smith, John,7B` only the name's own comma has a space after it.
  const isSpaced = (cell: string): boolean => /^ +\S/.test(cell);
  const isBare = ({ cells }: Row): boolean => cells.slice(1).some((cell) => cell && !isSpaced(cell));
  const top = normalizeRows(rows.slice(0, SAMPLE_ROWS));
  const width = top[findHeader(top)]?.cells.length ?? 0;
  return rows.map((row) => {
    const cells = [...row.cells];
    for (let at = cells.length - 1; at > 0 && cells.length > width && isBare(row); at--) {
      const joined = `${cells[at - 1]},${cells[at]}`;
      if (isSpaced(cells[at]!) && isPlainName(joined)) cells.splice(at - 1, 2, joined);
    }
    return { ...row, cells };
  });
}

function separatorOf(text: string): Separator | undefined {
  const samples = SEPARATORS.map((separator) => ({
    separator,
    rows: normalizeRows(splitRows(text, separator, SAMPLE_ROWS)),
  }));
  const isSplit = ({ cells }: Row): boolean => cells.length > 1;
  const hasHeader = (rows: Row[]): boolean => {
    const at = findHeader(rows);
    return at >= 0 && countFilled(rows[at]!) > 1 && (at === rows.length - 1 || rows.slice(at + 1).some(isSplit));
  };
  // One long line of names outweighs the titles above it.
  const fits = (rows: Row[], { pattern }: Separator): boolean => {
    const split = rows.filter(isSplit);
    const isRun = !pattern && split.some(({ cells }) => cells.length > 2 && cells.length >= rows.length);
    return split.length > rows.length / 2 || isRun || (!pattern && split.length > 1 && split.length >= rows.length / 3);
  };
  const headed = samples.find(
    ({ rows, separator }) =>
      !separator.pattern &&
      hasHeader(rows) &&
      countFilled(rows[findHeader(rows)]!) > 2 &&
      rows[findHeader(rows)]!.cells.every((cell) => !/[;|]/.test(cell)),
  );
  return (headed ?? samples.find(({ rows, separator }) => hasHeader(rows) || fits(rows, separator)))?.separator;
}

/** Whether the commas are those of "Smith, John", one name to a line. */
function isLastFirst({ rows }: Sheet, raw: Row[]): boolean {
  const header = rows[findHeader(rows)];
  if (header?.cells.length === 2 && /\([^)]*$/.test(header.cells[0]!)) return true;
  if (header) return countFilled(header) === 1 && header.cells.length === 1 && headerScore(header) > 0;
  const split = raw.filter(({ cells }) => cells[1]?.trim());
  const pieces = split.map(({ cells }) =>
    cells.map((cell) => bareName(cell.trim())).filter((cell) => cell && !isSuffix(cell)),
  );
  return (
    isMostly(split, ({ cells }) => cells[1]!.startsWith(" ")) &&
    isMostly(pieces, ({ length }) => length <= 2) &&
    [0, 1].every((column) => isNameColumn(pieces.flatMap((cells) => cells[column] ?? [])))
  );
}
