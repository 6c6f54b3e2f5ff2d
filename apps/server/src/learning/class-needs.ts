import type { Pair } from "@tilerace/engine";
import type { Instant } from "@tilerace/protocol";
import type { Store } from "../store/store.ts";
import { ClassNeeds } from "./needs.ts";

/** The pairs of a deck in which any of these pupils is weak, the weakest first. Each call to the store reads one pupil. */
export async function weakestPairs(store: Store, pupils: string[], deck: string, now: Instant): Promise<Pair[]> {
  const needs = new ClassNeeds();
  for (const pupil of pupils) needs.add(await store.learning.readMemories(pupil, deck), now);
  const pairs = (await store.learningDecks.pairsByLastingId(deck))?.pairs;
  return needs.weakest().flatMap((id) => pairs?.get(id) ?? []);
}
