import { storedSignal } from "../platform/storage.ts";
import type { Records } from "./averages.ts";

/** By game and by each game's `recordKey`. Slide's are only read: its new solves go to a practice session. */
export const records = storedSignal<Record<string, Records | undefined>>("records", {});

/** What was kept of Slide before there were sessions: a size's last twelve times, and its bests. */
export function oldSlideRecords(): (Records & { size: string; category: string })[] {
  return Object.entries(records.peek()).flatMap(([key, kept]) => {
    const size = /^slide (\d+x\d+)$/.exec(key)?.[1];
    return size && kept ? [{ ...kept, size, category: `size=${size}` }] : [];
  });
}
