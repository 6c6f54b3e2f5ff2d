import { refuse, type Parsed } from "@tilerace/engine";
import { LEGACY_ENCODINGS, type DeckPreview, type Table } from "@tilerace/protocol";
import { decode } from "../../encoding.ts";
import type { ListRefusal } from "../jobs.ts";
import { MOST_ROWS } from "./rows.ts";
import { tablesInText } from "./text.ts";
import { isWorkbook, tablesInWorkbook } from "./workbook.ts";

/** The tables that a file can be read as. Its content tells its kind, never its name. */
export async function readList(bytes: Buffer, chosenEncoding?: string): Promise<Parsed<DeckPreview, ListRefusal>> {
  if (isWorkbook(bytes)) {
    const tables = await tablesInWorkbook(bytes);
    return tables.ok ? previewOf(tables.value) : tables;
  }

  let decoded: ReturnType<typeof decode>;
  try {
    decoded = decode(bytes, chosenEncoding);
  } catch {
    return refuse("not-a-list");
  }
  const { text, encoding } = decoded;
  return previewOf(tablesInText(text), encoding in LEGACY_ENCODINGS ? encoding : undefined);
}

function previewOf(tables: Table[], encoding?: string): Parsed<DeckPreview, ListRefusal> {
  const isWhole = ({ rows }: Table): boolean => rows.length <= MOST_ROWS;
  return isWhole(tables[0]!)
    ? { ok: true, value: { tables: tables.filter(isWhole), encoding } }
    : refuse("too-many-pairs");
}
