import { sql } from "kysely";
import type { Database } from "../apps/server/src/database/tables.ts";
import { seasonAt } from "../apps/server/src/records/season.ts";

const RACES_PER_PLAYER = 20;
/** These players are in half of all races, so their histories grow tenfold too. */
export const REGULARS = 101;
/** So many are bot accounts, and as many are banned. */
const OUTSIDERS = 50;
/** The races are spread over so many seasons, from the first of 2027. */
export const SEASONS = 8;
const FIRST_SEASON = seasonAt(Date.UTC(2027, 0));

/** Scattered through the index, as real ids are. */
export function playerId(index: number): string {
  return ((BigInt(index) * 177_989_341_177n) % 2n ** 48n).toString(16).padStart(12, "0");
}

/**
 * Replaces the few races in an SQLite database with so many copies of them, under new ids and among many players, with
 * the totals that saving each would have left. Each real save waits for the disk, which is too slow for a million.
 */
export async function multiply(db: Database, races: number): Promise<void> {
  const players = races / RACES_PER_PLAYER;
  const idOf = (index: string): string => `printf('%012x', (${index}) * 177989341177 % 281474976710656)`;
  const upTo = (count: number): string =>
    `with recursive counter(i) as (select 0 union all select i + 1 from counter where i + 1 < ${count})`;
  const idsFrom = (first: number, count: number): string =>
    `${upTo(count)} select ${idOf(`i + ${first}`)} from counter`;
  const anyone = `${REGULARS} + abs(random()) % ${players - REGULARS}`;

  const statements = [
    "pragma journal_mode = off",
    "pragma synchronous = off",
    "pragma foreign_keys = off",
    "pragma cache_size = -1500000",
    "create temp table models as select * from races",
    "create temp table model_seats as select * from seats",
    ...["races", "seats", "players", "credentials", "ledger", "ratings", "season_ratings", "best_times", "rivals"].map(
      (table) => `delete from ${table}`,
    ),

    `${upTo(players)} insert into players (id, name, created_at, raced_at) select ${idOf("i")}, 'Player ' || i, 0, 0 from counter`,
    "insert into credentials (hash, kind, player) select substr(hex(randomblob(22)), 2), 'token', id from players",
    `create temp table copies as ${upTo(races)} select
      lower(hex(randomblob(12))) as id, 1798761600000 + i * 1000 as at, 1 + i % (select count(*) from models) as model,
      ${idOf(`iif(random() > 0, i % ${REGULARS}, ${anyone})`)} as first, ${idOf(anyone)} as second from counter`,

    `insert into races (id, game, mode, kind, width, height, ended_at, public_at, packed) select c.id, game, mode, kind, width, height, at, iif(public_at, at, null), packed
      from copies c cross join models m on m.rowid = c.model`,
    `insert into seats (race, seat, player, ghost_of, bot_name, bot, ghost, colour, place, time, score, gave_up,
      too_fast, rating_before, rating_after, game, ended_at, public_at) select c.id, seat, iif(seat, second, first), null, null, null, 0, colour, place,
      time + abs(random()) % 5000, score, 0, 0, rating_before, rating_after, s.game, at, iif(s.public_at, at, null)
      from copies c cross join models m on m.rowid = c.model cross join model_seats s on s.race = m.id`,

    `insert into ledger select race, player, seat, s.game, width, height, s.ended_at,
      ${FIRST_SEASON} + (s.ended_at - 1798761600000) * ${SEASONS} / ${races * 1000}, place, time,
      (select other.player from seats other where other.race = s.race and other.seat <> s.seat), 3 - 2 * place,
      s.public_at is not null, rating_after - rating_before, 0, rating_after is not null, null, 0, null
      from seats s join races r on r.id = s.race`,
    `insert into ratings select player, game, 25, 3, 1000 + abs(random()) % 1000, count(*), 1, count(*), count(*) < 10
      from ledger where points is not null group by player, game`,
    `insert into season_ratings select l.player, l.game, season, count(*), sum(points), count(*),
      1000 + abs(random()) % 1000, is_provisional
      from ledger l join ratings r on r.player = l.player and r.game = l.game
      where points is not null group by l.player, l.game, season`,
    `update players set is_bot_account = 1 where id in (${idsFrom(REGULARS, OUTSIDERS)})`,
    `update players set banned_at = 1 where id in (${idsFrom(REGULARS + OUTSIDERS, OUTSIDERS)})`,
    `insert into best_times select player, s.game, width, height, min(time), race, s.ended_at
      from seats s join races r on r.id = s.race where time is not null group by player, s.game`,
    ...Object.entries({ all: "true", public: "a.public_at is not null" }).map(
      ([scope, condition]) =>
        `insert into rivals select a.player, '${scope}', b.player, count(*), sum(a.place < b.place), sum(a.place > b.place)
          from seats a join seats b on b.race = a.race and b.player <> a.player where ${condition}
          group by a.player, b.player`,
    ),
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
