import type { HistoryPage, Instant } from "@tilerace/protocol";
import { summariesOf } from "./summaries.ts";
import type { Database } from "./tables.ts";
import type { Viewer } from "./viewer.ts";

export const RACES_PER_PAGE = 20;

/** The last race of the page before. Unlike an offset, it costs the same at any depth, and new races do not move it. */
export interface Bookmark {
  endedAt: Instant;
  race: string;
}

export function parseBookmark(text: string): Bookmark | undefined {
  const [, endedAt, race] = /^(\d{1,15})\.([\w-]{1,40})$/.exec(text) ?? [];
  return race ? { endedAt: Number(endedAt), race } : undefined;
}

export async function readHistory(
  db: Database,
  player: string,
  viewer: Viewer,
  before?: Bookmark,
): Promise<HistoryPage> {
  let query = db.selectFrom("seats").select(["endedAt", "race"]).distinct().where("player", "=", player);
  if (viewer.player !== player) query = query.where("publicAt", "<=", viewer.now);
  if (before) {
    query = query.where((eb) => eb(eb.refTuple("endedAt", "race"), "<", eb.tuple(before.endedAt, before.race)));
  }
  const rows = await query
    .orderBy("endedAt", "desc")
    .orderBy("race", "desc")
    .limit(RACES_PER_PAGE + 1)
    .execute();

  const page = rows.slice(0, RACES_PER_PAGE);
  const last = rows.length > RACES_PER_PAGE ? page.at(-1) : undefined;
  const ids = page.map((row) => row.race);
  return { races: await summariesOf(db, ids), next: last && `${last.endedAt}.${last.race}` };
}
