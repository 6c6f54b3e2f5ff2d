import { PupilName, type NameSkipReason, type Row } from "@tilerace/protocol";
import { countFilled } from "../../decks/reading/sheet.ts";
import { isMostly, type Columns, type Layout, type NameColumns } from "./columns.ts";
import { headerScore } from "./headings.ts";
import { areJapanese, bareName, isPlainName, joinName, mayBeName, partsOf, type NameParts } from "./name-text.ts";
import { textOf } from "./start.ts";
import { hasAny, wordingOf } from "./words.ts";

/** A pupil's name, or a row or a cell that gives none. */
export interface Entry {
  row: Row;
  text: string;
  reason?: NameSkipReason;
}

/** Values of a role or a status, as Teams and OneRoster write them. */
const NOT_A_PUPIL = /^(?:organi[sz]er|owner|administrator|aide|proctor|relative|tobedeleted|withdrawn)$/i;
/** Canvas adds one to every course. */
const TEST_STUDENT = "Test Student";
const PAGE_OR_COUNT = /^(?:page|página|seite|стр\S*|trang|صفحة) \d|^第 ?\d+ ?[页頁]|^[共計计총] ?\d|^\d+ ?[人名명]$/i;

/** Reads the rows below the header. Each gives at least one entry. */
export function entriesOf(columns: Columns, layout: Layout): Entry[] {
  const { body, labels, headings } = columns;
  const isJapanese = areJapanese(body.flatMap((row) => layout.map((each) => partsIn(row, each))));
  const named = body.map((row) => ({
    row,
    names: layout.map((each) => joinName(partsIn(row, each), isJapanese)),
  }));
  const arePlain = isMostly(named.flatMap(({ names }) => names).filter(Boolean), isPlainName);

  // A report may go on with a table of something else, as a Teams attendance report does.
  const isHeader = (row: Row): boolean =>
    labels.length > 0 && headerScore(row) >= Math.min(2, labels.filter(Boolean).length);
  const headers = new Set(body.filter(isHeader));
  const next = body.findIndex(
    (row, at) => at > 0 && headers.has(row) && countFilled(row) > 1 && textOf(row) !== labels.filter(Boolean).join(" "),
  );
  const end = next < 0 ? body.length : next - Number(countFilled(body[next - 1]!) === 1);

  function rowReason(row: Row, at: number): NameSkipReason | undefined {
    if (row.skip) return "hidden";
    if (at >= end) return "footer";
    if (headers.has(row)) return "header";
    const roles = row.cells.filter((_, column) => headings[column] === "role");
    if (roles.some((role) => NOT_A_PUPIL.test(role) || hasAny(wordingOf(role), "adult"))) return "not-a-pupil";
    // "Teacher: | Ms Lee" has its label in a column before the names.
    const column = row.cells.findIndex(Boolean);
    const isBefore = layout.every(({ given, family }) => column < Math.min(...given, ...family));
    const label = wordingOf(isBefore ? row.cells[column]! : "");
    const isLabel = label.isKnown && hasAny(label, "summary", "adult") && headings[column] !== "group";
    return isLabel && !body[0]!.cells[column]?.includes(row.cells[column]!) ? "footer" : undefined;
  }

  function nameReason(name: string, row: Row, { given, family }: NameColumns): NameSkipReason | undefined {
    const faults = [...given, ...family].map((column) => row.faults?.[column]);
    if (faults.includes("struck")) return "struck";
    if (faults.some(Boolean)) return "no-name";
    if (name === TEST_STUDENT) return "not-a-pupil";
    if (isRemark(name, arePlain) || (countFilled(row) === 1 && PAGE_OR_COUNT.test(textOf(row)))) return "footer";
    if (!mayBeName(name)) return "no-name";
    return PupilName.safeParse(name).success ? undefined : "too-long";
  }

  const entries = named.flatMap(({ row, names }, at): (Entry & { block: number })[] => {
    const reason = rowReason(row, at) ?? (names.some(Boolean) ? undefined : "no-name");
    if (reason) return [{ row, text: textOf(row), reason, block: 0 }];
    return names.flatMap((name, block) => {
      const fault = name ? nameReason(name, row, layout[block]!) : undefined;
      return name ? { row, text: fault && layout.length === 1 ? textOf(row) : name, reason: fault, block } : [];
    });
  });
  // Blocks under headings are read down, and names with none are read across.
  return labels.length > 0 ? entries.toSorted((x, y) => x.block - y.block) : entries;
}

function partsIn({ cells }: Row, { given, family, isAsWritten }: NameColumns): NameParts {
  const read = (columns: number[]): string =>
    columns.flatMap((column) => bareName(cells[column] ?? "") || []).join(" ");
  const parts = { given: read(given), family: read(family) };
  return parts.family || isAsWritten ? parts : partsOf(parts.given);
}

/** A total, a date, a signature or a subheading. One such word among others, as in "Date Masamune", is not enough. */
function isRemark(text: string, amongPlainNames: boolean): boolean {
  if (isPlainName(text) || !amongPlainNames) {
    const wording = wordingOf(text);
    const isLabel =
      hasAny(wording, "summary", "adult") || (amongPlainNames && text.endsWith("s") && hasAny(wording, "pupil"));
    return (
      (wording.isKnown && isLabel && !hasAny(wording, "family")) ||
      /^(?:printed|generated|exported) (?:by|on|from) |^(?:group|table|team) \p{L}$|\(teacher\)$|^tổng$/iu.test(text)
    );
  }
  return /[:：]/.test(text) || hasAny(wordingOf(text), "summary", "adult", "pupil", "group", "title", "detail");
}
