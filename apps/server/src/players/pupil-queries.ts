import { sql, type RawBuilder, type SqlBool } from "kysely";
import { exists } from "../database/exists.ts";
import type { Database } from "../database/tables.ts";

/** Whether the player in this column, which must be named with its table, is a pupil. */
export function isPupilIn(column: `${string}.${string}`): RawBuilder<SqlBool> {
  return sql`exists (select 1 from pupils as pupil where pupil.player = ${sql.ref(column)})`;
}

export function isPupil(db: Database, player: string): Promise<boolean> {
  return exists(db.selectFrom("pupils").where("player", "=", player));
}
