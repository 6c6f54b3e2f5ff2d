import { MAX_ABUSE_REPORTS, type AbuseReport } from "@tilerace/protocol";
import { secret } from "../secrets.ts";
import { ROWS_SHOWN } from "./overview-queries.ts";
import type { Database } from "../database/tables.ts";

/** A duplicate is ignored, as a whole class may report one thing. Returns false if too many are open. */
export async function addAbuseReport(
  db: Database,
  report: Omit<AbuseReport, "id" | "player"> & { player: string },
): Promise<boolean> {
  const open = await db.selectFrom("reports").select(db.fn.countAll<number>().as("count")).executeTakeFirstOrThrow();
  if (open.count >= MAX_ABUSE_REPORTS) return false;
  await db
    .insertInto("reports")
    .values({ ...report, id: secret() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return true;
}

/** Newest first. With a `racer`, only the reports of that player's races. */
export async function listAbuseReports(db: Database, racer?: string): Promise<AbuseReport[]> {
  const rows = await db
    .selectFrom("reports")
    .innerJoin("players", "players.id", "reports.player")
    .selectAll("reports")
    .select(["players.name", "bannedAt"])
    .$if(racer !== undefined, (query) => query.where("player", "=", racer!).where("kind", "=", "race"))
    .orderBy("at", "desc")
    .orderBy("reports.id")
    .limit(ROWS_SHOWN)
    .execute();
  return rows.map(({ player, name, bannedAt, room, ...report }) => ({
    ...report,
    player: { id: player, name, isBanned: bannedAt !== null },
    room: room ?? undefined,
  }));
}

export async function ownerOfUpload(
  db: Database,
  table: "pictures" | "decks",
  id: string,
): Promise<string | undefined> {
  return (await db.selectFrom(table).select("owner").where("id", "=", id).executeTakeFirst())?.owner;
}
