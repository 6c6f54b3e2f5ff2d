import { LEGACY_ENCODINGS } from "@tilerace/protocol";
import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** With rarer ones to choose from, a short list of German words passes for Mac Turkish. */
export const ENCODINGS = ["ascii", "utf-8", "utf-16", "utf-16le", "utf-16be", ...Object.keys(LEGACY_ENCODINGS)];

/** A file's text, and the encoding that it was read in. Throws if it is not text. */
export function decode(bytes: Buffer, chosen?: string): { text: string; encoding: string } {
  const encoding =
    chosen ?? chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length || 1 }).encoding;
  if (encoding === null) throw new TypeError("it is not text");
  return { text: iconv.decode(bytes, encoding), encoding: encoding.toLowerCase() };
}
