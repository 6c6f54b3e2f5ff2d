import { sql, type Kysely } from "kysely";

export async function tournamentArchives(db: Kysely<unknown>): Promise<void> {
  const statements = [
    `create table archives (
      occasion text not null primary key references occasions (id) on delete cascade, deck text, state text not null)`,
    `create index archives_by_deck on archives (deck) where deck is not null`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
