import { sql, type Kysely } from "kysely";

export async function occasionsAndModeration(db: Kysely<unknown>): Promise<void> {
  const ofPlayer = "references players (id) on delete cascade";
  const ofOccasion = "text not null references occasions (id) on delete cascade";
  const statements = [
    `alter table seats add column alias text`,

    `create table occasions (
      id text not null primary key, code text not null, owner text not null ${ofPlayer},
      format text not null, title text not null, game text not null, rounds integer not null, seeds text not null,
      created_at bigint not null)`,
    `create index occasions_by_owner on occasions (owner, created_at, id)`,
    `create index occasions_by_code on occasions (code, created_at)`,
    `create index occasions_by_age on occasions (created_at)`,

    `create table entrants (
      occasion ${ofOccasion}, entrant integer not null, player text ${ofPlayer},
      name text not null, avatar integer, team integer, is_removed integer not null,
      primary key (occasion, entrant))`,
    `create index entrants_by_player on entrants (player) where player is not null`,

    `create table heats (occasion ${ofOccasion}, start integer not null, results text not null, primary key (occasion, start))`,

    `create table reports (
      id text not null primary key, kind text not null, subject text not null, player text not null ${ofPlayer},
      room text, at bigint not null,
      unique (player, kind, subject))`,

    `create table audit (
      id integer not null primary key, at bigint not null, source text not null, type text not null,
      target text not null, summary text not null, removed text not null)`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
