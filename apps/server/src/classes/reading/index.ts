import { refuse, type Parsed } from "@tilerace/engine";
import type { NamesChoices, NamesPreview } from "@tilerace/protocol";
import type { ListRefusal } from "../../decks/jobs.ts";
import { parseFile } from "../../decks/reading/file.ts";
import { splitRows } from "../../decks/reading/separators.ts";
import { MAX_LIST_ROWS, normalizeRows } from "../../decks/reading/sheet.ts";

export async function readNames(
  bytes: Buffer,
  choices: NamesChoices,
  languages: string[],
): Promise<Parsed<NamesPreview, ListRefusal | "too-many-pupils">> {
  const file = await parseFile(bytes, { encoding: choices.encoding, languages }, (text) => [
    { name: "", separator: " ", isLikely: true, rows: splitRows(text, undefined, MAX_LIST_ROWS + 1) },
  ]);
  if (!file.ok) return file;
  const rows = normalizeRows(file.value.sheets[0]!.rows);
  if (rows.length > MAX_LIST_ROWS) return refuse("too-many-pupils");
  return {
    ok: true,
    value: { names: rows.map(({ cells }) => cells.join(" ")), skipped: [], unused: [], questions: [] },
  };
}
