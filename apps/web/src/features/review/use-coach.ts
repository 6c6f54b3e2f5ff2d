import { bestLinesOf, isJudgedByStep, solverLineFor, type Leg, type SolverLine, type Split } from "@tilerace/engine";
import { useLayoutEffect, useState } from "preact/hooks";
import { runInSlices } from "../../platform/time-slices.ts";

/** A longer solve is compared by its phases alone. A beginner's first 4 × 4 takes a few hundred. */
const MAX_JUDGED_STEPS = 5000;
const PROGRESS_STEP = 0.02;

/** What the coach has worked out so far. */
export interface Coaching {
  /** For each split, from the first. */
  solverLines: SolverLine[];
  /** A shortest solution from the start and after each step. */
  bestLines?: number[][];
  /** The progress of `bestLines`, from 0 to 1. */
  progress: number;
}

const NOTHING_YET: Coaching = { solverLines: [], progress: 0 };

export function isJudged({ start, steps }: Leg): boolean {
  return isJudgedByStep(start) && steps.length <= MAX_JUDGED_STEPS;
}

export function useCoach(leg: Leg, splits: Split[]): Coaching {
  const [latest, setLatest] = useState({ leg, coaching: NOTHING_YET });
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    let coaching = NOTHING_YET;
    const update = (part: Partial<Coaching>): void =>
      setLatest({ leg, coaching: (coaching = { ...coaching, ...part }) });

    function onProgress(share: number): void {
      if (share - coaching.progress >= PROGRESS_STEP) update({ progress: share });
    }

    async function analyse(): Promise<void> {
      for (const split of splits) {
        const line = await runInSlices(solverLineFor(leg, split), signal);
        update({ solverLines: [...coaching.solverLines, line] });
      }
      if (isJudged(leg)) update({ bestLines: await runInSlices(bestLinesOf(leg, onProgress), signal) });
    }

    analyse().catch((error: unknown) => signal.aborted || console.error(error));
    return () => controller.abort();
  }, [leg]);
  return latest.leg === leg ? latest.coaching : NOTHING_YET;
}
