import { sql, type Kysely } from "kysely";

export async function journey(db: Kysely<unknown>): Promise<void> {
  await sql`alter table players add column journey text`.execute(db);
}
