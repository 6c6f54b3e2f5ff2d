import { sql, type Kysely } from "kysely";

export async function challengesAndBots(db: Kysely<unknown>): Promise<void> {
  const player = "references players (id) on delete cascade";
  const statements = [
    `alter table players add column is_bot_account integer not null default 0`,
    `alter table players add column is_open integer not null default 0`,
    `create index players_bots on players (id) where is_bot_account = 1`,

    `create table challenges (
      id text not null primary key, challenger text not null ${player}, rival text ${player},
      settings text not null, deck text references decks (id) on delete cascade,
      is_rated integer not null, status text not null, code text,
      created_at bigint not null, expires_at bigint not null)`,
    `create index challenges_by_challenger on challenges (challenger, expires_at)`,
    `create index challenges_by_rival on challenges (rival, expires_at) where rival is not null`,
    `create index challenges_by_deck on challenges (deck) where deck is not null`,
    `create index challenges_by_age on challenges (expires_at)`,

    `create table blocks (player text not null ${player}, blocked text not null ${player}, primary key (player, blocked))`,
    `create index blocks_by_blocked on blocks (blocked)`,

    `create table presences (
      key text not null references keys (hash) on delete cascade,
      process text not null references processes (id) on delete cascade, primary key (key, process))`,
    `create index presences_by_process on presences (process)`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
