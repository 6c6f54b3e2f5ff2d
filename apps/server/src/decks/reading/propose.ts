import { range } from "@tilerace/engine";
import {
  DECK_LANGUAGES,
  MAX_DECK_NAME_LENGTH,
  normalizeText,
  widthOf,
  type Row,
  type Start,
  type Table,
} from "@tilerace/protocol";
import { headingOf, isHeader, KINDS_OF_TEXT, PARTS_OF_SPEECH, type Role } from "./header-words.ts";
import { countFilled, MAX_TITLE_ROWS, normalizeRows, type Sheet } from "./sheet.ts";

/** How many columns the user may choose from. Six columns make fifteen answers, so more than four need a tie. */
const CANDIDATES = { usual: 4, max: 6 };
/** A column with fewer rows is not judged by its content. */
const MIN_ROWS_TO_JUDGE = 4;
const COMMENT = /^(?:#+|\/\/) /;
const CAPITAL = /^\p{Lu}/u;
const NAME = /^[\p{L}\p{M} ()（）_/.#]+\d?$/u;
const NUMBER = /^[#(]?\d[\d.,]*[.)、]?$/;
const PHONETIC = /^(?:[英美]|\w+\.)?\s*[[/].+[\]/]$/;
const LABEL = new RegExp(String.raw`^(?:(?:${PARTS_OF_SPEECH})\b[. ,/&]*|noun|verb|adjective|adverb){1,4}$`, "i");

type Kind = Role | "text" | "value" | "sparse" | "excluded" | "empty";

/** The two best-ranked columns are the sides. If the second and third ranks have the same integer part, the user is asked. */
const RANKS: Record<Kind, number> = {
  front: 3.2,
  back: 3.2,
  side: 3.1,
  text: 3,
  detail: 2.1,
  value: 2,
  number: 1.3,
  note: 1.2,
  sparse: 1.1,
  excluded: 1,
  empty: 0,
};

/** Proposes where a sheet's pairs begin and which two columns they are in, and says which of those is in doubt. */
export function proposeTable(sheet: Sheet): Table {
  const { name, excludedColumns = [] } = sheet;
  const rows = normalizeRows(sheet.rows);
  const { starts, start, isSure } = startsOf({ ...sheet, rows }, isFirstSetApart(sheet.rows));
  const body = rows.slice(start.first).filter((row) => !row.skip && countFilled(row) > 1);
  const headings = range(widthOf(rows)).map((column) => headingOf(rows[start.header ?? -1]?.cells[column] ?? ""));
  const kinds = headings.map(({ role }, column) => {
    const kind = kindOf(body, column, role);
    return excludedColumns.includes(column) && kind !== "empty" ? "excluded" : kind;
  });

  const ranked = range(kinds.length).toSorted((x, y) => RANKS[kinds[y]!] - RANKS[kinds[x]!]);
  const [left, right] = ranked.slice(0, 2).toSorted((x, y) => x - y) as [number, number];
  const [first, second, third = "empty"] = ranked.map((column) => kinds[column]!);
  // Columns named "Word" and "Meaning" beat an unnamed one without a question.
  const isNamed = RANKS[second!] === RANKS.back && first !== second && third === "text";
  const mayBeSide = (kind: Kind): boolean => kind !== "empty" && RANKS[kind] >= Math.floor(RANKS[second!]);
  const isTied = mayBeSide(third) && !isNamed;
  const offered = Math.min(Math.max(kinds.filter(mayBeSide).length, CANDIDATES.usual), CANDIDATES.max);
  return {
    name,
    rows,
    ...start,
    columns: kinds[left] === "back" && kinds[right] === "front" ? { a: right, b: left } : { a: left, b: right },
    starts,
    candidates: ranked.filter((column) => kinds[column] !== "empty").slice(0, offered),
    languages: headings.map(({ language }) => language ?? null),
    doubts: [...(isSure ? [] : ["header" as const]), ...(isTied ? ["columns" as const] : [])],
  };
}

/** Numbers, blanks and a few repeated labels are not a side, unless the column's name says that they are. */
function kindOf(body: Row[], column: number, named: Role | undefined): Kind {
  const cells = body.flatMap((row) => (row.faults?.[column] === "unreadable" ? [] : row.cells[column] || []));
  const mostAre = (kind: RegExp): boolean => cells.filter((cell) => kind.test(cell)).length > cells.length / 2;
  if (cells.length === 0) return "empty";
  if (cells.length < body.length / 2) return named && RANKS[named] > RANKS.text ? "detail" : "sparse";
  if (named) return named;
  if (mostAre(NUMBER)) return column === 0 && Number.parseInt(cells[0]!, 10) === 1 ? "number" : "value";
  if (mostAre(LABEL) || new Set(cells).size <= Math.max(cells.length / 3, Math.min(1, cells.length - 1))) return "note";
  return mostAre(PHONETIC) ? "detail" : "text";
}

/** The pairs begin at the first row that could be one, or after a row that may name the columns or the list. */
function startsOf(sheet: Sheet, isSetApart: boolean): { starts: Start[]; start: Start; isSure: boolean } {
  const { rows, name, headerLine } = sheet;
  const isListed = (row: Row): boolean => !row.skip && countFilled(row) > 1 && !COMMENT.test(row.cells[0]!);
  const top = Math.max(0, rows.findIndex(isListed));
  const named = rows
    .slice(0, top + MAX_TITLE_ROWS)
    .findIndex((row) => (headerLine ? row.line === headerLine : isListed(row) && isHeader(row)));
  const at = named >= 0 ? named : top;
  const [cells, below] = [rows[at]?.cells ?? [], rows.slice(at + 1).filter(isListed)];
  const filled = cells.filter(Boolean);
  const [isCapitalised, isOtherKind] = differencesOf(cells, below);

  function choose(isSkipped: boolean, isSure: boolean, isTitle = false): ReturnType<typeof startsOf> {
    const starts = [startAt(sheet, top), startAt(sheet, at + 1, isTitle ? undefined : at)];
    return { starts, start: starts[Number(isSkipped)]!, isSure };
  }

  if (named >= 0) {
    const isTitle = (row: Row): boolean =>
      !isListed(row) || countFilled(row) < filled.length || /[:：]$/.test(row.cells[0]!);
    const isSure = rows.slice(0, named).every(isTitle);
    return choose(isSure || isCapitalised || isOtherKind, isSure);
  }
  // A cell such as "Unit 1" may be a note on a pair, so it does not suggest a header.
  const hasHeading = filled.some((cell) => (headingOf(cell).role ?? "note") !== "note");
  const hasCodes = new Set(filled.filter((cell) => DECK_LANGUAGES.includes(cell.toLowerCase()))).size > 1;
  if (isOtherKind || hasCodes || (hasHeading && (isCapitalised || filled.length > 2))) return choose(true, false);
  if (isSetApart && at === 0 && below[0] === rows[1]) return choose(name === "-" || name === ":", false, true);
  return choose(false, !hasHeading && !(isCapitalised && below.length >= MIN_ROWS_TO_JUDGE));
}

/** Whether only this row is capitalised, and whether it has words above a column of digits or another script. */
function differencesOf(cells: string[], below: Row[]): [boolean, boolean] {
  const columns = cells.flatMap((top, at) => (top ? { top, others: below.flatMap((row) => row.cells[at] || []) } : []));
  const isOtherKind = ({ top, others }: (typeof columns)[number]): boolean =>
    others.length >= MIN_ROWS_TO_JUDGE &&
    KINDS_OF_TEXT.some((kind) => !kind.test(top) && others.every((each) => kind.test(each)));
  return [
    columns.every(({ top, others }) => CAPITAL.test(top) && !others.some((each) => CAPITAL.test(each))),
    columns.every(({ top }) => NAME.test(top)) && columns.some(isOtherKind),
  ];
}

/** An empty line follows the first row, and not the second. A row of several lines still has its line breaks here. */
function isFirstSetApart(rows: Row[]): boolean {
  const [first, second, third] = rows.filter(({ cells }) => cells.some((cell) => cell.trim()));
  const lineAfter = ({ line, cells }: Row): number => line + cells.join("").split("\n").length;
  return third !== undefined && second!.line > lineAfter(first!) && third.line <= lineAfter(second!);
}

function startAt({ rows, separator }: Sheet, first: number, header?: number): Start {
  const above = rows.slice(0, header ?? first).find(({ skip }) => !skip);
  const joined = above?.cells.filter(Boolean).join(separator.replace(/^[,;]$/, "$& ")) ?? "";
  const title = normalizeText(joined).replace(COMMENT, "");
  return { first, header, title: title && title.length <= MAX_DECK_NAME_LENGTH ? title : undefined };
}
