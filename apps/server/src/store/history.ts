import type { HistoryPage } from "@tilerace/protocol";
import { readPage, type Bookmark } from "../database/paging.ts";
import { summariesOf } from "../records/summary-queries.ts";
import type { Database } from "../database/tables.ts";
import type { Viewer } from "../records/viewer.ts";

export async function readHistory(
  db: Database,
  player: string,
  viewer: Viewer,
  before?: Bookmark,
): Promise<HistoryPage> {
  let query = db.selectFrom("seats").select(["endedAt", "race"]).distinct().where("player", "=", player);
  if (viewer.player !== player) query = query.where("publicAt", "<=", viewer.now);
  const { rows, next } = await readPage(query, ["endedAt", "race"], before);
  const ids = rows.map((row) => row.race);
  return { races: await summariesOf(db, ids), next };
}
