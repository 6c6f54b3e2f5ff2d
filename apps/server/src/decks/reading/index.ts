import { refuse, type Parsed } from "@tilerace/engine";
import { importTable, type DeckPreview, type Doubt, type Table } from "@tilerace/protocol";
import { decode, isCertain, samplesOf, type Decoded } from "../../encoding.ts";
import { exportedTable } from "../export.ts";
import type { ListRefusal } from "../jobs.ts";
import { withAnkiSyntax } from "./anki.ts";
import { proposeTable } from "./propose.ts";
import { MAX_LIST_ROWS, type Sheet } from "./sheet.ts";
import { parseText } from "./text.ts";

const ZIP_SIGNATURE = "PK\x03\x04";

export interface ListOptions {
  encoding?: string;
  /** The user's language tags, the preferred one first. Invalid tags are ignored. */
  languages?: string[];
}

/**
 * Parses a file into sheets, and proposes a table of pairs for each. The protocol's `questionsAbout` then turns the doubts
 * into questions. The file type is detected from the content, never from the name.
 */
export async function readList(bytes: Buffer, options: ListOptions = {}): Promise<Parsed<DeckPreview, ListRefusal>> {
  const locales = (options.languages ?? []).flatMap(localeOf);
  if (bytes.toString("latin1", 0, ZIP_SIGNATURE.length) === ZIP_SIGNATURE) {
    const { parseWorkbook } = await import("./workbook.ts");
    const sheets = await parseWorkbook(bytes, locales);
    return sheets.ok ? previewOf(sheets.value, []) : sheets;
  }

  let decoded: Decoded;
  try {
    decoded = decode(bytes, options.encoding, locales);
  } catch {
    return refuse("not-a-list");
  }
  const { text, legacy: encoding } = decoded;
  const isGuess = encoding && !options.encoding && !isCertain(encoding, locales);
  const preview = previewOf(parseText(text), isGuess ? ["encoding"] : []);
  if (!preview.ok || !encoding) return preview;
  return { ok: true, value: { ...preview.value, encoding, samples: samplesOf(bytes, encoding, locales) } };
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

function localeOf(tag: string): Intl.Locale[] {
  try {
    return [new Intl.Locale(tag)];
  } catch {
    return [];
  }
}
