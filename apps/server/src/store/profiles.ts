import type { BestTime, Instant, PlayerData, Profile, RaceSummary } from "@tilerace/protocol";
import { parseBookmark, readHistory, type Bookmark } from "./history.ts";
import type { Database } from "./tables.ts";
import { isPublic, type Viewer } from "./viewer.ts";

const RATINGS_CHARTED = 100;
const RIVALS_SHOWN = 10;

export async function readProfile(db: Database, id: string, viewer: Viewer): Promise<Profile | undefined> {
  const player = await db.selectFrom("players").selectAll().where("id", "=", id).executeTakeFirst();
  if (!player) return undefined;

  const isMe = viewer.player === id;
  return {
    id,
    name: player.name,
    isMe,
    since: player.createdAt,
    ratings: await ratingsOf(db, id),
    bestTimes: await bestTimesOf(db, id, viewer),
    rivals: await rivalsOf(db, id, isMe ? "all" : "public"),
  };
}

export async function exportPlayer(db: Database, player: string, now: Instant): Promise<PlayerData> {
  const viewer = { player, now };
  const races: RaceSummary[] = [];
  let before: Bookmark | undefined;
  do {
    const page = await readHistory(db, player, viewer, before);
    races.push(...page.races);
    before = parseBookmark(page.next ?? "");
  } while (before);

  const attempts = await db.selectFrom("attempts").selectAll().where("player", "=", player).orderBy("day").execute();
  const pictures = await db.selectFrom("pictures").select(["id", "webp"]).where("owner", "=", player).execute();
  return {
    profile: (await readProfile(db, player, viewer))!,
    races,
    dailyAttempts: attempts.map(({ day, game, time }) => ({ day, game, time: time ?? undefined })),
    pictures: pictures.map(({ id, webp }) => ({ id, dataUrl: `data:image/webp;base64,${webp.toString("base64")}` })),
  };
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

async function bestTimesOf(db: Database, player: string, viewer: Viewer): Promise<BestTime[]> {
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
  return rows.map(({ game, width, height, time, at, race, publicAt }) => ({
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
