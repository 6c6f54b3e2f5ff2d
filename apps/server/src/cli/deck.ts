import {
  LONGEST_SIDE,
  MOST_LIST_BYTES,
  MOST_PAIRS,
  MOST_UNZIPPED_BYTES,
  type Doubt,
  type SkipReason,
} from "@tilerace/protocol";
import { accessSync, constants } from "node:fs";
import { convert } from "../decks/convert.ts";
import type { ListRefusal } from "../decks/jobs.ts";
import { StartError } from "../settings.ts";
import { sizeOf } from "./text-file.ts";

const MEGABYTE = 2 ** 20;

const FAULTS: Record<ListRefusal, string> = {
  "not-a-list": "is not text or an XLSX workbook. Save it as XLSX or CSV",
  "broken-workbook": "is not a whole XLSX workbook. Save it again, as XLSX or CSV",
  "too-many-pairs": `has more than ${MOST_PAIRS} pairs. Split it`,
  "list-too-large": `is too large: the limit is ${MOST_LIST_BYTES / MEGABYTE} MB, and ${MOST_UNZIPPED_BYTES / MEGABYTE} MB unzipped`,
};

const REASONS: Record<SkipReason, string> = {
  title: "it is a title, above the list",
  header: "it looks like the columns' names",
  "missing-side": "it does not have both sides",
  "too-long": `a side has more than ${LONGEST_SIDE} characters`,
  repeated: "it repeats an earlier pair",
};

const DOUBTS: Record<Doubt, string> = {
  table: "Another sheet, or another separator, gives pairs too.",
  header: "It is not clear whether the list starts with the columns' names.",
  columns: "It is not clear which two columns are meant.",
};

/** Gives the pairs as JSON, one to a line, and remarks on all else. */
export async function printDeck(
  file: string,
  encoding: string | undefined,
  remark: (text: string) => void,
): Promise<string> {
  if (sizeOf(file) > MOST_LIST_BYTES) throw new StartError(`${file} ${FAULTS["list-too-large"]}.`);
  accessSync(file, constants.R_OK);
  const list = await convert(({ cause }) => remark(cause))("import", file, encoding);
  if (!list.ok) throw new StartError(`${file} ${FAULTS[list.reason]}.`);

  const { pairs, skipped, doubts, encoding: legacy } = list.value;
  for (const { line, reason } of skipped) remark(`Skipped line ${line} (${reason}): ${REASONS[reason]}.`);
  if (pairs.length === 0) throw new StartError(`${file} has no pairs. Each row needs two columns with text in them.`);
  for (const doubt of doubts) remark(`${DOUBTS[doubt]} The preview at /decks lets you choose.`);
  if (legacy && !encoding)
    remark(`Read as ${legacy}. If accents come out wrong, give --encoding, or save it as UTF-8.`);
  return `[\n${pairs.map((pair) => `  ${JSON.stringify(pair)}`).join(",\n")}\n]`;
}
