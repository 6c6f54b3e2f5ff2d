import { sql, type Kysely } from "kysely";

export async function sanctionsAndRetention(db: Kysely<unknown>): Promise<void> {
  const statements = [
    `alter table players add column banned_at bigint`,
    `alter table players add column struck_name text`,
    `create index players_sanctioned on players (id) where banned_at is not null or struck_name is not null`,
    `create index races_by_age on races (ended_at)`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
