import { distancesFromHome, sizesOf, slide, timeAt, type Computation } from "@tilerace/engine";
import { SolveId, SerializedSolve } from "@tilerace/protocol";
import * as z from "zod/mini";
import { categoryOf, keyOf } from "./category.ts";
import { parseLeg, type SolveWithReplay } from "./solve.ts";

const FORMAT = "tilerace-solves";
const VERSION = 1;

/** Ten thousand solves at 10 × 10 take a third of this. */
export const MAX_FILE_BYTES = 250_000_000;

const Entry = z.object({ id: SolveId, ...SerializedSolve.shape });

const Envelope = z.object({
  format: z.literal(FORMAT),
  version: z.int().check(z.gte(0)),
  solves: z.optional(z.array(z.unknown())),
});

export type ParsedSolves =
  | { ok: true; value: SolveWithReplay[] }
  /** `number` is the place of the solve at fault, from 1. */
  | { ok: false; reason: "not-solves" | "newer-version" | "bad-solve"; number?: number };

/** The file's text in parts, with one solve to a line. */
export function* serializeSolves(all: readonly SolveWithReplay[]): Computation<string[]> {
  const lines: string[] = [];
  for (const full of all) {
    lines.push(`${lines.length > 0 ? "," : ""}\n${JSON.stringify({ id: full.solve.id, ...serializeSolve(full) })}`);
    yield;
  }
  return [`{"format":"${FORMAT}","version":${VERSION},"solves":[`, ...lines, "\n]}\n"];
}

/** Every solve is replayed, and one invalid solve fails the whole file. */
export function* parseSolves(text: string): Computation<ParsedSolves> {
  const file = Envelope.safeParse(jsonIn(text)).data;
  if (file && file.version > VERSION) return { ok: false, reason: "newer-version" };
  if (!file?.solves) return { ok: false, reason: "not-solves" };

  const value: SolveWithReplay[] = [];
  for (const input of file.solves) {
    const entry = Entry.safeParse(input).data;
    const read = entry && parseSolve(entry);
    if (!read) return { ok: false, reason: "bad-solve", number: value.length + 1 };
    value.push(read);
    yield;
  }
  return { ok: true, value };
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function serializeSolve({ solve, legs }: SolveWithReplay): SerializedSolve {
  const { id: _id, steps: _steps, isSolved: _isSolved, ...written } = solve;
  return { ...written, legs };
}

/** Replays the moves. Undefined if they do not match the solve's category or time. */
export function parseSolve({ legs, ...entry }: SerializedSolve & { id: string }): SolveWithReplay | undefined {
  const category = categoryOf(entry.category);
  if (!category || keyOf(category) !== entry.category) return undefined;
  if (!slide.parseSettings({ picture: entry.picture }, "solo").ok) return undefined;
  if (legs.length === 0) return category.isFewest ? undefined : { solve: { ...entry, isSolved: true }, legs };

  const sizes = sizesOf(category.settings);
  let [steps, time, solved] = [0, 0, 0];
  for (const [index, written] of legs.entries()) {
    const [leg, size] = [parseLeg(written), sizes[index]];
    if (!leg || solved < index || leg.start.width !== size?.width || leg.start.height !== size.height) return undefined;
    const solvedAfter = distancesFromHome(leg).indexOf(0);
    if (solvedAfter === leg.steps.length) solved++;
    else if (solvedAfter >= 0) return undefined;
    steps += leg.steps.length;
    time += timeAt(leg);
  }
  return time > entry.time ? undefined : { solve: { ...entry, steps, isSolved: solved === sizes.length }, legs };
}
