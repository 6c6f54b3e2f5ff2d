import type { Game, Size } from "@tilerace/engine";
import type { Leaderboards, PlayerTag } from "@tilerace/protocol";
import type { Database } from "../database/tables.ts";
import { isRanked } from "./listing-queries.ts";
import { TAG_COLUMNS, tagOf, type TagRow } from "../players/tag.ts";
import { isPublic, type Viewer } from "./viewer.ts";

export const LEADERS_SHOWN = 50;

export async function readLeaderboards(db: Database, game: Game, size: Size, viewer: Viewer): Promise<Leaderboards> {
  const { width, height } = size;
  const ratings = await db
    .selectFrom("ratings")
    .innerJoin("players", "players.id", "ratings.player")
    .select([...TAG_COLUMNS, "rating", "races", "isProvisional"])
    .where("game", "=", game)
    .where("hasPlayed", "=", 1)
    .where(isRanked("player"))
    .orderBy("isProvisional")
    .orderBy("rating", "desc")
    .orderBy("player")
    .limit(LEADERS_SHOWN)
    .execute();
  const times = await db
    .selectFrom("bestTimes")
    .innerJoin("players", "players.id", "bestTimes.player")
    .leftJoin("races", "races.id", "bestTimes.race")
    .select([...TAG_COLUMNS, "time", "race", "publicAt"])
    .where("bestTimes.game", "=", game)
    .where("bestTimes.width", "=", width)
    .where("bestTimes.height", "=", height)
    .where(isRanked("player"))
    .orderBy("time")
    .orderBy("at")
    .orderBy("bestTimes.player")
    .limit(LEADERS_SHOWN)
    .execute();

  return {
    ratings: ranked(ratings, "rating", "isProvisional").map((row) => ({
      ...row,
      isProvisional: row.isProvisional ? true : undefined,
    })),
    size: { width, height },
    times: ranked(times, "time").map(({ race, publicAt, ...row }) => ({
      ...row,
      replay: isPublic(publicAt, viewer) ? race : undefined,
    })),
  };
}

/** Numbers rows that are in order already. Those with the same scores share a rank. */
export function ranked<Row extends TagRow>(
  rows: Row[],
  ...scores: (keyof Row)[]
): (Omit<Row, keyof TagRow> & { rank: number; player: PlayerTag })[] {
  return rows.map((row) => {
    const { id, name, isBotAccount, ...rest } = row;
    const rank = 1 + rows.findIndex((other) => scores.every((score) => other[score] === row[score]));
    return { rank, player: tagOf({ id, name, isBotAccount }), ...rest };
  });
}
