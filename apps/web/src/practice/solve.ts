import {
  readScramble,
  readSolution,
  timeAt,
  writeScramble,
  writeSolution,
  type Leg,
  type Millis,
} from "@tilerace/engine";
import { DNF } from "./averages.ts";
import type { Category } from "./category.ts";

/** One try at a board, a relay or a marathon. Its replay is kept apart, so that a long list of these stays light. */
export interface Solve {
  id: string;
  /** The session's name, which is empty for the first session. */
  session: string;
  /** By `keyOf`. */
  category: string;
  /** When it was dealt, in milliseconds since 1970. For a time migrated from `Records`, it is only an index. */
  at: number;
  time: Millis;
  /** A migrated time has no steps and no replay. */
  steps?: number;
  isSolved: boolean;
  /** It was on a fresh board, without help. Read it through `countsInAverages`. */
  isCounted: boolean;
  picture?: string;
}

/** A leg in the usual notation. */
export interface SerializedLeg {
  scramble: string;
  solution: string;
  /** Before each step. */
  waits: Millis[];
}

export interface SolveWithReplay {
  solve: Solve;
  legs: SerializedLeg[];
}

/** Earlier releases dealt boards that one move solves, and stored them as counted. */
export function countsInAverages({ isCounted, isSolved, time, steps }: Solve): boolean {
  return isCounted && !(isSolved && (time === 0 || steps === 1));
}

export function resultOf({ isSolved, time, steps }: Solve, { isFewest }: Pick<Category, "isFewest">): number {
  if (!isSolved) return DNF;
  return isFewest ? steps! : time;
}

/** The link to its review, if it has a replay. */
export function reviewOf({ id, steps }: Solve): string | undefined {
  return steps === undefined ? undefined : `review?solve=${id}`;
}

export function serializeLeg(leg: Leg): SerializedLeg {
  return {
    scramble: writeScramble(leg.start),
    solution: writeSolution(leg.start, leg.steps),
    waits: leg.times.map((time, step) => time - timeAt(leg, step)),
  };
}

/** Undefined if the notation is invalid, or the waits do not match the steps. */
export function parseLeg({ scramble, solution, waits }: SerializedLeg): Leg | undefined {
  const start = readScramble(scramble);
  if (!start.ok) return undefined;
  const steps = readSolution(start.value, solution);
  if (!steps.ok || steps.value.length !== waits.length) return undefined;

  let time = 0;
  return { start: start.value, steps: steps.value, times: waits.map((wait) => (time += wait)) };
}
