import type { Millis } from "@tilerace/engine";
import type { Pairs } from "./pairs.ts";
import { figuresOf, type Figures } from "./sample.ts";

export const MAX_P99: Millis = 100;
/** A slow server also delays its rematches, and so gets less load. A step with fewer moves than this is not held. */
const MIN_MOVES_PERCENT = 95;
const STEP_DURATION: Millis = 10_000;
const [LARGE_STEP, SMALL_STEP] = [1.3, 1.07];
/** Steps are large while the p99 is under half its limit and both threads are less busy than this. */
const LARGE_STEP_BUSY_PERCENT = 60;
/** A later run skips the steps below this share of what its side has held before. */
const SKIPPED_SHARE = 0.85;
/** A missed step is blamed on the generator if its own lag is this share of the p99, or more. */
const GENERATOR_LAG_SHARE = 0.5;

export interface Capacity {
  players: number;
  /** The load generator gave way first, so the server may hold more. */
  isLowerBound: boolean;
}

interface Step {
  players: number;
  figures: Figures;
}

/** Adds players to a server that has been measured at `first`, until it misses a step. */
export async function findCapacity(pairs: Pairs, first: Step, earlier: Capacity[]): Promise<Capacity> {
  const skipTo = earlier.length > 0 ? SKIPPED_SHARE * Math.min(...earlier.map(({ players }) => players)) : 0;
  let held = 0;
  let step: Step | undefined = first;
  while (step && isHeld(step.figures)) {
    held = step.players;
    step = await measureStep(pairs, 2 * Math.ceil(Math.max(skipTo, held * growthAfter(step.figures)) / 2));
  }
  return { players: held, isLowerBound: step !== undefined && isGeneratorLimit(step.figures) };
}

function isHeld(figures: Figures): boolean {
  return figures["p99 ms"] < MAX_P99 && figures["moves made %"] >= MIN_MOVES_PERCENT;
}

function growthAfter(figures: Figures): number {
  const busiest = Math.max(figures["server busy %"], figures["generator busy %"]);
  const isFarFromLimit = figures["p99 ms"] < MAX_P99 / 2 && busiest < LARGE_STEP_BUSY_PERCENT;
  return isFarFromLimit ? LARGE_STEP : SMALL_STEP;
}

/** A late generator also reads its sockets late, and that time is counted in every delay. */
function isGeneratorLimit(figures: Figures): boolean {
  return figures["generator lag p99 ms"] >= GENERATOR_LAG_SHARE * figures["p99 ms"];
}

/** Undefined if the server broke down under the load. */
async function measureStep(pairs: Pairs, players: number): Promise<Step | undefined> {
  try {
    await pairs.growTo(players);
    const figures = figuresOf(await pairs.measure(STEP_DURATION));
    console.log(`  ${players} players: ${JSON.stringify(figures)}`);
    return { players, figures };
  } catch (error) {
    console.log(`  ${players} players: ${String(error)}`);
    return undefined;
  }
}
