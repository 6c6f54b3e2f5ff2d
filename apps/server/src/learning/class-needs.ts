import type { Millis, Pair } from "@tilerace/engine";
import type { Instant } from "@tilerace/protocol";
import type { Store } from "../store/store.ts";
import { isDue, recallAt } from "./memory.ts";

/** Just after an answer, every pair's recall is full. A week on, the weak ones stand out. */
const HORIZON: Millis = 7 * 86_400_000;
/** The recall at the horizon after one right answer. A pair below it has been missed, or is fading. */
const FAIR_RECALL = 0.8;

/** The pairs of a deck in which any of these pupils is weak, the weakest first. Each call to the store reads one pupil. */
export async function weakestPairs(store: Store, pupils: string[], deck: string, now: Instant): Promise<Pair[]> {
  const shortfalls = new Map<string, number>();
  const weak = new Set<string>();
  for (const pupil of pupils) {
    for (const [id, memory] of await store.learning.readMemories(pupil, deck)) {
      const shortfall = FAIR_RECALL - recallAt(memory, now + HORIZON);
      shortfalls.set(id, (shortfalls.get(id) ?? 0) + shortfall);
      if (shortfall > 0 || isDue(memory, now)) weak.add(id);
    }
  }
  const pairs = (await store.learningDecks.pairsByLastingId(deck))?.pairs;
  return [...weak].toSorted((x, y) => shortfalls.get(y)! - shortfalls.get(x)!).flatMap((id) => pairs?.get(id) ?? []);
}
