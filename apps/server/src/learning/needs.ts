import type { Millis } from "@tilerace/engine";
import type { Instant } from "@tilerace/protocol";
import { isDue, recallAt, type Memory } from "./memory.ts";

/** Just after an answer, every pair's recall is full. A week on, the weak ones stand out. */
const HORIZON: Millis = 7 * 86_400_000;
/** The recall at the horizon after one right answer. A pair below it has been missed, or is fading. */
const FAIR_RECALL = 0.8;

/** The pairs in the order in which one player needs them: those that are due, the new ones, and then the weakest. */
export function byNeed(pairs: string[], memories: Map<string, Memory>, now: Instant): string[] {
  function needOf(pair: string): number {
    const memory = memories.get(pair);
    if (!memory) return 1;
    return 1 - recallAt(memory, now + HORIZON) + (isDue(memory, now) ? 1 : 0);
  }
  return mostFirst(new Map(pairs.map((pair) => [pair, needOf(pair)])));
}

/** Sums what a class needs, pupil by pupil. */
export class ClassNeeds {
  /** Below zero for a pair that is known well. */
  readonly #shortfalls = new Map<string, number>();
  readonly #weak = new Set<string>();

  add(memories: Map<string, Memory>, now: Instant): void {
    for (const [pair, memory] of memories) {
      const shortfall = FAIR_RECALL - recallAt(memory, now + HORIZON);
      this.#shortfalls.set(pair, (this.#shortfalls.get(pair) ?? 0) + shortfall);
      if (shortfall > 0 || isDue(memory, now)) this.#weak.add(pair);
    }
  }

  /** The pairs in which any pupil is weak, the class's weakest first. */
  weakest(): string[] {
    return mostFirst(this.#shortfalls).filter((pair) => this.#weak.has(pair));
  }
}

function mostFirst(amounts: Map<string, number>): string[] {
  return [...amounts].toSorted(([, x], [, y]) => y - x).map(([pair]) => pair);
}
