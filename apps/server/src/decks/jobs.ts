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
  type DeckFormat,
  type DeckPreview,
  type DeckRefusal,
  type ImportedTable,
  type ListQuestion,
} from "@tilerace/protocol";
import { xlsxOf } from "../xlsx.ts";
import { exportPairs } from "./export.ts";
import type { ListOptions } from "./reading/index.ts";

export type ListRefusal = "not-a-list" | "broken-workbook" | "too-many-pairs" | "list-too-large";

/** All the work on a whole deck or workbook that takes more than a moment. */
export const JOBS = {
  /** A `DeckPreview` as JSON, which the server need not look into. */
  async preview(file: string, options: ListOptions): Promise<Parsed<string, ListRefusal>> {
    const preview = await previewOf(file, options);
    return preview.ok ? { ok: true, value: JSON.stringify(preview.value) } : preview;
  },

  /** A list as its preview would first show it, with the questions that it would ask. It may have no pairs. */
  async import(
    file: string,
    options: ListOptions,
  ): Promise<Parsed<ImportedTable & { questions: ListQuestion[] }, ListRefusal>> {
    const preview = await previewOf(file, options);
    if (!preview.ok) return preview;
    const { table, questions } = questionsAbout(preview.value, {});
    return withinLimits({ ...importTable(table), questions: questions.filter(({ state }) => state === "open") });
  },

  /** A `DeckRequest`, tidied and without repeats. */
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

  export: async (pairs: Pair[], format: DeckFormat): Promise<Parsed<Uint8Array, ListRefusal>> => ({
    ok: true,
    value: await exportPairs(pairs, format),
  }),

  workbook: async (...sheet: Parameters<typeof xlsxOf>): Promise<Parsed<Uint8Array, ListRefusal>> => ({
    ok: true,
    value: await xlsxOf(...sheet),
  }),
};

/** Each job starts a process, and the readers take longer to load than most lists take to read. */
async function previewOf(file: string, options: ListOptions): Promise<Parsed<DeckPreview, ListRefusal>> {
  const { readList } = await import("./reading/index.ts");
  return readList(readFileSync(file), options);
}

function withinLimits<Content extends { pairs: Pair[] }>(value: Content): Parsed<Content, ListRefusal> {
  if (value.pairs.length > MAX_PAIRS) return refuse("too-many-pairs");
  return Buffer.byteLength(JSON.stringify(value.pairs)) > MAX_DECK_BYTES
    ? refuse("list-too-large")
    : { ok: true, value };
}
