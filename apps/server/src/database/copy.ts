import { sql, type Kysely } from "kysely";
import { exists } from "./exists.ts";
import { copyTournaments } from "./copy-tournaments.ts";
import type { Database, Tables } from "./tables.ts";
import { isPostgres } from "./transactions.ts";

/** Each table with its primary key. A table comes after those that it refers to. */
export const BACKED_UP_TABLES = {
  // Saving a result locks its race before its players, and a restore must lock in the same order.
  races: ["id"],
  players: ["id"],
  credentials: ["hash", "kind"],
  deletedKeys: ["hash"],
  struckNames: ["player", "name"],
  erasures: ["id"],
  bannedAccounts: ["hash"],
  formerAccounts: ["player", "hash"],
  blocks: ["player", "blocked"],
  seats: ["race", "seat"],
  raceHosts: ["race", "player"],
  ratings: ["player", "game"],
  seasonRatings: ["player", "game", "season"],
  ledger: ["race", "player", "seat"],
  refunds: ["player", "game"],
  bestTimes: ["player", "game", "width", "height"],
  rivals: ["player", "scope", "rival"],
  days: ["day", "game"],
  attempts: ["player", "day", "game"],
  pictures: ["id"],
  racePictures: ["race", "picture"],
  decks: ["id"],
  deckPictures: ["deck", "picture"],
  challenges: ["id"],
  soloHistories: ["owner"],
  soloEntries: ["owner", "kind", "id"],
  occasions: ["id"],
  entrants: ["occasion", "entrant"],
  heats: ["occasion", "start"],
  deckMakers: ["deck"],
  raceDecks: ["race"],
  contestDecks: ["occasion", "deck"],
  archives: ["occasion"],
  matches: ["contest"],
  matchGames: ["contest", "number"],
  classes: ["id"],
  teachers: ["class", "player"],
  pupils: ["player"],
  assignments: ["occasion"],
  marks: ["occasion", "player"],
  playedBoards: ["player", "id"],
  answers: ["player", "board", "number"],
  reports: ["id"],
  audit: ["id"],
  siteSettings: ["name"],
  dates: ["id"],
} as const satisfies { [Table in keyof Tables]?: readonly (keyof Tables[Table])[] };

/** A migration has dropped these, but the backup before an upgrade has the older release's tables. */
const FORMER_TABLES = { keys: ["hash"], passes: ["hash"] };

type BackedUpTable = keyof typeof BACKED_UP_TABLES;
export type RowCounts = Record<BackedUpTable | "tournaments", number>;

const TABLE_NAMES = Object.keys(BACKED_UP_TABLES) as BackedUpTable[];
const BATCH_SIZE = 500;
/** One row of these can take megabytes. */
const LARGE_ROW_TABLES = ["pictures", "decks", "soloEntries", "heats", "archives"];
const LARGE_ROW_BATCH_SIZE = 20;

/**
 * Copies the backed-up tables and the open tournaments into empty tables of the same release, in either database. Both
 * should be transactions.
 */
export async function copyData(from: Database, to: Database): Promise<RowCounts> {
  const counts = {} as RowCounts;
  // The databases spell best_times what the code spells bestTimes.
  const present = (await to.introspection.getTables()).map(({ name }) => name.replaceAll("_", ""));
  for (const [table, key] of Object.entries({ ...BACKED_UP_TABLES, ...FORMER_TABLES })) {
    const isPresent = present.includes(table.toLowerCase());
    const count = isPresent ? await copyTable(untyped(from), untyped(to), table, key) : 0;
    if (table in BACKED_UP_TABLES) counts[table as BackedUpTable] = count;
  }
  counts.tournaments = present.includes("rooms") ? await copyTournaments(from, to) : 0;
  return counts;
}

export async function eraseData(db: Database): Promise<void> {
  for (const table of TABLE_NAMES.toReversed()) await db.deleteFrom(table).execute();
}

/** Until the transaction ends, a server can read and its writes wait. */
export async function blockWrites(trx: Database): Promise<void> {
  const tables = sql.join(TABLE_NAMES.map((table) => sql.table(table)));
  if (isPostgres(trx)) await sql`lock table ${tables} in exclusive mode`.execute(trx);
  // SQLite has one lock, which any write takes.
  else await trx.deleteFrom("days").where("day", "=", "").execute();
}

/** Whether a restore would erase anything. `dates` does not count, as every server writes it. */
export async function hasData(db: Database): Promise<boolean> {
  for (const table of [...TABLE_NAMES.filter((name) => name !== "dates"), "rooms"]) {
    if (await exists(untyped(db).selectFrom(table))) return true;
  }
  return false;
}

/** Leaves out each row whose key is taken. */
export async function insertMissing(db: Database, table: string, rows: Record<string, unknown>[]): Promise<void> {
  for (let first = 0; first < rows.length; first += LARGE_ROW_BATCH_SIZE) {
    await untyped(db)
      .insertInto(table)
      .values(rows.slice(first, first + LARGE_ROW_BATCH_SIZE))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

type AnyTables = Kysely<Record<string, Record<string, unknown>>>;

export const untyped = (db: Database): AnyTables => db as unknown as AnyTables;

async function copyTable(from: AnyTables, to: AnyTables, table: string, key: readonly string[]): Promise<number> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const size = LARGE_ROW_TABLES.includes(table) ? LARGE_ROW_BATCH_SIZE : BATCH_SIZE;
  const first = from.selectFrom(table).selectAll().orderBy(columns).limit(size);

  let count = 0;
  let rows = await first.execute();
  while (rows.length > 0) {
    await to.insertInto(table).values(rows).execute();
    count += rows.length;
    const last = sql.join(key.map((column) => rows.at(-1)![column]));
    rows = await first.where(sql<boolean>`(${columns}) > (${last})`).execute();
  }
  return count;
}
