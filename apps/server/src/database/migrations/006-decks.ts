import { sql, type Kysely } from "kysely";

export async function decks(db: Kysely<unknown>): Promise<void> {
  const statements = [
    `create table decks (
      id text not null primary key, owner text not null references players (id) on delete cascade,
      name text not null, count integer not null, bytes integer not null, changed_at bigint not null,
      hand text not null)`,
    `create index decks_by_owner on decks (owner, bytes)`,

    `create table deck_pictures (
      deck text not null references decks (id) on delete cascade, picture text not null,
      primary key (deck, picture))`,
    `create index deck_pictures_by_picture on deck_pictures (picture)`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
