import { refuse, type Parsed } from "@tilerace/engine";
import {
  MAX_CHALLENGE_MINUTES,
  type HistoryPage,
  type Instant,
  type RacerSummary,
  type RaceSummary,
} from "@tilerace/protocol";
import { sql, type SqlBool } from "kysely";
import { isOutsider } from "../contests/contest.ts";
import { readClassOf } from "../contests/queries.ts";
import type { Database, Tables } from "../database/tables.ts";
import { isPupil, isPupilIn } from "../players/pupil-queries.ts";
import { isDelayed, isPublic, type Viewer } from "./viewer.ts";
import { readPage, type Bookmark } from "../database/paging.ts";
import { isInChargeOf } from "./delay-queries.ts";
import { forgetUncounted } from "./ledger-queries.ts";
import { ratingChangeIn } from "./rating-queries.ts";

const RECENT_REPLAYS = 20;

export type ReplayMiss = "no-such-replay" | "hidden-today" | "hidden-homework" | "hidden-delay" | "class-only";
export type FoundRace = RaceSummary & { isHidden: boolean };

/**
 * Anyone with the id may see a race, with these exceptions. While others can still play its board, only its racers may.
 * While it is delayed, or if it is unranked homework, only they and whoever is in charge may. A class's stays in the class.
 */
export async function findRace(db: Database, id: string, viewer: Viewer): Promise<Parsed<FoundRace, ReplayMiss>> {
  const row = await db
    .selectFrom("races")
    .leftJoin("occasions", "occasions.id", "races.homework")
    .select(["kind", "publicAt", "races.endedAt", "occasions.id as homework", "occasions.endedAt as homeworkEndedAt"])
    .select(["races.id", "tournament", "delayedUntil", "isUnranked"])
    .where("races.id", "=", id)
    .executeTakeFirst();
  const [summary] = await summariesOf(db, [id], viewer);
  if (!row || !summary) return refuse("no-such-replay");

  const hiddenReason = hiddenReasonOf(row, viewer);
  const isOwn = viewer.player !== undefined && summary.racers.some((racer) => racer.player === viewer.player);
  const group = isOwn || row.tournament === null ? undefined : await readClassOf(db, row.tournament);
  if (isOutsider({ class: group }, viewer.player)) return refuse("class-only");
  if (hiddenReason && !isOwn) return refuse(hiddenReason);
  if (row.isUnranked && !isOwn && !(await isInChargeOf(db, row, viewer.player))) return refuse("no-such-replay");
  if (isDelayed(row.delayedUntil, viewer) && !isOwn && !(await isInChargeOf(db, row, viewer.player)))
    return refuse("hidden-delay");
  return { ok: true, value: { ...summary, isHidden: hiddenReason !== undefined } };
}

type RaceDates = Pick<Tables["races"], "kind" | "publicAt" | "endedAt" | "homework"> & {
  homeworkEndedAt: Instant | null;
};

/** Why the replay is hidden from others, if it is. */
function hiddenReasonOf(race: RaceDates, viewer: Viewer): ReplayMiss | undefined {
  if (race.kind === "daily") return isPublic(race.publicAt, viewer) ? undefined : "hidden-today";
  if (race.kind !== "homework") return undefined;
  // Homework goes on after its owner has deleted their data, but its deadline is no longer stored.
  const isOver = race.homework
    ? race.homeworkEndedAt !== null
    : viewer.now > race.endedAt + MAX_CHALLENGE_MINUTES * 60_000;
  return isOver ? undefined : "hidden-homework";
}

/** Ratings, best times, daily times and head-to-head totals stay, and so do their entries in the ledger. Returns the number deleted. */
export async function deleteRacesBefore(db: Database, instant: Instant, limit: number): Promise<number> {
  const old = db.selectFrom("races").select("id").where("endedAt", "<", instant).limit(limit);
  const ids = (await db.deleteFrom("races").where("id", "in", old).returning("id").execute()).map(({ id }) => id);
  if (ids.length > 0) await forgetUncounted(db, ids);
  return ids.length;
}

/** Daily races are left out: a whole day's races become public at once, and would fill the list. */
export async function recentReplays(db: Database, now: Instant): Promise<RaceSummary[]> {
  const rows = await db
    .selectFrom("races")
    .select("id")
    .where("publicAt", "is not", null)
    .where("publicAt", "<=", now)
    // This is a literal, because the planner matches a partial index by the query's text.
    .where("kind", "<>", sql.lit("daily"))
    .where("voidedAt", "is", null)
    .where((eb) => {
      const seats = eb.selectFrom("seats").select("seat").whereRef("seats.race", "=", "races.id");
      return eb.not(eb.exists(seats.where(isPupilIn("seats.player"))));
    })
    .orderBy("endedAt", "desc")
    .orderBy("id", "desc")
    .limit(RECENT_REPLAYS)
    .execute();
  return summariesOf(
    db,
    rows.map((row) => row.id),
    { now },
  );
}

export async function readHistory(
  db: Database,
  player: string,
  viewer: Viewer,
  before?: Bookmark,
): Promise<HistoryPage> {
  let query = db.selectFrom("seats").select(["endedAt", "race"]).distinct().where("player", "=", player);
  if (viewer.player !== player) {
    if (await isPupil(db, player)) return { races: [] };
    // Listing a race under an alias would tell whose it was.
    query = query.where("alias", "is", null);
    // A public race that is still delayed is no secret to those who were in it.
    query = query.where("publicAt", "is not", null).where((eb) => {
      const seats = eb.selectFrom("seats as other").select("other.seat").whereRef("other.race", "=", "seats.race");
      return eb("publicAt", "<=", viewer.now).or(eb.exists(seats.where("other.player", "=", viewer.player ?? "")));
    });
  }
  const { rows, next } = await readPage(query, ["endedAt", "race"], before);
  const ids = rows.map((row) => row.race);
  return { races: await summariesOf(db, ids, viewer), next };
}

/** In the order of `ids`. Unknown ids are skipped. The id of a pupil, or behind an alias, is told only to them and to the operator. */
export async function summariesOf(db: Database, ids: string[], viewer: Viewer | "operator"): Promise<RaceSummary[]> {
  if (ids.length === 0) return [];
  const races = await db
    .selectFrom("races")
    .select(["id", "game", "mode", "kind", "width", "height", "endedAt", "voidedAt"])
    .where("id", "in", ids)
    .execute();
  const seats = await db
    .selectFrom("seats")
    .leftJoin("players", (join) => join.on("players.id", "=", sql<string>`coalesce(seats.player, seats.ghost_of)`))
    .selectAll("seats")
    .select(["players.name", "players.isBotAccount", isPupilIn("players.id").as("isPupil")])
    .where("race", "in", ids)
    .execute();

  return races
    .toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map(({ width, height, voidedAt, ...race }) => ({
      ...race,
      size: { width, height },
      isVoid: voidedAt === null ? undefined : true,
      racers: seats
        .filter((seat) => seat.race === race.id)
        .toSorted((a, b) => a.seat - b.seat)
        .map((seat) => racerOf(seat, viewer)),
    }));
}

function racerOf(
  row: Tables["seats"] & { name: string | null; isBotAccount: number | null; isPupil: SqlBool },
  viewer: Viewer | "operator",
): RacerSummary {
  const { colour, place, score } = row;
  const player = row.player ?? row.ghostOf ?? undefined;
  const isKnown = (row.alias === null && !row.isPupil) || viewer === "operator" || viewer.player === player;
  return {
    name: row.alias ?? row.name ?? row.botName ?? "",
    player: isKnown ? player : undefined,
    colour,
    bot: row.bot ?? undefined,
    isBotAccount: row.isBotAccount ? true : undefined,
    ghost: row.ghost ? true : undefined,
    place,
    time: row.time ?? undefined,
    score,
    gaveUp: Boolean(row.gaveUp),
    tooFast: Boolean(row.tooFast),
    rating: ratingChangeIn(row),
  };
}

export async function readPacked(db: Database, id: string): Promise<Uint8Array | undefined> {
  return (await db.selectFrom("races").select("packed").where("id", "=", id).executeTakeFirst())?.packed;
}
