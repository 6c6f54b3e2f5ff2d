import { brotliDecompressSync } from "node:zlib";
import { groupBy, MODES, PUZZLES, type BoardSettings, type Game, type Setup } from "@tilerace/engine";
import { sql, type Kysely } from "kysely";

const RACES_AT_ONCE = 500;
const ENTRIES_AT_ONCE = 500;
const QUALIFYING_RACES = 10;
const QUALIFYING_WITH_RIVAL = 3;
/** A seed that the server drew. */
const DRAWN_SEED = /^[0-9a-km-np-tv-y]{24}$/;
/** One over the square of a new rating's sigma. */
const FIRST_PRECISION = 9 / 625;

type Db = Kysely<Record<string, Record<string, unknown>>>;

interface Race {
  id: string;
  game: Game;
  kind: string;
  width: number;
  height: number;
  endedAt: number;
  publicAt: number | null;
  packed: Buffer;
}

interface Seat {
  race: string;
  seat: number;
  player: string | null;
  isPerson: number;
  place: number;
  time: number | null;
  gaveUp: number;
  tooFast: number;
  points: number | null;
  /** Each of a rating's races is taken to have made it equally more certain. */
  certainty: number | null;
}

/** A plain move is a list of tiles, and any other event is whole. */
interface Contents {
  settings: BoardSettings;
  seed: string;
  setup: Setup;
  deeds: { type?: string; seat?: number }[];
}

export async function ledgerAndSeasons(untyped: Kysely<unknown>): Promise<void> {
  const db = untyped as Db;
  const owned = "text not null references players (id) on delete cascade";
  await run(db, [
    `alter table races add column voided_at bigint`,
    `alter table players add column voided_at bigint`,
    `create index players_unranked on players (id) where banned_at is not null or is_bot_account = 1`,
    `alter table ratings add column qualifying integer not null default 0`,
    `alter table ratings add column is_provisional integer not null default 1`,
    `drop index ratings_in_order`,
    `drop index seats_rated`,

    `create table ledger (
      race text not null, player ${owned}, seat integer not null,
      game text not null, width integer not null, height integer not null,
      ended_at bigint not null, season integer not null, place integer not null, time integer,
      rival text references players (id) on delete set null, outcome integer, is_public integer not null,
      points integer, certainty double precision not null, qualifying integer not null, unrated text,
      is_void integer not null default 0, erased_rival text,
      primary key (race, player, seat))`,

    `create table season_ratings (
      player ${owned}, game text not null, season integer not null,
      races integer not null, points integer not null, qualifying integer not null,
      rating integer not null, is_provisional integer not null,
      primary key (player, game, season))`,

    `create table refunds (
      player ${owned}, game text not null, races integer not null, points integer not null, at bigint not null,
      primary key (player, game))`,
  ]);

  await enterStoredRaces(db);

  const own = "ledger.player = ratings.player and ledger.game = ratings.game and points is not null";
  const later = (column: string): string => `coalesce((select sum(later.${column}) from season_ratings later
    where later.player = season_ratings.player and later.game = season_ratings.game
      and later.season > season_ratings.season), 0)`;
  const current = (column: string): string => `(select ${column} from ratings
    where ratings.player = season_ratings.player and ratings.game = season_ratings.game)`;
  await run(db, [
    `create index ledger_by_player on ledger (player, ended_at, race)`,
    `create index ledger_by_rival on ledger (rival, player, game) where rival is not null`,
    `create index ledger_by_erased_rival on ledger (erased_rival) where erased_rival is not null`,
    `create index ledger_rated on ledger (player, game, ended_at, points, is_void) where points is not null`,

    // Whether a seed was typed was never stored. These are the races that the totals show cannot have counted.
    `update ledger set time = null where time is not null and not exists (select 1 from best_times best
      where best.player = ledger.player and best.game = ledger.game
        and best.width = ledger.width and best.height = ledger.height and best.time <= ledger.time)`,
    `update ledger set outcome = null, rival = null where rival is not null and not exists (select 1 from rivals
      where rivals.player = ledger.player and scope = 'all' and rivals.rival = ledger.rival)`,
    `update ledger set time = (select min(best.time) from best_times best
        where best.player = ledger.player and best.race = ledger.race)
      where (race, player) in (select race, player from best_times)`,

    // The rivals in deleted races are unknown, so all of those qualify.
    `update ratings set qualifying = races - (select count(*) from ledger where ${own} and ledger.qualifying = 0)`,
    `update ratings set is_provisional = 0 where qualifying >= ${QUALIFYING_RACES}`,
    `create index ratings_in_order on ratings (game, is_provisional, rating desc, player)`,

    `insert into season_ratings select player, game, season, count(*), sum(points), sum(qualifying), 0, 1 from ledger
      where exists (select 1 from ratings where ${own}) group by player, game, season`,
    `update season_ratings set rating = ${current("rating")} - ${later("points")},
      is_provisional = case when ${current("qualifying")} - ${later("qualifying")} >= ${QUALIFYING_RACES} then 0 else 1 end`,
    `create index season_ratings_in_order on season_ratings (game, season, is_provisional, rating desc, player)`,
  ]);
  await enterBestTimesOfDeletedRaces(db);
}

async function run(db: Db, statements: string[]): Promise<void> {
  for (const statement of statements) await sql.raw(statement).execute(db);
}

async function enter(db: Db, entries: Record<string, unknown>[]): Promise<void> {
  for (let first = 0; first < entries.length; first += ENTRIES_AT_ONCE) {
    const some = entries.slice(first, first + ENTRIES_AT_ONCE);
    await db.insertInto("ledger").values(some).execute();
  }
}

/** Oldest first, since a seed that an earlier race had must have been typed. */
async function enterStoredRaces(db: Db): Promise<void> {
  const seeds = new Set<string>();
  const meetings = new Map<string, number>();
  for (let last: Pick<Race, "id" | "endedAt"> | undefined = { id: "", endedAt: -1 }; last;) {
    const { rows: races }: { rows: Race[] } = await sql<Race>`
      select id, game, kind, width, height, ended_at, public_at, packed from races
      where ended_at >= ${last.endedAt} and (ended_at, id) > (${last.endedAt}, ${last.id})
      order by ended_at, id limit ${RACES_AT_ONCE}`.execute(db);
    const { rows: seats } = await sql<Seat>`
      select race, seat, seats.player, place, time, gave_up, too_fast, rating_after - rating_before as points,
        case when bot is null and ghost = 0 then 1 else 0 end as is_person,
        (1 / (sigma * sigma) - ${sql.lit(FIRST_PRECISION)}) / ratings.races as certainty
      from seats left join ratings on ratings.player = seats.player and ratings.game = seats.game
      where race in (${sql.join(["", ...races.map(({ id }) => id)])}) order by race, seat`.execute(db);

    const seatsByRace = groupBy(seats, ({ race }) => race);
    const entries = races.flatMap((race) => {
      const contents = JSON.parse(brotliDecompressSync(race.packed).toString()) as Contents;
      // The heats of one round share a seed.
      const isFresh = DRAWN_SEED.test(contents.seed) && (race.kind === "heat" || !seeds.has(contents.seed));
      seeds.add(contents.seed);
      const isFreshBoard = race.kind === "quick" || (isFresh && ["friends", "heat"].includes(race.kind));
      return entriesOf(race, seatsByRace.get(race.id) ?? [], contents, isFreshBoard);
    });
    for (const entry of entries.filter(({ points }) => points !== null)) {
      const pair = JSON.stringify([entry.player, entry.game, entry.rival]);
      meetings.set(pair, (meetings.get(pair) ?? 0) + 1);
      entry.qualifying = Number(meetings.get(pair)! <= QUALIFYING_WITH_RIVAL);
    }
    await enter(db, entries);
    last = races.at(-1);
  }
}

/** It follows the rules by which these races were counted when they were saved. */
function entriesOf(race: Race, seats: Seat[], contents: Contents, isFreshBoard: boolean): Record<string, unknown>[] {
  const { id, game, width, height, endedAt } = race;
  const { settings, setup, deeds } = contents;
  const seatsThat = (...types: string[]): unknown[] =>
    deeds.flatMap(({ type = "", seat }) => (types.includes(type) ? [seat] : []));
  const [leavers, aided] = [seatsThat("give-up", "forfeit"), seatsThat("hint", "shuffle")];
  const rankOf = ({ seat, place, gaveUp, tooFast }: Seat): number =>
    tooFast ? 6 : gaveUp ? 4 - leavers.indexOf(seat) : place;

  const isFair = isFreshBoard && seats.every((seat) => seat.isPerson) && setup.seats.every((seat) => !seat.startsAt);
  const finishers = seats.filter(({ time }) => time !== null);
  const isContested = isFair && (finishers.length === 0 || finishers.some(({ tooFast }) => !tooFast));
  const isRated = seats.some(({ points }) => points !== null);
  const isDuel = seats.length === 2 && seats[0]!.player !== seats[1]!.player && (isContested || isRated);
  const isTimed =
    isFair && !setup.rules.items && MODES[setup.rules.mode].decider === "time" && PUZZLES[game].isStandard(settings);

  return seats
    .filter(({ player }) => player !== null)
    .map((own) => {
      const { seat, player, place, points } = own;
      const rival = isDuel ? seats[1 - seat] : undefined;
      return {
        race: id,
        player,
        seat,
        game,
        width,
        height,
        endedAt,
        season: seasonAt(endedAt),
        place,
        points,
        time: isTimed && !own.tooFast && !aided.includes(seat) ? own.time : null,
        rival: rival?.player ?? null,
        outcome: rival ? Math.sign(rankOf(rival) - rankOf(own)) : null,
        isPublic: Number(race.publicAt !== null),
        certainty: points === null ? 0 : (own.certainty ?? 0),
        qualifying: 0,
      };
    });
}

/** So that a voided time can fall back to one of these, and one of these can be voided. */
async function enterBestTimesOfDeletedRaces(db: Db): Promise<void> {
  const { rows } = await sql<{ endedAt: number }>`
    select race, player, game, width, height, time, at as ended_at from best_times best
    where not exists (select 1 from ledger where ledger.race = best.race and ledger.player = best.player)`.execute(db);
  const unknown = { seat: 0, place: 1, isPublic: 0, certainty: 0, qualifying: 0 };
  const entries = rows.map((row) => ({ ...row, ...unknown, season: seasonAt(row.endedAt) }));
  await enter(db, entries);
}

function seasonAt(instant: number): number {
  const date = new Date(instant);
  return date.getUTCFullYear() * 4 + Math.floor(date.getUTCMonth() / 3);
}
