import { refuse, type Parsed } from "@tilerace/engine";
import { importTable, type DeckPreview, type Doubt, type Table } from "@tilerace/protocol";
import { exportedTable } from "../export.ts";
import type { ListRefusal } from "../jobs.ts";
import { withAnkiSyntax } from "./anki.ts";
import { parseFile, type ListOptions } from "./file.ts";
import { proposeTable } from "./propose.ts";
import { MAX_LIST_ROWS, type Sheet } from "./sheet.ts";
import { parseText } from "./text.ts";

export type { ListOptions };

/**
 * Parses a file into sheets, and proposes a table of pairs for each. The protocol's `questionsAbout` then turns the doubts
 * into questions.
 */
export async function readList(bytes: Buffer, options: ListOptions = {}): Promise<Parsed<DeckPreview, ListRefusal>> {
  const file = await parseFile(bytes, options, parseText);
  if (!file.ok) return file;
  const { sheets, isEncodingGuessed, ...encoding } = file.value;
  const preview = previewOf(sheets, isEncodingGuessed ? ["encoding"] : []);
  return preview.ok ? { ok: true, value: { ...preview.value, ...encoding } } : preview;
}

function previewOf(sheets: Sheet[], doubts: Doubt[]): Parsed<DeckPreview, ListRefusal> {
  const [tables, fingerprints]: [Table[], Set<string>] = [[], new Set()];
  let likely = 0;
  for (const sheet of sheets) {
    const table = exportedTable(sheet) ?? proposeTable(withAnkiSyntax(sheet));
    if (tables.length === 0 && table.rows.length > MAX_LIST_ROWS) return refuse("too-many-pairs");
    const fingerprint = sheets.length > 1 ? fingerprintOf(table) : "";
    if (fingerprints.has(fingerprint)) continue;
    fingerprints.add(fingerprint);
    tables.push(table);
    if (sheet.isLikely) likely++;
  }
  const shared = likely > 1 ? [...doubts, "table" as const] : doubts;
  return { ok: true, value: { tables: tables.map((table) => ({ ...table, doubts: [...shared, ...table.doubts] })) } };
}

/** Tables with the same fingerprint give the same pairs, so only the first is offered. */
function fingerprintOf(table: Table): string {
  return JSON.stringify(table.doubts.includes("columns") ? table.rows.slice(table.first) : importTable(table).pairs);
}
