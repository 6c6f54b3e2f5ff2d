import { sql, type SelectQueryBuilder, type SqlBool } from "kysely";
import type { Database, Tables } from "../database/tables.ts";

/** The credentials that are browsers' tokens. Their hashes are the keys by which rooms know people. */
export function selectTokens(db: Database): SelectQueryBuilder<Tables, "credentials", object> {
  return db.selectFrom("credentials").where("credentials.kind", "=", sql.lit("token"));
}

/** A column for a query of `players`. */
export const IS_MEMBER = sql<SqlBool>`(players.is_admitted = 1 or exists (
  select 1 from credentials as account where account.player = players.id and account.kind = 'provider'))`.as(
  "isMember",
);
