import { sql, type Kysely } from "kysely";

export async function soloHistory(db: Kysely<unknown>): Promise<void> {
  const statements = [
    `create table solo_histories (
      owner text not null primary key references players (id) on delete cascade,
      restored_at bigint not null, revision bigint not null, count integer not null, bytes bigint not null)`,

    `create table solo_entries (
      owner text not null references players (id) on delete cascade, kind text not null, id text not null,
      revision bigint not null, size integer not null, value text,
      primary key (owner, kind, id))`,
    `create index solo_entries_by_revision on solo_entries (owner, revision, size)`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
