import { sql, type Expression, type SqlBool } from "kysely";
import { exists } from "../database/exists.ts";
import type { Database } from "../database/tables.ts";

export function isBotAccount(db: Database, player: string): Promise<boolean> {
  return exists(db.selectFrom("players").where("id", "=", player).where("isBotAccount", "=", 1));
}

/**
 * Whether the player in this column may be in people's tables: they are neither banned, a bot nor a pupil. It is
 * checked as a table is read, so lifting a ban brings them back. The first condition is the text of the index `players_unranked`.
 */
export function isRanked(column: string): Expression<SqlBool> {
  return sql<SqlBool>`(${sql.ref(column)} not in
    (select id from players where banned_at is not null or is_bot_account = 1)
    and ${sql.ref(column)} not in (select player from pupils))`;
}
