import type { Game } from "@tilerace/engine";
import type { Instant, Ladder, Profile } from "@tilerace/protocol";
import { sql, type SelectQueryBuilder } from "kysely";
import { exists } from "../database/exists.ts";
import type { Database, Tables } from "../database/tables.ts";
import { LEADERS_SHOWN, ranked } from "./leaderboard-queries.ts";
import { TAG_COLUMNS, tagOf, type TagRow } from "../players/tag.ts";
import { describeSeason, seasonAt } from "./season.ts";

const SEASONS_SHOWN = 20;

/** Each game has one ladder for people, and one for bot accounts. */
export interface LadderId {
  game: Game;
  isForBots: boolean;
}

type Rung = TagRow & Pick<Tables["seasonRatings"], "rating" | "races" | "isProvisional">;
type Rungs = SelectQueryBuilder<Tables, "seasonRatings" | "players" | "ratings", Rung>;

export async function readLadder(db: Database, ladder: LadderId, now: Instant): Promise<Ladder> {
  const season = seasonAt(now);
  const rungs = await inOrder(seasonOf(db, ladder, season)).execute();
  const winners: Ladder["winners"] = [];
  for (const past of await seasonsBefore(db, ladder.game, season)) {
    for (const winner of await winnersOf(db, ladder, past))
      winners.push({ season: describeSeason(past), player: tagOf(winner), rating: winner.rating });
  }
  return {
    season: describeSeason(season),
    rows: ranked(rungs, "rating").map(({ rank, isProvisional, ...row }) => ({
      ...row,
      ...(isProvisional ? { isProvisional: true } : { rank }),
    })),
    winners,
    hasBots: await exists(rungsOf(db, { ...ladder, isForBots: true })),
  };
}

/** The seasons that the player won, newest first. */
export async function readTitles(db: Database, player: TagRow, now: Instant): Promise<Profile["titles"]> {
  const seasons = await db
    .selectFrom("seasonRatings")
    .select(["game", "season"])
    .where((eb) => eb.and({ player: player.id, isProvisional: 0 }))
    .where("season", "<", seasonAt(now))
    .orderBy("season", "desc")
    .orderBy("game")
    .execute();
  const titles: Profile["titles"] = [];
  for (const { game, season } of seasons) {
    const winners = await winnersOf(db, { game, isForBots: Boolean(player.isBotAccount) }, season);
    if (winners.some(({ id }) => id === player.id)) titles.push({ game, season: describeSeason(season) });
  }
  return titles;
}

/** No winner is stored, so a void or a ban passes the title on. Equal ratings share it. */
async function winnersOf(db: Database, ladder: LadderId, season: number): Promise<Rung[]> {
  const established = seasonOf(db, ladder, season).where("seasonRatings.isProvisional", "=", 0);
  const top = await inOrder(established).limit(1).executeTakeFirst();
  return top ? inOrder(established.where("seasonRatings.rating", "=", top.rating)).execute() : [];
}

/** The latest of the earlier seasons in which anyone raced, newest first. Each is one step in an index. */
async function seasonsBefore(db: Database, game: Game, season: number): Promise<number[]> {
  const seasons = db.selectFrom("seasonRatings").select("season").where("game", "=", game).orderBy("season", "desc");
  const found: number[] = [];
  while (found.length < SEASONS_SHOWN) {
    const earlier = await seasons
      .where("season", "<", found.at(-1) ?? season)
      .limit(1)
      .executeTakeFirst();
    if (!earlier) break;
    found.push(earlier.season);
  }
  return found;
}

function seasonOf(db: Database, ladder: LadderId, season: number): Rungs {
  return rungsOf(db, ladder).where("season", "=", season);
}

/** SQLite reads a cross join's tables in order. Bots are few, so theirs starts from them, and people's from the top. */
function rungsOf(db: Database, { game, isForBots }: LadderId): Rungs {
  const tables = isForBots
    ? db.selectFrom("players").crossJoin("seasonRatings")
    : db.selectFrom("seasonRatings").crossJoin("players");
  return tables
    .crossJoin("ratings")
    .select([...TAG_COLUMNS, "seasonRatings.rating", "seasonRatings.races", "seasonRatings.isProvisional"])
    .whereRef("seasonRatings.player", "=", "players.id")
    .whereRef("ratings.player", "=", "players.id")
    .where("seasonRatings.game", "=", game)
    .where("ratings.game", "=", game)
    .where("hasPlayed", "=", 1)
    .where("bannedAt", "is", null)
    .where("isBotAccount", "=", sql.lit(Number(isForBots)));
}

function inOrder(rungs: Rungs): Rungs {
  return rungs
    .orderBy("seasonRatings.isProvisional")
    .orderBy("seasonRatings.rating", "desc")
    .orderBy("seasonRatings.player")
    .limit(LEADERS_SHOWN);
}
