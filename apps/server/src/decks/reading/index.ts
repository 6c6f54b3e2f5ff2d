import { refuse, type Parsed } from "@tilerace/engine";
import type { DeckPreview, Table } from "@tilerace/protocol";
import { decode, type Decoded } from "../../encoding.ts";
import type { ListRefusal } from "../jobs.ts";
import { MOST_ROWS } from "./rows.ts";
import { tablesInText } from "./text.ts";

const ZIP_MARK = "PK\x03\x04";

/** The tables that a file can be read as. Its content tells its kind, never its name. */
export async function readList(bytes: Buffer, chosenEncoding?: string): Promise<Parsed<DeckPreview, ListRefusal>> {
  if (bytes.toString("latin1", 0, ZIP_MARK.length) === ZIP_MARK) {
    const { tablesInWorkbook } = await import("./workbook.ts");
    const tables = await tablesInWorkbook(bytes);
    return tables.ok ? previewOf(tables.value) : tables;
  }

  let decoded: Decoded;
  try {
    decoded = decode(bytes, chosenEncoding);
  } catch {
    return refuse("not-a-list");
  }
  return previewOf(tablesInText(decoded.text), decoded.legacy);
}

function previewOf(tables: Table[], encoding?: string): Parsed<DeckPreview, ListRefusal> {
  const isWhole = ({ rows }: Table): boolean => rows.length <= MOST_ROWS;
  return isWhole(tables[0]!)
    ? { ok: true, value: { tables: tables.filter(isWhole), encoding } }
    : refuse("too-many-pairs");
}
