import { sql, type Kysely } from "kysely";

export async function contestEndsAndCoHosts(db: Kysely<unknown>): Promise<void> {
  const statements = [
    `alter table occasions add column ended_at bigint`,
    // Nothing recorded when these ended. One that is still in the journal is written again when it is taken up.
    `update occasions set ended_at = created_at where code not in (select code from rooms)`,
    `alter table entrants add column own_name text`,
    `alter table entrants add column co_host integer not null default 0`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
