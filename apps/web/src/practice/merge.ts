import type { DeckProgress } from "@tilerace/engine";
import { MAX_RECENT_TIMES, type Records } from "./averages.ts";

// Three-way merges of this browser's copy and the server's. `base` is their common ancestor.

/** Merges lists as multisets. An item's local count wins if it has changed, and otherwise the server's does. */
export function mergeLists<Item>(base: readonly Item[], local: readonly Item[], remote: readonly Item[]): Item[] {
  const [before, here, wanted] = [countsOf(base), countsOf(local), countsOf(remote)];
  for (const item of [...base, ...local]) {
    if (here.get(item) !== before.get(item)) wanted.set(item, here.get(item) ?? 0);
  }
  return [...remote, ...local].filter((item) => {
    const count = wanted.get(item) ?? 0;
    wanted.set(item, count - 1);
    return count > 0;
  });
}

function countsOf<Item>(items: readonly Item[]): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

export function mergeRecords(base: Records | undefined, local: Records, remote: Records): Records {
  const best = { ...remote.best };
  for (const [count, time] of Object.entries(local.best)) best[+count] = Math.min(time!, best[+count] ?? Infinity);
  return { recent: mergeLists(base?.recent ?? [], local.recent, remote.recent).slice(-MAX_RECENT_TIMES), best };
}

export function mergeProgress(
  base: DeckProgress | undefined,
  local: DeckProgress,
  remote: DeckProgress,
): Required<DeckProgress> {
  return {
    dealt: mergeLists(base?.dealt ?? [], local.dealt, remote.dealt),
    missed: mergeLists(base?.missed ?? [], local.missed ?? [], remote.missed ?? []),
  };
}
