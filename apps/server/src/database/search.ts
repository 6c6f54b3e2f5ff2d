import { range } from "@tilerace/engine";
import { sql, type RawBuilder, type SqlBool } from "kysely";

// SQLite's lower() knows only A to Z, and PostgreSQL's depends on the database's locale. So neither is used.

/** No letter past this has cases. */
const LAST_CASED = 0x1_e9_43;
/** A search with more different letters than this is longer than any name. */
const MAX_LETTERS = 64;

let casedLetters: [letter: string, folded: string][] | undefined;

/** Texts that differ only in case are the same after this, letter for letter. */
export function foldCase(text: string): string {
  return Array.from(text.normalize(), (letter) => {
    const upper = letter.toUpperCase();
    // "ß" is "SS" in capitals, and "İ" is an "i" and a dot in small letters.
    return Array.from((upper.length === letter.length ? upper : letter).toLowerCase())[0];
  }).join("");
}

/** Whether a column holds this text, in any case. */
export function containsText(column: string, text: string): RawBuilder<SqlBool> {
  const wanted = foldCase(text);
  const letters = new Set(wanted);
  if (letters.size > MAX_LETTERS) return sql`false`;

  let folded = sql.ref(column);
  for (const letter of letters)
    for (const other of otherCasesOf(letter)) folded = sql`replace(${folded}, ${other}, ${letter})`;
  return sql`${folded} like ${`%${wanted.replaceAll(/[!%_]/g, "!$&")}%`} escape '!'`;
}

function otherCasesOf(letter: string): string[] {
  casedLetters ??= range(LAST_CASED + 1)
    .map((point) => String.fromCodePoint(point))
    .filter((each) => /\p{Changes_When_Casemapped}/u.test(each))
    .map((each) => [each, foldCase(each)]);
  return casedLetters.flatMap(([each, folded]) => (folded === letter && each !== letter ? [each] : []));
}
