import { LEGACY_ENCODINGS } from "@tilerace/protocol";
import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** With rarer ones to choose from, a short list of German words passes for Mac Turkish. */
export const ENCODINGS = ["ascii", "utf-8", "utf-16", "utf-16le", "utf-16be", ...Object.keys(LEGACY_ENCODINGS)];

export interface Decoded {
  text: string;
  /** The code page of a file that is not Unicode. A short file does not prove it. */
  legacy: string | undefined;
}

/** Throws if the bytes are not text. */
export function decode(bytes: Buffer, chosen?: string): Decoded {
  const encoding =
    chosen ?? chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length || 1 }).encoding;
  if (encoding === null) throw new TypeError("it is not text");
  const name = encoding.toLowerCase();
  return { text: iconv.decode(bytes, name), legacy: name in LEGACY_ENCODINGS ? name : undefined };
}
