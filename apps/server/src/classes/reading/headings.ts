import type { Row } from "@tilerace/protocol";
import { countFilled } from "../../decks/reading/sheet.ts";
import { hasAny, wordingOf } from "./words.ts";

const NAME_PARTS = ["name", "full", "given", "middle", "family", "secondFamily"] as const;

/** What a column holds, by its heading. `other` is known to be no part of a pupil's name. */
export type Heading = (typeof NAME_PARTS)[number] | "preferred" | "group" | "role" | "number" | "adult" | "other";

/** People have these as names too, so one alone does not make a header. */
const ALSO_NAMES = /^(?:h[oọồổ]a?|t[eê]n|last|child|given|mi|[名姓氏성])$/i;
/** As in "First Name [Required]". */
const NOTE = /[([（][^()[\]（）]*[)\]）]$/;
/** A report may have this many lines above its header. */
const MAX_TITLE_ROWS = 30;

export function headingOf(cell: string): Heading | undefined {
  const wording = wordingOf(cell);
  const { tags, isKnown } = wording;
  if (tags.has("adult")) return "adult";
  if (tags.has("detail")) return "other";
  if (tags.has("number")) return isKnown && !tags.has("pupil") ? "number" : undefined;
  if (!isKnown) return NOTE.test(cell) ? headingOf(cell.replace(NOTE, "")) : undefined;
  // "Group 2" is a value.
  if (tags.has("group")) return /\d/.test(cell) ? undefined : "group";
  if (tags.has("role")) return "role";
  if (hasAny(wording, "title", "summary")) return undefined;
  if (tags.has("preferred")) return hasAny(wording, "family", "middle") ? "other" : "preferred";

  const parts = NAME_PARTS.filter((part) => tags.has(part));
  if (parts.length === 0) return /\d/.test(cell) ? undefined : "full";
  return parts.length > 1 ? "full" : parts[0];
}

export function isNameHeading(heading: Heading | undefined): boolean {
  return heading === "preferred" || NAME_PARTS.some((part) => part === heading);
}

/** How many cells are known headings, or 0 if none is of a name. */
export function headerScore({ cells }: Row): number {
  const headings = cells.map((cell) => (cell.includes("@") ? undefined : headingOf(cell)));
  const names = cells.filter((_, column) => isNameHeading(headings[column]));
  const known = headings.filter(Boolean).length;
  const mayBePupil = new Set(names).size < 2 && names.every((cell) => ALSO_NAMES.test(cell));
  const isLabel = known === 1 && /[:：]$/.test(names[0] ?? "");
  return names.length === 0 || mayBePupil || isLabel ? 0 : known;
}

/** The index of the row that names the columns, or -1. Of a header of two rows, it is the lower. */
export function findHeader(rows: Row[]): number {
  const scores = rows.slice(0, MAX_TITLE_ROWS).map(headerScore);
  // "Students: 28" is a line about the list.
  const isLabel = ({ cells }: Row): boolean => /^[^,]+,\d+$/.test(cells.filter(Boolean).join());
  const wide = scores.findIndex((score) => score > 1);
  const at = wide >= 0 ? wide : scores.findIndex((score, index) => score > 0 && !isLabel(rows[index]!));
  return at >= 0 && scores[at + 1]! >= scores[at]! && countFilled(rows[at + 1]!) >= countFilled(rows[at]!)
    ? at + 1
    : at;
}

/** In a header of two rows, "Parent" may span the "First name" and "Last name" below it. */
export function headingsAt(rows: Row[], header: number): (Heading | undefined)[] {
  const above = rows[header - 1];
  const spans = above && headerScore(above) > 1 ? above.cells : [];
  const { cells } = rows[header]!;
  return Array.from({ length: Math.max(cells.length, spans.length) }, (_, column) => {
    const span = spans.slice(0, column + 1).findLast(Boolean) ?? "";
    if (headingOf(span) === "adult") return "adult";
    // Beside 名前, Japanese 名字 is the family name. In Chinese it is the given name, or the whole.
    if (cells[column] === "名字" && cells.includes("名前")) return "family";
    return headingOf(cells[column] || spans[column] || "");
  });
}
