import { sql, type Kysely } from "kysely";

export async function delaysAndMatches(db: Kysely<unknown>): Promise<void> {
  const statements = [
    `alter table races add column delayed_until bigint`,
    `alter table races add column tournament text`,
    `create index races_delayed on races (tournament, delayed_until) where delayed_until is not null`,

    `create table race_hosts (
      race text not null references races (id) on delete cascade,
      player text not null references players (id) on delete cascade,
      primary key (race, player))`,
    `create index race_hosts_by_player on race_hosts (player)`,

    `create table matches (
      contest text not null primary key, id text not null unique, public_id text not null unique,
      occasion text references occasions (id) on delete cascade, room text,
      owner text references players (id) on delete set null, title text not null, public_title text not null,
      format text not null, rounds integer not null, created_at bigint not null, changed_at bigint not null)`,
    `create index matches_by_occasion on matches (occasion) where occasion is not null`,
    `create index matches_by_room on matches (room) where room is not null`,
    `create index matches_by_owner on matches (owner) where owner is not null`,
    `create index matches_by_age on matches (changed_at)`,

    `create table match_games (
      contest text not null references matches (contest) on delete cascade, number integer not null,
      race text not null unique, is_public integer not null, delayed_until bigint, result text not null,
      primary key (contest, number))`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
