import { readFileSync, statSync } from "node:fs";
import { StartError } from "../settings.ts";

/** Windows PowerShell's `>` and Notepad's "Unicode" write UTF-16, which starts with one of these. */
const ENCODING_BY_MARK: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };

export function readTextFile(file: string, mostBytes: number): string {
  if (sizeOf(file) > mostBytes) throw new StartError(`${file} is too large: the limit is ${mostBytes / 2 ** 20} MB.`);
  try {
    const bytes = readFileSync(file);
    return new TextDecoder(ENCODING_BY_MARK[bytes.toString("hex", 0, 2)], { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof TypeError)
      throw new StartError(`${file} is not UTF-8 text. Save it as UTF-8.`, { cause: error });
    throw new StartError(`Cannot read ${file}: ${(error as Error).message}`, { cause: error });
  }
}

/** Of a file that the operator has named, and may have named wrongly. */
export function sizeOf(file: string): number {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new StartError(`There is no file ${file}.`);
  if (stats.isDirectory()) throw new StartError(`${file} is a folder. Name a file.`);
  return stats.size;
}
