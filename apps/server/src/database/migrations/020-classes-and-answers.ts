import { sql, type Kysely } from "kysely";

export async function classesAndAnswers(db: Kysely<unknown>): Promise<void> {
  const player = "player text not null references players (id) on delete cascade";
  const statements = [
    `create table classes (
      id text not null primary key, name text not null, time_zone text not null, created_at bigint not null,
      invitation text, invitation_expires_at bigint)`,
    `create table teachers (
      class text not null references classes (id) on delete cascade, ${player}, added_at bigint not null,
      primary key (class, player))`,
    `create index teachers_by_player on teachers (player)`,
    `create table pupils (
      ${player} primary key, class text not null references classes (id), number integer not null,
      name text not null, card_seed text not null)`,
    `create index pupils_by_class on pupils (class, number)`,

    `create table assignments (
      occasion text not null primary key references occasions (id) on delete cascade,
      class text not null references classes (id) on delete cascade,
      deck text, phase text not null)`,
    `create index assignments_by_class on assignments (class)`,
    `create table marks (
      occasion text not null references occasions (id) on delete cascade, ${player},
      status text not null, boards integer not null, boards_left integer not null default 0,
      correct integer not null, mistakes integer not null,
      deadline bigint, tries integer, primary key (occasion, player))`,
    `create index marks_by_player on marks (player)`,
    `alter table occasions add column is_unranked integer not null default 0`,
    `alter table occasions add column deadline bigint`,
    `alter table entrants add column deadline bigint`,
    `alter table entrants add column tries integer`,
    `create index races_by_tournament on races (tournament) where tournament is not null`,

    `create table played_boards (
      ${player}, id text not null, deck text not null, source text not null, at bigint not null,
      correct integer not null, mistakes integer not null, primary key (player, id))`,
    `create index played_boards_by_time on played_boards (player, at)`,
    `create table answers (
      ${player}, board text not null, number integer not null, deck text not null, pair text not null,
      at bigint not null, outcome text not null, confused_with text, primary key (player, board, number))`,
    `create index answers_by_deck on answers (player, deck, at)`,
    `alter table decks add column pair_ids text not null default '[]'`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
