import type { BestTime, Instant, PlayerData, Profile } from "@tilerace/protocol";
import { findDeck, listDecks } from "../decks/queries.ts";
import { readHistory } from "../store/history.ts";
import { readJourney } from "./journey-queries.ts";
import { parseBookmark, type Bookmark } from "../database/paging.ts";
import { listContests } from "../contests/queries.ts";
import { readPicture } from "../pictures/queries.ts";
import { readMe } from "./queries.ts";
import { struckNamesOf } from "../moderation/sanction-queries.ts";
import { exportSoloHistory } from "./solo-history-queries.ts";
import type { Database } from "../database/tables.ts";
import { isPublic, type Viewer } from "../records/viewer.ts";

const RATINGS_CHARTED = 100;
const RIVALS_SHOWN = 10;
/** In bytes. Base 64 can be joined up only at multiples of three. */
const PICTURE_PIECE = 3 * 2 ** 14;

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

/** A `PlayerData` as JSON, in short pieces. It holds one page of races, one deck or one picture, at a time. */
export async function* exportPlayer(db: Database, player: string, now: Instant): AsyncGenerator<string> {
  const viewer = { player, now };
  const attempts = await db.selectFrom("attempts").selectAll().where("player", "=", player).orderBy("day").execute();
  const opening: Omit<PlayerData, "races" | "occasions" | "soloHistory" | "decks" | "pictures"> = {
    profile: (await readProfile(db, player, viewer))!,
    avatar: (await readMe(db, player)).avatar,
    struckNames: await struckNamesOf(db, player),
    entries: await entriesOf(db, player),
    dailyAttempts: attempts.map(({ day, game, time }) => ({ day, game, time: time ?? undefined })),
    journey: await readJourney(db, player),
  };
  yield `${JSON.stringify(opening).slice(0, -1)},"races":[`;
  yield* pagesOf("races", (before) => readHistory(db, player, viewer, before));
  yield `],"occasions":[`;
  yield* pagesOf("contests", (before) => listContests(db, player, before));
  yield `],"soloHistory":[`;
  yield* exportSoloHistory(db, player);

  yield `],"decks":[`;
  let comma = "";
  for (const { id } of await listDecks(db, player)) {
    const deck = await findDeck(db, id);
    if (!deck) continue;
    yield comma + JSON.stringify(deck);
    comma = ",";
  }

  yield `],"pictures":[`;
  comma = "";
  for (const { id } of await db.selectFrom("pictures").select("id").where("owner", "=", player).execute()) {
    const webp = await readPicture(db, id);
    if (!webp) continue;
    yield `${comma}{"id":${JSON.stringify(id)},"dataUrl":"data:image/webp;base64,`;
    for (let at = 0; at < webp.length; at += PICTURE_PIECE) yield webp.toString("base64", at, at + PICTURE_PIECE);
    yield `"}`;
    comma = ",";
  }
  yield "]}";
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

/** The items of a paged list as JSON, with commas between them, a page at a time. */
async function* pagesOf<List extends string>(
  list: List,
  read: (before?: Bookmark) => Promise<Record<List, unknown[]> & { next?: string }>,
): AsyncGenerator<string> {
  let comma = "";
  let before: Bookmark | undefined;
  do {
    const page = await read(before);
    yield page[list].map((item, index) => (index > 0 ? "," : comma) + JSON.stringify(item)).join("");
    if (page[list].length > 0) comma = ",";
    before = parseBookmark(page.next ?? "");
  } while (before);
}
