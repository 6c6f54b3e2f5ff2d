import type { Millis } from "@tilerace/engine";
import type { MatchPage } from "@tilerace/protocol";
import QuickLRU from "quick-lru";
import type { AppParts } from "../http/services.ts";

export const MATCH_MAX_AGE: Millis = 1000;
/** Reading a match takes time for each of its games, so a long arena is read less often. */
const AGE_PER_GAME: Millis = 1;
const MAX_CACHED = 32;

export type FindMatch = (id: string) => Promise<MatchPage | undefined>;

/** A whole audience opens a match's page at once, so its requests share one reading. */
export function matchCache({ store, clock, calendar }: AppParts): FindMatch {
  const cache = new QuickLRU<string, { page: Promise<MatchPage | undefined>; expiresAt: Millis }>({
    maxSize: MAX_CACHED,
  });

  return async (id) => {
    const cached = cache.get(id);
    if (cached && clock.now() < cached.expiresAt) return cached.page;

    const entry = { page: store.matches.readMatch(id, calendar.now()), expiresAt: Infinity };
    cache.set(id, entry);
    let page: MatchPage | undefined;
    try {
      return (page = await entry.page);
    } finally {
      if (page) entry.expiresAt = clock.now() + MATCH_MAX_AGE + page.gameCount * AGE_PER_GAME;
      else cache.delete(id);
    }
  };
}
