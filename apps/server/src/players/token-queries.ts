import { sql, type RawBuilder, type SelectQueryBuilder, type SqlBool } from "kysely";
import type { Database, Tables } from "../database/tables.ts";

/** The credentials that are browsers' tokens. Their hashes are the keys by which rooms know people. */
export function selectTokens(db: Database): SelectQueryBuilder<Tables, "credentials", object> {
  return db.selectFrom("credentials").where("credentials.kind", "=", sql.lit("token"));
}

function isMemberInOwnRight(table: string): RawBuilder<SqlBool> {
  const player = sql.id(table);
  return sql`(${player}.is_admitted = 1 or exists (
    select 1 from credentials as account where account.player = ${player}.id and account.kind = 'provider'))`;
}

/** A column for a query of `players`. A pupil is a member for as long as one of their teachers is. */
export const IS_MEMBER = sql<SqlBool>`(${isMemberInOwnRight("players")} or exists (
  select 1 from pupils as pupil
  join teachers on teachers.class = pupil.class
  join players as teacher on teacher.id = teachers.player
  where pupil.player = players.id and teacher.banned_at is null and ${isMemberInOwnRight("teacher")}))`.as("isMember");
