import {
  MAX_SIDE_LENGTH,
  MAX_LIST_BYTES,
  MAX_PAIRS,
  MAX_UNZIPPED_BYTES,
  normalizeText,
  type Doubt,
  type ListAnswer,
  type SkipReason,
} from "@tilerace/protocol";
import { accessSync, constants } from "node:fs";
import { jobRunner } from "../decks/job-runner.ts";
import type { ListRefusal } from "../decks/jobs.ts";
import { StartError } from "../start-error.ts";
import { sizeOf } from "./text-file.ts";

const MEGABYTE = 2 ** 20;

const PROBLEMS: Record<ListRefusal, string> = {
  "not-a-list": "is not text or an XLSX workbook. Save it as XLSX or CSV",
  "broken-workbook": "is not a whole XLSX workbook. Save it again, as XLSX or CSV",
  "too-many-pairs": `has more than ${MAX_PAIRS} pairs. Split it`,
  "list-too-large": `is too large: the limit is ${MAX_LIST_BYTES / MEGABYTE} MB, and ${MAX_UNZIPPED_BYTES / MEGABYTE} MB unzipped`,
};

const REASONS: Record<SkipReason, string> = {
  title: "it is a title, above the list",
  header: "it looks like the columns' names",
  hidden: "it is hidden",
  struck: "a side is struck through",
  error: "a side is a spreadsheet's error",
  unreadable: "a side is a picture, a sound or in a format that cannot be read",
  "too-many": "the list is too long from here on",
  "missing-side": "it does not have both sides",
  "too-long": `a side has more than ${MAX_SIDE_LENGTH} characters`,
  repeated: "it repeats an earlier pair",
};

const DOUBTS: Record<Doubt, string> = {
  encoding: "It is not clear how the letters are stored. If they come out wrong, give --encoding.",
  table: "It is not clear which sheet is meant, or how the lines are cut. The preview at /decks lets you choose.",
  header: "It is not clear which pair is the first. The preview at /decks lets you choose.",
  columns: "It is not clear which two columns are meant. The preview at /decks lets you choose.",
};

/** Returns the pairs as JSON, one to a line. Skipped rows and doubts go to `warn`. */
export async function printDeck(
  file: string,
  encoding: string | undefined,
  environment: Record<string, string | undefined>,
  warn: (text: string) => void,
): Promise<string> {
  if (sizeOf(file) > MAX_LIST_BYTES) throw new StartError(`${file} ${PROBLEMS["list-too-large"]}.`);
  accessSync(file, constants.R_OK);
  const list = await jobRunner(({ cause }) => warn(cause))("import", file, {
    encoding,
    languages: languagesIn(environment),
  });
  if (!list.ok) throw new StartError(`${file} ${PROBLEMS[list.reason]}.`);

  const { pairs, skipped, unused, questions } = list.value;
  for (const { line, reason } of skipped) warn(`Skipped line ${line} (${reason}): ${REASONS[reason]}.`);
  if (unused.length > 0) warn(`Unused columns: ${unused.map((column) => column + 1).join(", ")}.`);
  for (const { doubt, answers } of questions)
    warn([`Doubt (${doubt}): ${DOUBTS[doubt]}`, ...answers.map((answer) => lineOf(answer, doubt))].join("\n"));
  if (pairs.length === 0) throw new StartError(`${file} has no pairs. Each row needs two columns with text in them.`);
  return `[\n${pairs.map((pair) => `  ${JSON.stringify(pair)}`).join(",\n")}\n]`;
}

function lineOf({ isCurrent, names, examples }: ListAnswer, doubt: Doubt): string {
  const words = normalizeText(examples.map((sides) => sides.join(" = ")).join("; ")) || "no pairs";
  return `  ${isCurrent ? "Taken:" : "Or:   "} ${words}${doubt === "encoding" ? ` (${names[0]})` : ""}`;
}

/** `pl_PL.UTF-8` is `pl-PL`. Windows keeps its locale out of the environment. */
function languagesIn({ LC_ALL, LC_CTYPE, LANG }: Record<string, string | undefined>): string[] {
  const system = process.platform === "win32" ? new Intl.DateTimeFormat().resolvedOptions().locale : "";
  return [LC_ALL || LANG, LC_CTYPE, system].flatMap(
    (name) => /^[a-z]{2,3}(?:[_-][A-Za-z]+)*/.exec(name ?? "")?.[0].replace("_", "-") ?? [],
  );
}
