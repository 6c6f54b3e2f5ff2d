import { sql, type Kysely } from "kysely";

export async function playersAndRaces(db: Kysely<unknown>, bytes: string): Promise<void> {
  const owned = "text not null references players (id) on delete cascade";
  const statements = [
    `create table players (id text not null primary key, name text not null, created_at bigint not null, raced_at bigint)`,

    `create table keys (hash text not null primary key, player ${owned})`,
    `create index keys_by_player on keys (player)`,

    `create table passes (
      hash text not null primary key, player ${owned}, kind text not null, expires_at bigint,
      unique (player, kind))`,

    `create table races (
      id text not null primary key, game text not null, mode text not null, kind text not null,
      width integer not null, height integer not null, ended_at bigint not null, public_at bigint,
      packed ${bytes} not null)`,
    `create index races_to_watch on races (ended_at) where public_at is not null and kind <> 'daily'`,

    `create table seats (
      race text not null references races (id) on delete cascade, seat integer not null,
      player text references players (id) on delete set null,
      ghost_of text references players (id) on delete set null,
      bot_name text, bot text, ghost integer not null, colour integer not null,
      place integer not null, time integer, score integer not null, gave_up integer not null, too_fast integer not null,
      rating_before integer, rating_after integer,
      game text not null, ended_at bigint not null, public_at bigint,
      primary key (race, seat))`,
    `create index seats_by_player on seats (player, ended_at, race) where player is not null`,
    `create index seats_in_public on seats (player, ended_at, race, public_at) where public_at is not null`,
    `create index seats_rated on seats (player, game, ended_at, rating_after) where rating_after is not null`,
    `create index seats_by_ghost on seats (ghost_of) where ghost_of is not null`,

    `create table ratings (
      player ${owned}, game text not null, mu double precision not null, sigma double precision not null,
      rating integer not null, races integer not null,
      primary key (player, game))`,
    `create index ratings_in_order on ratings (game, rating desc, player)`,

    `create table best_times (
      player ${owned}, game text not null, width integer not null, height integer not null,
      time integer not null, race text not null, at bigint not null,
      primary key (player, game, width, height))`,
    `create index best_times_in_order on best_times (game, width, height, time, at)`,

    `create table rivals (
      player ${owned}, scope text not null, rival ${owned},
      races integer not null, wins integer not null, losses integer not null,
      primary key (player, scope, rival))`,
    `create index rivals_in_order on rivals (player, scope, races desc, rival)`,
    `create index rivals_by_rival on rivals (rival)`,

    `create table days (day text not null, game text not null, seed text not null, primary key (day, game))`,

    `create table attempts (
      player ${owned}, day text not null, game text not null, race text not null, time integer,
      primary key (player, day, game))`,
    `create index attempts_in_order on attempts (day, game, time, player) where time is not null`,

    `create table pictures (
      id text not null primary key, owner ${owned}, bytes integer not null, created_at bigint not null,
      webp ${bytes} not null)`,
    `create index pictures_by_owner on pictures (owner, bytes)`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
