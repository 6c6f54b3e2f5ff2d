import type { Game, Millis } from "@tilerace/engine";
import { daysAfter, type DailyBoard, type Day, type Instant, type Saved } from "@tilerace/protocol";
import type { Attempt } from "./record.ts";
import { isJournalled } from "../journal/queries.ts";
import { LEADERS_SHOWN, ranked } from "./leaderboard-queries.ts";
import { TAG_COLUMNS } from "../players/tag.ts";
import { isRanked } from "./listing-queries.ts";
import { exists } from "../database/exists.ts";
import { existingPlayerFor } from "../players/queries.ts";
import type { Database, Tables } from "../database/tables.ts";
import type { Viewer } from "./viewer.ts";

/** Identifies one daily board. */
export interface Edition {
  day: Day;
  game: Game;
}

/** Returns the day's seed, which is the first that any process offered. */
export async function offerSeed(db: Database, edition: Edition, seed: string): Promise<string> {
  await db
    .insertInto("days")
    .values({ ...edition, seed })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await seedOf(db, edition))!;
}

/** An attempt is used up when its board is shown. It does not count after midnight, when replays are public. */
export async function beginAttempt(db: Database, attempt: Attempt, room: string, now: Instant): Promise<void> {
  const { person, name, day, game, race, endsAt } = attempt;
  const player = now < endsAt && (await existingPlayerFor(db, person, name, now));
  if (!player) return;

  await db
    .insertInto("attempts")
    .values({ player, day, game, race, room })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Does nothing unless the race is a first attempt. */
export async function finishAttempt(db: Database, player: string, race: string, time: Millis): Promise<void> {
  await db.updateTable("attempts").set({ time }).where("player", "=", player).where("race", "=", race).execute();
}

export async function dailyResultOf(
  db: Database,
  edition: Edition,
  player: string,
  race: string,
): Promise<Saved["daily"]> {
  const attempt = await attemptOf(db, edition, player);
  const first = attempt?.race === race;
  const rank = first ? await rankOf(db, edition, attempt) : undefined;
  const streak = rank && (await streakOf(db, edition, player));
  return { day: edition.day, first, rank, streak, finishers: await countFinishers(db, edition) };
}

export async function readDailyBoard(
  db: Database,
  edition: Edition,
  endsAt: Instant,
  viewer: Viewer,
): Promise<DailyBoard> {
  const isOver = viewer.now >= endsAt;
  const rows = await db
    .selectFrom("attempts")
    .innerJoin("players", "players.id", "attempts.player")
    // An old replay may have been deleted.
    .leftJoin("races", "races.id", "attempts.race")
    .select([...TAG_COLUMNS, "time", "races.id as race"])
    .where("day", "=", edition.day)
    .where("attempts.game", "=", edition.game)
    .where("time", "is not", null)
    .where(isRanked("player"))
    .$narrowType<{ time: Millis }>()
    .orderBy("time")
    .orderBy("player")
    .limit(LEADERS_SHOWN)
    .execute();
  const mine = viewer.player === undefined ? undefined : await attemptOf(db, edition, viewer.player);
  const saved = mine && (await db.selectFrom("races").select("id").where("id", "=", mine.race).executeTakeFirst());
  const isRunning = mine?.room && !saved && (await isJournalled(db, mine.room));

  return {
    ...edition,
    endsAt,
    seed: isOver ? await seedOf(db, edition) : undefined,
    finishers: await countFinishers(db, edition),
    times: ranked(rows, "time").map(({ race, ...row }) => ({ ...row, replay: isOver && race ? race : undefined })),
    streak: viewer.player === undefined ? 0 : await streakOf(db, edition, viewer.player),
    mine: mine && {
      room: isRunning ? mine.room! : undefined,
      replay: saved?.id,
      time: mine.time ?? undefined,
      rank: await rankOf(db, edition, mine),
    },
  };
}

export async function seedOf(db: Database, edition: Edition): Promise<string | undefined> {
  return (
    await db
      .selectFrom("days")
      .select("seed")
      .where((eb) => eb.and(edition))
      .executeTakeFirst()
  )?.seed;
}

function attemptOf(db: Database, edition: Edition, player: string): Promise<Tables["attempts"] | undefined> {
  return db
    .selectFrom("attempts")
    .selectAll()
    .where((eb) => eb.and({ ...edition, player }))
    .executeTakeFirst();
}

/** The days in a row that a player has cleared, up to this one or, if they have not cleared it, the one before. */
async function streakOf(db: Database, { day, game }: Edition, player: string): Promise<number> {
  const cleared = await db
    .selectFrom("attempts")
    .select("day")
    .where((eb) => eb.and({ player, game }))
    .where("day", "<=", day)
    .where("time", "is not", null)
    .orderBy("day", "desc")
    .execute();
  const latest = cleared[0]?.day === day ? day : daysAfter(day, -1);
  const gap = cleared.findIndex((row, index) => row.day !== daysAfter(latest, -index));
  return gap < 0 ? cleared.length : gap;
}

async function rankOf(
  db: Database,
  edition: Edition,
  { player, time }: Tables["attempts"],
): Promise<number | undefined> {
  const isListed =
    time !== null && (await exists(db.selectFrom("players").where("id", "=", player).where(isRanked("id"))));
  return isListed ? 1 + (await countFinishers(db, edition, time)) : undefined;
}

async function countFinishers(db: Database, edition: Edition, quickerThan?: Millis): Promise<number> {
  const { count } = await db
    .selectFrom("attempts")
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .where((eb) => eb.and(edition))
    .where((eb) => (quickerThan === undefined ? eb("time", "is not", null) : eb("time", "<", quickerThan)))
    .where(isRanked("player"))
    .executeTakeFirstOrThrow();
  return count;
}
