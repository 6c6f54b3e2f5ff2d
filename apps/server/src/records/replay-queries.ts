import { refuse, type Parsed, type RaceEvent } from "@tilerace/engine";
import {
  MAX_CHALLENGE_MINUTES,
  REPLAY_FORMAT,
  REPLAY_VERSION,
  type Instant,
  type LazyReplay,
  type RaceSummary,
  type Replay,
} from "@tilerace/protocol";
import { sql } from "kysely";
import { withoutErasedDeck } from "../erasure/deck-queries.ts";
import { unpack, type Contents } from "./packing.ts";
import { summariesOf } from "./summary-queries.ts";
import type { Database, Tables } from "../database/tables.ts";
import { isPublic, type Viewer } from "./viewer.ts";

const RECENT_REPLAYS = 20;

export type ReplayMiss = "no-such-replay" | "hidden-today" | "hidden-homework";
export type FoundRace = RaceSummary & { isHidden: boolean };
export type StoredContents = Contents<Iterable<RaceEvent>>;

/** The id is all the permission that is needed, but while others have yet to play its board a race is its racer's alone. */
export async function findRace(db: Database, id: string, viewer: Viewer): Promise<Parsed<FoundRace, ReplayMiss>> {
  const row = await db
    .selectFrom("races")
    .leftJoin("occasions", "occasions.id", "races.homework")
    .select(["kind", "publicAt", "races.endedAt", "occasions.id as homework", "occasions.endedAt as homeworkEndedAt"])
    .where("races.id", "=", id)
    .executeTakeFirst();
  const [summary] = await summariesOf(db, [id]);
  if (!row || !summary) return refuse("no-such-replay");

  const secret = secretOf(row, viewer);
  const isOwn = viewer.player !== undefined && summary.racers.some((racer) => racer.player === viewer.player);
  return secret && !isOwn ? refuse(secret) : { ok: true, value: { ...summary, isHidden: secret !== undefined } };
}

type RaceDates = Pick<Tables["races"], "kind" | "publicAt" | "endedAt" | "homework"> & {
  homeworkEndedAt: Instant | null;
};

/** Why the race's board is secret, if it is. */
function secretOf(race: RaceDates, viewer: Viewer): ReplayMiss | undefined {
  if (race.kind === "daily") return isPublic(race.publicAt, viewer) ? undefined : "hidden-today";
  if (race.kind !== "homework") return undefined;
  // Homework goes on after its owner has deleted their data, but with no row to say until when.
  const isOver = race.homework
    ? race.homeworkEndedAt !== null
    : viewer.now > race.endedAt + MAX_CHALLENGE_MINUTES * 60_000;
  return isOver ? undefined : "hidden-homework";
}

export async function loadReplay(db: Database, id: string, viewer: Viewer): Promise<Parsed<Replay, ReplayMiss>> {
  const found = await findRace(db, id, viewer);
  const contents = found.ok && (await readContents(db, id));
  if (!contents) return found.ok ? refuse("no-such-replay") : found;

  const replay = replayOf(found.value, contents);
  return { ok: true, value: { ...replay, events: [...replay.events] } };
}

/** The part of a replay that is the same for every viewer. */
export async function readContents(db: Database, id: string): Promise<StoredContents | undefined> {
  const row = await db.selectFrom("races").select("packed").where("id", "=", id).executeTakeFirst();
  const contents = row && (await unpack(row.packed));
  return contents && { ...contents, settings: await withoutErasedDeck(db, contents.settings) };
}

export function replayOf(race: FoundRace, contents: StoredContents): LazyReplay {
  const { rulesVersion, settings, seed, setup, log } = contents;
  const { id, game, kind, endedAt, racers, isHidden } = race;
  return {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    id,
    game,
    rulesVersion,
    kind,
    endedAt,
    seed: isHidden ? undefined : seed,
    settings,
    rules: setup.rules,
    timeLimit: setup.timeLimit,
    seats: racers.map((racer, seat) => ({ ...racer, ...setup.seats[seat]!, rating: undefined })),
    board: setup.board,
    events: log,
  };
}

/** Ratings, best times, daily times and head-to-head totals stay. Gives the number deleted. */
export async function deleteRacesBefore(db: Database, instant: Instant, most: number): Promise<number> {
  const old = db.selectFrom("races").select("id").where("endedAt", "<", instant).limit(most);
  const { numDeletedRows } = await db.deleteFrom("races").where("id", "in", old).executeTakeFirst();
  return Number(numDeletedRows);
}

/** Daily races are left out: a whole day's turn public together. */
export async function recentReplays(db: Database): Promise<RaceSummary[]> {
  const rows = await db
    .selectFrom("races")
    .select("id")
    .where("publicAt", "is not", null)
    // A partial index is chosen by the query's text, so this is no parameter.
    .where("kind", "<>", sql.lit("daily"))
    .orderBy("endedAt", "desc")
    .limit(RECENT_REPLAYS)
    .execute();
  return summariesOf(
    db,
    rows.map((row) => row.id),
  );
}
