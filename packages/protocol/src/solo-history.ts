import * as z from "zod/mini";
import { MAX_HISTORY_ENTRIES } from "./limits.ts";

export const MAX_SESSION_NAME_LENGTH = 60;

const Count = z.int().check(z.gte(0));
const PairIds = z.array(z.string().check(z.maxLength(16)));

export const SolveId = z.string().check(z.regex(/^[\w-]{1,40}$/));

/** A Slide solve. Its steps and outcome are derived from `legs`, which is empty for times from before replays. */
export const SerializedSolve = z.object({
  session: z.string().check(z.maxLength(MAX_SESSION_NAME_LENGTH)),
  category: z.string(),
  // The largest valid Date.
  at: Count.check(z.lte(8.64e15)),
  time: Count,
  isCounted: z.boolean(),
  picture: z.optional(z.string()),
  legs: z.array(z.object({ scramble: z.string(), solution: z.string(), waits: z.array(Count) })),
});

export type SerializedSolve = z.infer<typeof SerializedSolve>;

const Best = z.optional(z.number());
const Name = z.string().check(z.regex(/^[ -~]{1,300}$/));

/** One of Slide's solves (null once it is deleted), one kind of board's solo times, or the practice of one deck. */
export const HistoryEntry = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("solve"), id: SolveId, value: z.nullable(SerializedSolve) }),
  z.object({
    kind: z.literal("records"),
    id: Name,
    value: z.object({ recent: z.array(z.number()), best: z.object({ 1: Best, 5: Best, 12: Best }) }),
  }),
  z.object({ kind: z.literal("deck"), id: Name, value: z.object({ dealt: PairIds, missed: PairIds }) }),
]);

export type HistoryEntry = z.infer<typeof HistoryEntry>;

/** An upload of changes. Each entry replaces the stored one with the same kind and id. */
export const HistoryChanges = z.strictObject({
  /** The revision that the sender has read up to. If there is a later one, they must read and merge it first. */
  after: Count,
  entries: z.array(HistoryEntry).check(
    z.maxLength(MAX_HISTORY_ENTRIES),
    z.refine((entries) => new Set(entries.map(({ kind, id }) => `${kind} ${id}`)).size === entries.length),
  ),
});

export type HistoryChanges = z.infer<typeof HistoryChanges>;

export type HistoryRefusal = "history-changed" | "player-history-quota" | "server-history-quota";
