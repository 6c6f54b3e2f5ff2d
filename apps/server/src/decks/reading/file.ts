import { refuse, type Parsed } from "@tilerace/engine";
import type { DeckPreview } from "@tilerace/protocol";
import { decode, isCertain, samplesOf, type Decoded } from "../../encoding.ts";
import type { ListRefusal } from "../jobs.ts";
import type { Sheet } from "./sheet.ts";

const ZIP_SIGNATURE = "PK\x03\x04";

export interface ListOptions {
  encoding?: string;
  /** The user's language tags, the preferred one first. Invalid tags are ignored. */
  languages?: string[];
}

export interface ParsedFile extends Pick<DeckPreview, "encoding" | "samples"> {
  sheets: Sheet[];
  isEncodingGuessed?: boolean;
}

/** Parses a workbook, or decodes a text and has `split` cut it. The type is detected from the content, never from the name. */
export async function parseFile(
  bytes: Buffer,
  options: ListOptions,
  split: (text: string) => Sheet[],
): Promise<Parsed<ParsedFile, ListRefusal>> {
  const locales = (options.languages ?? []).flatMap(localeOf);
  if (bytes.toString("latin1", 0, ZIP_SIGNATURE.length) === ZIP_SIGNATURE) {
    const { parseWorkbook } = await import("./workbook.ts");
    const sheets = await parseWorkbook(bytes, locales);
    return sheets.ok ? { ok: true, value: { sheets: sheets.value } } : sheets;
  }

  let decoded: Decoded;
  try {
    decoded = decode(bytes, options.encoding, locales);
  } catch {
    return refuse("not-a-list");
  }
  const { text, legacy: encoding } = decoded;
  const sheets = split(text.replaceAll(/\r\n?|[\u0085\u2028\u2029]/g, "\n").replaceAll("\uFEFF", ""));
  if (!encoding) return { ok: true, value: { sheets } };
  const isEncodingGuessed = !options.encoding && !isCertain(encoding, locales);
  return { ok: true, value: { sheets, encoding, samples: samplesOf(bytes, encoding, locales), isEncodingGuessed } };
}

function localeOf(tag: string): Intl.Locale[] {
  try {
    return [new Intl.Locale(tag)];
  } catch {
    return [];
  }
}
