import { readFileSync, statSync } from "node:fs";
import { decode } from "../encoding.ts";
import { StartError } from "../start-error.ts";

export function readTextFile(file: string, maxBytes: number): string {
  if (sizeOf(file) > maxBytes) throw new StartError(`${file} is too large: the limit is ${maxBytes / 2 ** 20} MB.`);
  try {
    const { text, legacy } = decode(readFileSync(file));
    // Nobody previews this file, and a wrong guess at its code page would change a password in silence.
    if (legacy) throw new TypeError("it is not Unicode text. Save it as UTF-8.");
    return text;
  } catch (error) {
    throw new StartError(`Cannot read ${file}: ${(error as Error).message}`, { cause: error });
  }
}

/** Throws a plain message if the path is missing or is a folder. */
export function sizeOf(file: string): number {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new StartError(`There is no file ${file}.`);
  if (stats.isDirectory()) throw new StartError(`${file} is a folder. Name a file.`);
  return stats.size;
}
