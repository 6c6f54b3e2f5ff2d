import { readFileSync } from "node:fs";
import { refuse, type Pair, type Parsed } from "@tilerace/engine";
import {
  questionsAbout,
  DeckRequest,
  uniquePairFilter,
  importTable,
  MAX_DECK_BYTES,
  MAX_PAIRS,
  PairSchema,
  type DeckContent,
  type SpreadsheetFormat,
  type DeckPreview,
  type DeckRefusal,
  type ImportedTable,
  type ListQuestion,
  type NamesChoices,
} from "@tilerace/protocol";
import { xlsxOf } from "../xlsx.ts";
import { exportPairs } from "./export.ts";
import type { ListOptions } from "./reading/index.ts";

export type ListRefusal = "not-a-list" | "broken-workbook" | "too-many-pairs" | "list-too-large";

type ImportedList = ImportedTable & { questions: ListQuestion[] };

/** The slow work on a whole deck or workbook, which runs in a subprocess. */
export const JOBS = {
  /** A `DeckPreview`, already serialised, so that the server only forwards it. */
  async preview(file: string, options: ListOptions): Promise<Parsed<string, ListRefusal>> {
    const preview = await previewOf(file, options);
    return preview.ok ? succeed(JSON.stringify(preview.value)) : preview;
  },

  /** Imports a list with the preview's default answers, and lists the open questions. There may be no pairs. */
  async import(file: string, options: ListOptions): Promise<Parsed<ImportedList, ListRefusal>> {
    const preview = await previewOf(file, options);
    if (!preview.ok) return preview;
    const { table, questions } = questionsAbout(preview.value, {});
    return withinLimits({ ...importTable(table), questions: questions.filter(({ state }) => state === "open") });
  },

  /** A `NamesPreview`, serialised too. */
  async names(
    file: string,
    choices: NamesChoices,
    languages: string[],
  ): Promise<Parsed<string, ListRefusal | "too-many-pupils">> {
    const { readNames } = await import("../classes/reading/index.ts");
    const preview = await readNames(readFileSync(file), choices, languages);
    return preview.ok ? succeed(JSON.stringify(preview.value)) : preview;
  },

  /** Validates and normalises a `DeckRequest`, and drops repeated pairs. */
  check(file: string): Parsed<DeckContent, DeckRefusal | "malformed"> {
    let input: unknown;
    try {
      input = JSON.parse(readFileSync(file, "utf8"));
    } catch {
      return refuse("malformed");
    }
    const { data, error } = DeckRequest.safeParse(input);
    if (!data) return refuse(error.issues[0]?.path[0] === "name" ? "bad-deck-name" : "malformed");
    if (data.pairs.length === 0) return refuse("no-pairs");
    if (data.pairs.length > MAX_PAIRS) return refuse("too-many-pairs");

    const pairs = data.pairs.map((pair) => PairSchema.safeParse(pair).data);
    if (pairs.includes(undefined)) return refuse("bad-pair");
    return withinLimits({ ...data, pairs: (pairs as Pair[]).filter(uniquePairFilter()) });
  },

  export: (pairs: Pair[], format: SpreadsheetFormat) => exportPairs(pairs, format).then(succeed),
  workbook: (...sheet: Parameters<typeof xlsxOf>) => xlsxOf(...sheet).then(succeed),
};

function succeed<Value>(value: Value): Parsed<Value, ListRefusal> {
  return { ok: true, value };
}

/** The parsers are imported only here: loading them takes longer than most jobs do. */
async function previewOf(file: string, options: ListOptions): Promise<Parsed<DeckPreview, ListRefusal>> {
  const { readList } = await import("./reading/index.ts");
  return readList(readFileSync(file), options);
}

function withinLimits<Content extends { pairs: Pair[] }>(value: Content): Parsed<Content, ListRefusal> {
  if (value.pairs.length > MAX_PAIRS) return refuse("too-many-pairs");
  return Buffer.byteLength(JSON.stringify(value.pairs)) > MAX_DECK_BYTES ? refuse("list-too-large") : succeed(value);
}
