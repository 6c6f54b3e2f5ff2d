import type { AuditEntry } from "@tilerace/protocol";
import { sql } from "kysely";
import { isPostgres, takeWriteLock } from "../database/transactions.ts";
import type { AuditNotification, Notification } from "../notifications.ts";
import { listRefundedAt } from "../records/refund-queries.ts";
import { struckNamesOf } from "./sanction-queries.ts";
import type { Database, Tables } from "../database/tables.ts";
import { selectTokens } from "../players/token-queries.ts";

export async function latestAuditId(db: Database): Promise<number> {
  return (await db.selectFrom("audit").select("id").orderBy("id", "desc").limit(1).executeTakeFirst())?.id ?? 0;
}

/** Who did something. `operator` is their player's id, unless they used the command or ADMIN_SECRET. */
export interface Actor {
  source: AuditEntry["source"];
  operator?: string;
}

/** Entries must become visible in the order of their numbers, so one transaction at a time may add any. */
export async function lockAudit(db: Database): Promise<void> {
  if (isPostgres(db)) await sql`lock table audit in exclusive mode`.execute(db);
  else await takeWriteLock(db);
}

export async function recordAction(
  db: Database,
  { source, operator }: Actor,
  { removed = [], ...action }: Pick<AuditEntry, "at" | "type" | "target" | "summary"> & { removed?: string[] },
): Promise<void> {
  await lockAudit(db);
  await db
    .insertInto("audit")
    .values({ id: (await latestAuditId(db)) + 1, source, operator, ...action, removed: JSON.stringify(removed) })
    .execute();
}

export function readAuditAfter(db: Database, id: number): Promise<Tables["audit"][]> {
  return db.selectFrom("audit").selectAll().where("id", ">", id).orderBy("id").execute();
}

/** The notifications for an action. They follow the player's current state, so an undone action has none. */
export async function notificationsOf(
  db: Database,
  { type, target, at }: Tables["audit"],
  isOld: boolean,
): Promise<AuditNotification[]> {
  if (type === "close-room") return [{ type: "closed", code: target }];
  if (type === "void-race" || type === "void-player") {
    const keys = await listRefundedAt(db, at);
    return keys.length > 0 ? [{ type: "refunded", keys }] : [];
  }
  // A removal reaches them as an erasure.
  if (type !== "ban" && type !== "rename") return [];

  // A room that let them in while the database was down knows them by a key alone.
  const browsers = await selectTokens(db)
    .innerJoin("players", "players.id", "credentials.player")
    .select(["hash", "name", "bannedAt"])
    .where("id", "=", target)
    .execute();
  // A host may have given them another name since an old rename.
  const from = isOld ? await struckNamesOf(db, target) : undefined;
  return browsers.flatMap(({ hash, name, bannedAt }): Notification[] => {
    const person = { id: target, key: hash };
    if (type === "rename") return [{ type: "struck", person, name, from }];
    return bannedAt === null ? [] : [{ type: "banned", person }];
  });
}
