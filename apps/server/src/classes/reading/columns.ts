import { range } from "@tilerace/engine";
import { widthOf, type Row } from "@tilerace/protocol";
import { countFilled } from "../../decks/reading/sheet.ts";
import { isNameHeading, type Heading } from "./headings.ts";
import { bareName, isCjk, isPlainName, isWholeName, mayBeName } from "./name-text.ts";

/** The columns that make one name. A name that is whole, or in its own order, is all `given`. */
export interface NameColumns {
  given: number[];
  family: number[];
  /** "Smith, John" is not turned round. */
  isAsWritten?: boolean;
}

/** One entry for each pupil in a row. */
export type Layout = NameColumns[];

export interface Proposal {
  /** The likeliest first. It is empty if no column has names. */
  layouts: Layout[];
  isSure: boolean;
}

export interface Columns {
  body: Row[];
  /** The header's cells, and what they mean. Both are empty if there is no header. */
  labels: string[];
  headings: (Heading | undefined)[];
  hidden: number[];
}

const SEX =
  /^(?:[mfwhdxмж男女남여]|male|female|boy|girl|masculin[oe]?|f[eé]minin[oe]?|femenino|hombre|mujer|männlich|weiblich|муж\S*|жен\S*|ذكر|أنثى|[男女][性生子]|[남여]자|nam|nữ|yes|no|true|false)$/i;
const VIETNAMESE = /(?:^| )(?:họ|tên|ho (?:va |dem|ten)|ten$)/i;
/** More would make too many answers. */
const MAX_CANDIDATES = 5;

export function isMostly<Item>(items: Item[], holds: (item: Item) => boolean): boolean {
  return items.filter(holds).length > items.length / 2;
}

/** Sexes are not names, and nor are a few values that repeat, such as a teacher's name on every row. */
export function isNameColumn(cells: string[]): boolean {
  const isRepeated = cells.length > 2 && new Set(cells).size <= Math.max(1, cells.length / 6);
  const isFamilyName = (cell: string): boolean => cell.length === 1 && isCjk(cell);
  return isMostly(cells, (cell) => isPlainName(cell) && !SEX.test(cell)) && (!isRepeated || cells.every(isFamilyName));
}

const whole = (...given: number[]): NameColumns => ({ given, family: [] });

/** Proposes which columns hold the names: by their headings if those tell, and otherwise by their cells. */
export function proposeLayouts(columns: Columns): Proposal {
  const { body, headings, hidden } = columns;
  const cells = range(widthOf(body)).map((column) => body.flatMap((row) => bareName(row.cells[column] ?? "") || []));
  const filled = range(cells.length).filter((column) => cells[column]!.length > 0 && !hidden.includes(column));
  const free = filled.filter((column) => !headings[column] || isNameHeading(headings[column]));
  const candidates = free.filter((column) => isNameColumn(cells[column]!));

  const named = filled.filter((column) => isNameHeading(headings[column]) && cells[column]!.some(mayBeName));
  const { layouts, isSure } = byHeadings(columns, named, cells) ?? byCells(body, candidates, free, cells);
  const [first] = layouts;
  if (!first) return { layouts, isSure };

  const [{ given, family }] = first as [NameColumns];
  const hasCommas = family.length === 0 && cells[given[0]!]!.some((cell) => /[,，،]/.test(cell));
  const others: Layout[] = [
    ...(hasCommas ? [first.map((each) => ({ ...each, isAsWritten: true }))] : []),
    ...(family.length > 0 ? [first.map((each) => ({ given: each.family, family: each.given }))] : []),
    ...candidates.slice(0, MAX_CANDIDATES).map((column) => [whole(column)]),
  ];
  return { layouts: [...layouts, ...others], isSure };
}

function byHeadings(columns: Columns, named: number[], cells: string[][]): Proposal | undefined {
  const { labels, headings } = columns;
  // A printed list may go on in a second block of columns, under the same headings.
  const starts = named.filter((column) => labels[column] === labels[named[0]!]);
  const blocks = starts.flatMap((start, at) => {
    const own = named.filter((column) => column >= start && column < (starts[at + 1] ?? Infinity));
    return nameIn(columns, own, cells) ?? [];
  });
  const [first] = blocks;
  if (!first) return undefined;
  if (blocks.length > 1) {
    const isNumbered = headings.filter((heading) => heading === "number").length >= blocks.length;
    return { layouts: [blocks, [first]], isSure: isNumbered || labels.filter((_, at) => at < starts[1]!).length > 2 };
  }

  // A heading may be merged across the two columns of a name.
  const [column, ...more] = [...first.given, ...first.family] as [number, ...number[]];
  const next = cells[column + 1] ?? [];
  if (more.length === 0 && !labels[column + 1] && next.length > cells[column]!.length / 2 && isNameColumn(next)) {
    const layouts = [[whole(column, column + 1)], [{ given: [column + 1], family: [column] }]];
    return { layouts, isSure: VIETNAMESE.test(labels[column]!) };
  }
  // Beside "Surname", a column whose heading is not known may have the given names.
  const unknown = range(cells.length).find((other) => !headings[other] && isNameColumn(cells[other]!));
  if (more.length === 0 && unknown !== undefined && ["given", "family"].includes(headings[column]!)) {
    const [given, family] = headings[column] === "given" ? [column, unknown] : [unknown, column];
    return { layouts: [[first], [{ given: [given], family: [family] }]], isSure: false };
  }
  return { layouts: [[first]], isSure: true };
}

function nameIn({ body, labels, headings }: Columns, own: number[], cells: string[][]): NameColumns | undefined {
  // Of "Forename" and "Legal forename", one may be filled in for only a few.
  const find = (heading: Heading): number | undefined =>
    own.filter((column) => headings[column] === heading).toSorted((x, y) => cells[y]!.length - cells[x]!.length)[0];
  let [name, full, given, family] = (["name", "full", "given", "family"] as const).map(find);

  const part = given ?? family;
  if (name !== undefined && (given === undefined || family === undefined)) {
    const hasPart = ({ cells: row }: Row): boolean =>
      row[name!] !== row[part!] && !!row[name!]?.includes(row[part!] || "\0");
    if (part === undefined || isMostly(body, hasPart)) full ??= name;
    else if (given === undefined) given = name;
    else family = name;
  }
  if (full !== undefined && (given === undefined || family === undefined || cells[full]!.length > cells[given]!.length))
    return whole(full);

  given ??= find("preferred");
  if (given === undefined && family === undefined) return undefined;
  const present = (...list: (number | undefined)[]): number[] => list.filter((column) => column !== undefined);
  if (own.some((column) => VIETNAMESE.test(labels[column] ?? "")))
    return whole(...present(family, find("middle"), given));
  const parts = { given: present(given, find("middle")), family: present(family, find("secondFamily")) };
  return parts.given.length > 0 ? parts : whole(...parts.family);
}

function byCells(body: Row[], candidates: number[], free: number[], cells: string[][]): Proposal {
  const isLowerCase = (column: number): boolean => cells[column]!.every((cell) => /^[a-z.]+$/.test(cell));
  const full = candidates.filter((column) => !isLowerCase(column) || candidates.every(isLowerCase));
  const [a, b, c] = full;
  if (a === undefined) {
    // Such as "Pupil 1".
    const loose = free.filter((column) =>
      isMostly(cells[column]!, (cell) => mayBeName(cell) && /\p{L}{2}/u.test(cell)),
    );
    const isRun = body.length === 1 && loose.length > 2;
    const layouts = loose.slice(0, MAX_CANDIDATES).map((column) => [whole(column)]);
    return isRun
      ? { layouts: [loose.map((column) => whole(column))], isSure: true }
      : { layouts, isSure: loose.length < 2 };
  }
  if (b === undefined) return { layouts: [[whole(a)]], isSure: true };

  const everyCell = free.filter((column) => cells[column]!.some(mayBeName)).map((column) => whole(column));
  const wide = body.filter((row) => countFilled(row) > 1);
  const hasOnlyNames = wide.every((row) => row.cells.every((cell) => !cell || mayBeName(bareName(cell))));
  const isRun = hasOnlyNames && everyCell.length > (wide.length === 1 ? 2 : 4);
  if (isRun && (wide.length === 1 || full.length === everyCell.length)) return { layouts: [everyCell], isSure: true };

  const all = (column: number, holds: (cell: string) => boolean): boolean => cells[column]!.every(holds);
  const givenFirst = [{ given: [a], family: [b] }];
  const familyFirst = [{ given: [b], family: [a] }];
  const isCapitals = (cell: string): boolean => /\p{Lu}{2}/u.test(cell) && !/\p{Ll}/u.test(cell);
  const isShort = (column: number): boolean =>
    all(column, isCjk) && isMostly(cells[column]!, ({ length }) => length === 1);
  const isFamily = (column: number, other: number): boolean =>
    (isShort(column) && !isShort(other)) ||
    (all(column, isCapitals) && !cells[other]!.some(isCapitals) && !all(other, isWholeName));
  if (c === undefined && isFamily(a, b)) return { layouts: [familyFirst], isSure: true };
  if (c === undefined && isFamily(b, a)) return { layouts: [givenFirst], isSure: true };

  const two = all(a, isCjk) ? [familyFirst, givenFirst] : [givenFirst, familyFirst];
  const three = c === undefined ? [] : [[{ given: [a, b], family: [c] }], [{ given: [b, c], family: [a] }]];
  const isWhole = (column: number): boolean =>
    isMostly(
      cells[column]!,
      (cell) => cell.includes(" ") || (isCjk(cell) && cell.length > (hasOnlyNames && c !== undefined ? 1 : 2)),
    );
  const joined = c === undefined || isWhole(c) ? [...two, ...three] : [...three, ...two];
  if (!isWhole(a)) return { layouts: [...joined, everyCell], isSure: false };
  const apart =
    hasOnlyNames && (c !== undefined || wide.length === 1) ? [everyCell, [whole(a)]] : [[whole(a)], everyCell];
  return { layouts: [...apart, ...two], isSure: false };
}
