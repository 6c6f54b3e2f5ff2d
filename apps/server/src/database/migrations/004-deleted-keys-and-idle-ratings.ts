import { sql, type Kysely } from "kysely";

export async function deletedKeysAndIdleRatings(db: Kysely<unknown>): Promise<void> {
  const statements = [
    `create table deleted_keys (hash text not null primary key)`,
    `alter table ratings add column has_played integer not null default 1`,
    `alter table attempts add column room text`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
