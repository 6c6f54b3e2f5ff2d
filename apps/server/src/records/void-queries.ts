import { groupBy } from "@tilerace/engine";
import type { Instant } from "@tilerace/protocol";
import { exists } from "../database/exists.ts";
import { prepared } from "../database/prepared.ts";
import type { Database, Tables } from "../database/tables.ts";
import { isPostgres } from "../database/transactions.ts";
import { isInLedger, type Entry } from "./ledger-queries.ts";
import { revertRating } from "./rating-queries.ts";
import { addRefund } from "./refund-queries.ts";

/** Both databases limit a statement's parameters. */
const IDS_AT_ONCE = 500;

/** What a void did. */
export interface Voided {
  /** Those that were not void already. */
  races: number;
  victims: number;
  /** Given back to the victims. */
  points: number;
}

/** Undefined if there is no such race. One whose replay has been deleted is still in the ledger. */
export async function voidRace(db: Database, race: string, at: Instant): Promise<Voided | undefined> {
  const isKnown = (await exists(db.selectFrom("races").where("id", "=", race))) || (await isInLedger(db, race));
  if (!isKnown) return undefined;
  const racers = await db.selectFrom("ledger").select("player").where("race", "=", race).execute();
  await lockPlayers(db, racers);
  return voidRaces(db, [race], at);
}

/** Voids every race that the player has begun, including any whose result is still to be saved. */
export async function voidPlayer(db: Database, cheat: string, at: Instant): Promise<Voided> {
  const races = db.selectFrom("ledger").select("race").distinct().where("player", "=", cheat).where("isVoid", "=", 0);
  const racers = db.selectFrom("ledger").select("player").distinct().where("race", "in", races);
  await lockPlayers(db, [{ player: cheat }, ...(await racers.execute())]);
  await db.updateTable("players").set({ voidedAt: at }).where("id", "=", cheat).execute();
  // A race with someone else may have been saved while this waited for the locks.
  if (isPostgres(db)) await lockPlayers(db, await racers.execute());

  // A daily time outlives its race's entry.
  await db.updateTable("attempts").set({ time: null }).where("player", "=", cheat).execute();
  const ids = (await races.execute()).map(({ race }) => race);
  return voidRaces(db, ids, at, cheat);
}

/** Voids the duels that were kept when a suspect deleted their data. Undefined if there are none. */
export async function voidErasedPlayer(db: Database, cheat: string, at: Instant): Promise<Voided | undefined> {
  const entries = await db.selectFrom("ledger").select(["race", "player"]).where("erasedRival", "=", cheat).execute();
  await lockPlayers(db, entries);
  const races = entries.map(({ race }) => race);
  return races.length > 0 ? voidRaces(db, races, at) : undefined;
}

/** In the order in which saving a result locks them. SQLite has only one writer. */
async function lockPlayers(db: Database, rows: { player: string }[]): Promise<void> {
  if (!isPostgres(db)) return;
  for (const ids of inBatches(rows.map(({ player }) => player).toSorted())) {
    const players = db.selectFrom("players").select("id").where("id", "in", ids);
    await players
      .orderBy("id", (order) => order.collate("C"))
      .forNoKeyUpdate()
      .execute();
  }
}

/** Undoes what the ledger says that each race did. Their players must be locked. */
export async function voidRaces(db: Database, races: string[], at: Instant, cheat?: string): Promise<Voided> {
  const entries: Entry[] = [];
  const marked = new Set<string>();
  for (const ids of inBatches(races)) {
    const live = db.updateTable("ledger").set({ isVoid: 1 }).where("race", "in", ids).where("isVoid", "=", 0);
    entries.push(...(await live.returningAll().execute()));
    for (const id of await markVoid(db, ids, at)) marked.add(id);
  }
  for (const { race } of entries) marked.add(race);

  const cheatsPlaces = new Map(
    entries.filter(({ player }) => player === cheat).map(({ race, place }) => [race, place]),
  );
  // Whoever lost the duel, lost points or finished behind the cheat. If no cheat is named, that is the winner.
  const hasLost = ({ race, place, outcome, points }: Entry): boolean =>
    (points ?? 0) < 0 || (outcome === null ? place > (cheatsPlaces.get(race) ?? 1) : outcome < 0);

  const voided = { races: marked.size, points: 0 };
  const victims = new Set<string>();
  for (const own of groupBy(entries, ({ player, game }) => `${player} ${game}`).values()) {
    const { player, game } = own[0]!;
    const rated = own.flatMap(({ points, ...entry }) => (points === null ? [] : [{ ...entry, points, races: 1 }]));
    if (rated.length > 0) await revertRating(db, { player, game }, rated);
    await revertRivals(db, own);
    await revertTimes(db, own);
    if (player === cheat || !own.some(hasLost)) continue;

    const points = Math.max(0, -rated.reduce((sum, entry) => sum + entry.points, 0));
    await addRefund(db, { player, game, races: new Set(own.map(({ race }) => race)).size, points, at });
    victims.add(player);
    voided.points += points;
  }
  return { ...voided, victims: victims.size };
}

/** Takes the races out of public lists and daily tables, and closes their reports. Returns those that were not void. */
async function markVoid(db: Database, ids: string[], at: Instant): Promise<string[]> {
  const unlisted = { publicAt: null, ratingBefore: null, ratingAfter: null };
  await db.updateTable("seats").set(unlisted).where("race", "in", ids).execute();
  await db.deleteFrom("reports").where("kind", "=", "race").where("subject", "in", ids).execute();

  const races = db.updateTable("races").set({ voidedAt: at }).where("id", "in", ids).where("voidedAt", "is", null);
  const marked = await races.returning(["id", "kind"]).execute();
  const dailies = marked.filter(({ kind }) => kind === "daily").map(({ id }) => id);
  if (dailies.length > 0) {
    const racers = db.selectFrom("ledger").select("player").where("race", "in", dailies);
    const attempts = db.updateTable("attempts").set({ time: null }).where("player", "in", racers);
    await attempts.where("race", "in", dailies).execute();
  }
  return marked.map(({ id }) => id);
}

const subtractMeetings = prepared((db, { player, scope, rival, races, wins, losses }: Tables["rivals"]) =>
  db
    .updateTable("rivals")
    .set((eb) => ({ races: eb("races", "-", races), wins: eb("wins", "-", wins), losses: eb("losses", "-", losses) }))
    .where((eb) => eb.and({ player, scope, rival }))
    .returning(["races", "wins", "losses"]),
);

const deleteMeetings = prepared((db, { player, scope, rival }: Pick<Tables["rivals"], "player" | "scope" | "rival">) =>
  db.deleteFrom("rivals").where((eb) => eb.and({ player, scope, rival })),
);

/** `entries` are one player's. */
async function revertRivals(db: Database, entries: Entry[]): Promise<void> {
  for (const [rival, all] of groupBy(entries, (entry) => entry.rival)) {
    if (rival === null) continue;
    for (const scope of ["all", "public"] as const) {
      const duels = all.filter(({ isPublic }) => scope === "all" || isPublic);
      if (duels.length === 0) continue;
      const key = { player: duels[0]!.player, scope, rival };
      const [wins, losses] = [1, -1].map((outcome) => duels.filter((duel) => duel.outcome === outcome).length);
      const [left] = (await subtractMeetings(db, { ...key, races: duels.length, wins: wins!, losses: losses! })).rows;
      if (left && left.races <= 0) await deleteMeetings(db, key);
    }
  }
}

type BestOf = Pick<Tables["bestTimes"], "player" | "game" | "width" | "height">;

const selectBest = prepared((db, { player, game, width, height }: BestOf) =>
  db
    .selectFrom("bestTimes")
    .select("race")
    .where((eb) => eb.and({ player, game, width, height })),
);

const deleteBest = prepared((db, { player, game, width, height }: BestOf) =>
  db.deleteFrom("bestTimes").where((eb) => eb.and({ player, game, width, height })),
);

const insertNextBest = prepared((db, { player, game, width, height }: BestOf) =>
  db
    .insertInto("bestTimes")
    .columns(["player", "game", "width", "height", "time", "race", "at"])
    .expression(
      db
        .selectFrom("ledger")
        .select(["player", "game", "width", "height", "time", "race", "endedAt"])
        .where((eb) => eb.and({ player, game, width, height, isVoid: 0 }))
        .where("time", "is not", null)
        .orderBy("time")
        .orderBy("endedAt")
        .orderBy("race")
        .limit(1),
    ),
);

/** `entries` are one player's, in one game. A voided best time gives way to their next best. */
async function revertTimes(db: Database, entries: Entry[]): Promise<void> {
  const timed = entries.filter(({ time }) => time !== null);
  for (const runs of groupBy(timed, ({ width, height }) => `${width} ${height}`).values()) {
    const [best] = (await selectBest(db, runs[0]!)).rows;
    if (!runs.some(({ race }) => race === best?.race)) continue;
    await deleteBest(db, runs[0]!);
    await insertNextBest(db, runs[0]!);
  }
}

function* inBatches(ids: string[]): Generator<string[]> {
  for (let first = 0; first < ids.length; first += IDS_AT_ONCE) yield ids.slice(first, first + IDS_AT_ONCE);
}
