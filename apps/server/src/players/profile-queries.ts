import type { BestTime, Instant, PlayerData, Profile } from "@tilerace/protocol";
import { readJourney, readMe } from "./queries.ts";
import { hasBlocked, listBlocked } from "../challenges/block-queries.ts";
import { listChallenges } from "../challenges/queries.ts";
import { isOnline, readAvailability } from "../lobby/queries.ts";
import { listTitledMatches } from "../matches/queries.ts";
import { struckNamesOf } from "../moderation/sanction-queries.ts";
import type { Database } from "../database/tables.ts";
import { readDelayedSeats, type DelayedSeat } from "../records/delay-queries.ts";
import { isPublic, type Viewer } from "../records/viewer.ts";

const RATINGS_CHARTED = 100;
const RIVALS_SHOWN = 10;

export async function readProfile(db: Database, id: string, viewer: Viewer): Promise<Profile | undefined> {
  const player = await db.selectFrom("players").selectAll().where("id", "=", id).executeTakeFirst();
  if (!player) return undefined;

  const isMe = viewer.player === id;
  // A delayed race's rating, time and head-to-head score would each give its result away.
  const delayed = isMe ? [] : await readDelayedSeats(db, id, viewer.now);
  const ownRated = delayed.filter((seat) => seat.player === id && seat.ratingBefore !== null);
  const rivals = await rivalsOf(db, id, isMe ? "all" : "public");
  return {
    id,
    name: player.name,
    isMe,
    isOnline: (await isOnline(db, id, viewer.player)) || undefined,
    isBlocked: (await hasBlocked(db, viewer.player ?? "", id)) || undefined,
    since: player.createdAt,
    ratings: (await ratingsOf(db, id)).flatMap((rating) => ratingBefore(ownRated, rating) ?? []),
    bestTimes: await bestTimesOf(db, id, viewer, delayed),
    rivals: rivals.filter(({ rival }) => !delayed.some((seat) => seat.player === rival.id)),
  };
}

/** A rating as it was before these races, or undefined if they were its first. */
function ratingBefore(seats: DelayedSeat[], now: Profile["ratings"][number]): Profile["ratings"][number] | undefined {
  const { game, races, history } = now;
  const undone = seats.filter((seat) => seat.game === game);
  if (undone.length === 0) return now;
  if (undone.length >= races) return undefined;
  const rating = undone[0]!.ratingBefore!;
  return { game, rating, races: races - undone.length, history: history.slice(0, -undone.length) };
}

/** The parts of a player's export that are small enough to read at once. */
export async function readExportSummary(
  db: Database,
  player: string,
  now: Instant,
): Promise<Omit<PlayerData, "races" | "occasions" | "soloHistory" | "decks" | "pictures">> {
  const attempts = await db.selectFrom("attempts").selectAll().where("player", "=", player).orderBy("day").execute();
  return {
    profile: (await readProfile(db, player, { player, now }))!,
    avatar: (await readMe(db, player)).avatar,
    isOpen: await readAvailability(db, player),
    blocked: await listBlocked(db, player),
    challenges: (await listChallenges(db, player, now)).outgoing.map(({ id, settings }) => ({ id, settings })),
    struckNames: await struckNamesOf(db, player),
    entries: await entriesOf(db, player),
    dailyAttempts: attempts.map(({ day, game, time }) => ({ day, game, time: time ?? undefined })),
    matches: await listTitledMatches(db, player),
    journey: await readJourney(db, player),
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

async function ratingsOf(db: Database, player: string): Promise<Profile["ratings"]> {
  const ratings = await db
    .selectFrom("ratings")
    .select(["game", "rating", "races"])
    .where("player", "=", player)
    .orderBy("game")
    .execute();
  return Promise.all(
    ratings.map(async (rating) => {
      const latest = await db
        .selectFrom("seats")
        .select(["endedAt as at", "ratingAfter as rating"])
        .where("player", "=", player)
        .where("game", "=", rating.game)
        .where("ratingAfter", "is not", null)
        .$narrowType<{ rating: number }>()
        .orderBy("endedAt", "desc")
        .limit(RATINGS_CHARTED)
        .execute();
      return { ...rating, history: latest.toReversed() };
    }),
  );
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
    .select(["id", "name", "races", "wins", "losses"])
    .where("player", "=", player)
    .where("scope", "=", scope)
    .orderBy("races", "desc")
    .orderBy("rival")
    .limit(RIVALS_SHOWN)
    .execute();
  return rows.map(({ id, name, races, wins, losses }) => ({
    rival: { id, name },
    wins,
    losses,
    draws: races - wins - losses,
  }));
}
