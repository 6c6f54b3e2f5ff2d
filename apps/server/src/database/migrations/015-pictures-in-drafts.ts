import { sql, type Kysely } from "kysely";

export async function picturesInDrafts(db: Kysely<unknown>): Promise<void> {
  await sql`alter table pictures add column kept_until bigint`.execute(db);
}
