import { sql, type Kysely } from "kysely";

export async function addressTagsAndSignOuts(db: Kysely<unknown>): Promise<void> {
  const statements = [
    `alter table players add column address_tag text`,
    `create index players_by_address_tag on players (address_tag, id) where address_tag is not null`,

    `alter table rooms add column opener text`,

    `create table sign_outs (hash text not null primary key, expires_at bigint not null)`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
