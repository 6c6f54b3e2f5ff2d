import type { Millis } from "@tilerace/engine";
import type { Pairs } from "./pairs.ts";
import { figuresOf, type Figures } from "./sample.ts";

export const MAX_P99: Millis = 100;
/** A slow server also delays its rematches, and so gets less load. A step with fewer moves than this is not held. */
const MIN_MOVES_PERCENT = 95;
const STEP_DURATION: Millis = 10_000;
/** A step is as large as would make the busier of the two threads this busy, within the bounds below. */
const TARGET_BUSY_PERCENT = 80;
const [MIN_GROWTH, MAX_GROWTH] = [1.1, 1.25];
/** A missed step is blamed on the generator if its own lag is this share of the p99, or more. */
const GENERATOR_LAG_SHARE = 0.5;

export interface Capacity {
  players: number;
  /** What ended the search. Unless it was the server, the server may hold more. */
  limit: "server" | "generator" | "time";
}

interface Step {
  players: number;
  figures: Figures;
}

/** Adds players to a server that has been measured at `first`, until it misses a step twice in a row. */
export async function findCapacity(pairs: Pairs, first: Step, duration: Millis): Promise<Capacity> {
  const deadline = performance.now() + duration;
  let held = 0;
  let step: Step | undefined = first;
  while (step && isHeld(step.figures)) {
    held = step.players;
    if (performance.now() > deadline) return { players: held, limit: "time" };
    const players: number = 2 * Math.ceil((held * growthAfter(step.figures)) / 2);
    step = await measureStep(pairs, players);
    if (step && !isHeld(step.figures)) step = await measureStep(pairs, players);
  }
  return { players: held, limit: step && isGeneratorLimit(step.figures) ? "generator" : "server" };
}

function isHeld(figures: Figures): boolean {
  return figures["p99 ms"] < MAX_P99 && figures["moves made %"] >= MIN_MOVES_PERCENT;
}

function growthAfter(figures: Figures): number {
  if (figures["p99 ms"] >= MAX_P99 / 2) return MIN_GROWTH;
  const busiest = Math.max(figures["server busy %"], figures["generator busy %"]);
  return Math.min(Math.max(TARGET_BUSY_PERCENT / busiest, MIN_GROWTH), MAX_GROWTH);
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
