import { QUALIFYING_RACES, type BestTime, type Instant, type PlayerData, type Profile } from "@tilerace/protocol";
import { readJourney, readMe } from "./queries.ts";
import { hasBlocked, listBlocked } from "../challenges/block-queries.ts";
import { listChallenges } from "../challenges/queries.ts";
import { isOnline, readAvailability } from "../lobby/queries.ts";
import { listTitledMatches } from "../matches/queries.ts";
import { struckNamesOf } from "../moderation/sanction-queries.ts";
import type { Database, Tables } from "../database/tables.ts";
import { readDelayedSeats, type DelayedSeat } from "../records/delay-queries.ts";
import { readTitles } from "../records/ladder-queries.ts";
import { isPupil } from "./pupil-queries.ts";
import { TAG_COLUMNS, tagOf } from "./tag.ts";
import { isProvisional } from "../records/rating.ts";
import { listRefunds } from "../records/refund-queries.ts";
import { isPublic, type Viewer } from "../records/viewer.ts";
import { listCredentials } from "../sign-in/credential-queries.ts";
import { listClasses } from "../classes/queries.ts";

const RATINGS_CHARTED = 100;
const RIVALS_SHOWN = 10;

export async function readProfile(db: Database, id: string, viewer: Viewer): Promise<Profile | undefined> {
  const player = await db.selectFrom("players").selectAll().where("id", "=", id).executeTakeFirst();
  const isMe = viewer.player === id;
  if (!player || (!isMe && (await isPupil(db, id)))) return undefined;

  // A delayed race's rating, time and head-to-head score would each give its result away. Its racers know it.
  const recent = await readDelayedSeats(db, id, viewer.now);
  const delayed = recent.filter(
    ({ race }) => !recent.some((seat) => seat.race === race && seat.player === viewer.player),
  );
  const ownRated = delayed.filter((seat) => seat.player === id && seat.points !== null);
  const rivals = await rivalsOf(db, id, isMe ? "all" : "public");
  return {
    ...tagOf(player),
    isMe,
    isOnline: (await isOnline(db, id, viewer.player)) || undefined,
    isBlocked: (await hasBlocked(db, viewer.player ?? "", id)) || undefined,
    since: player.createdAt,
    ratings: await ratingsOf(db, id, ownRated),
    titles: await readTitles(db, player, viewer.now),
    bestTimes: await bestTimesOf(db, id, viewer, delayed),
    rivals: rivals.filter(({ rival }) => !delayed.some((seat) => seat.player === rival.id)),
  };
}

/** The parts of a player's export that are small enough to read at once. */
export async function readExportSummary(
  db: Database,
  player: string,
  now: Instant,
): Promise<Omit<PlayerData, "races" | "ledger" | "occasions" | "answers" | "soloHistory" | "decks" | "pictures">> {
  const attempts = await db
    .selectFrom("attempts")
    .selectAll()
    .where("player", "=", player)
    .orderBy("day")
    .orderBy("game")
    .execute();
  return {
    profile: (await readProfile(db, player, { player, now }))!,
    avatar: (await readMe(db, player)).avatar,
    isOpen: await readAvailability(db, player),
    credentials: await listCredentials(db, player, "", now),
    blocked: await listBlocked(db, player),
    challenges: (await listChallenges(db, player, now)).outgoing.map(({ id, settings }) => ({ id, settings })),
    struckNames: await struckNamesOf(db, player),
    entries: await entriesOf(db, player),
    dailyAttempts: attempts.map(({ day, game, time }) => ({ day, game, time: time ?? undefined })),
    refunds: await listRefunds(db, player),
    matches: await listTitledMatches(db, player),
    journey: await readJourney(db, player),
    classes: await listClasses(db, player),
  };
}

async function entriesOf(db: Database, player: string): Promise<PlayerData["entries"]> {
  const rows = await db.selectFrom("entrants").selectAll().where("player", "=", player).orderBy("occasion").execute();
  return rows.map(({ occasion, name, ownName, team, coHost }) => ({
    contest: occasion,
    name,
    ownName: ownName ?? undefined,
    team: team ?? undefined,
    isCoHost: Boolean(coHost),
  }));
}

/** Each as it was before the `hidden` races. */
async function ratingsOf(db: Database, player: string, hidden: DelayedSeat[]): Promise<Profile["ratings"]> {
  const ratings: Profile["ratings"] = [];
  for (const row of await db.selectFrom("ratings").selectAll().where("player", "=", player).orderBy("game").execute()) {
    const { game } = row;
    const undone = hidden.filter((seat) => seat.game === game);
    const races = row.races - undone.length;
    if (races <= 0) continue;
    const rating = undone.reduce((left, seat) => left - seat.points!, row.rating);
    const qualifying = undone.reduce((left, seat) => left - seat.qualifying, row.qualifying);
    const history = await historyOf(db, row, undone.length);
    const provisional = isProvisional(qualifying) && {
      isProvisional: true as const,
      racesNeeded: QUALIFYING_RACES - qualifying,
    };
    ratings.push({ game, rating, races, history, ...provisional });
  }
  return ratings;
}

/** It is counted back from today's rating, so a voided race leaves no step in it. It leaves out the latest `skipped`. */
async function historyOf(
  db: Database,
  { player, game, rating }: Tables["ratings"],
  skipped: number,
): Promise<Profile["ratings"][number]["history"]> {
  const latest = await db
    .selectFrom("ledger")
    .select(["endedAt", "points"])
    .where((eb) => eb.and({ player, game, isVoid: 0 }))
    .where("points", "is not", null)
    .$narrowType<{ points: number }>()
    .orderBy("endedAt", "desc")
    .orderBy("race", "desc")
    .limit(RATINGS_CHARTED)
    .execute();
  let before = rating;
  const history = latest.map(({ endedAt, points }) => {
    before -= points;
    return { at: endedAt, rating: before + points };
  });
  return history.slice(skipped).toReversed();
}

async function bestTimesOf(db: Database, player: string, viewer: Viewer, delayed: DelayedSeat[]): Promise<BestTime[]> {
  const rows = await db
    .selectFrom("bestTimes")
    .leftJoin("races", "races.id", "bestTimes.race")
    .select(["bestTimes.game", "bestTimes.width", "bestTimes.height", "time", "at"])
    .select(["races.id as race", "publicAt"])
    .where("player", "=", player)
    .orderBy("bestTimes.game")
    .orderBy("bestTimes.width")
    .orderBy("bestTimes.height")
    .execute();
  const shown = rows.filter(({ race }) => !delayed.some((seat) => seat.race === race));
  return shown.map(({ game, width, height, time, at, race, publicAt }) => ({
    game,
    size: { width, height },
    time,
    at,
    replay: race && (viewer.player === player || isPublic(publicAt, viewer)) ? race : undefined,
  }));
}

async function rivalsOf(db: Database, player: string, scope: "all" | "public"): Promise<Profile["rivals"]> {
  const rows = await db
    .selectFrom("rivals")
    .innerJoin("players", "players.id", "rivals.rival")
    .select([...TAG_COLUMNS, "races", "wins", "losses"])
    .where("player", "=", player)
    .where("scope", "=", scope)
    .where("bannedAt", "is", null)
    .orderBy("races", "desc")
    .orderBy("rival")
    .limit(RIVALS_SHOWN)
    .execute();
  return rows.map(({ races, wins, losses, ...rival }) => ({
    rival: tagOf(rival),
    wins,
    losses,
    draws: races - wins - losses,
  }));
}
