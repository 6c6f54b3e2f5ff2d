import type { Game, Size } from "@tilerace/engine";
import type { Leaderboards, PlayerTag } from "@tilerace/protocol";
import type { Database } from "../database/tables.ts";
import { isPublic, type Viewer } from "./viewer.ts";

export const LEADERS_SHOWN = 50;

export async function readLeaderboards(db: Database, game: Game, size: Size, viewer: Viewer): Promise<Leaderboards> {
  const { width, height } = size;
  const ratings = await db
    .selectFrom("ratings")
    .innerJoin("players", "players.id", "ratings.player")
    .select(["id", "name", "rating", "races"])
    .where("game", "=", game)
    .where("hasPlayed", "=", 1)
    .orderBy("rating", "desc")
    .orderBy("player")
    .limit(LEADERS_SHOWN)
    .execute();
  const times = await db
    .selectFrom("bestTimes")
    .innerJoin("players", "players.id", "bestTimes.player")
    .leftJoin("races", "races.id", "bestTimes.race")
    .select(["players.id", "name", "time", "race", "publicAt"])
    .where("bestTimes.game", "=", game)
    .where("bestTimes.width", "=", width)
    .where("bestTimes.height", "=", height)
    .orderBy("time")
    .orderBy("at")
    .limit(LEADERS_SHOWN)
    .execute();

  return {
    ratings: ranked(ratings, "rating"),
    size: { width, height },
    times: ranked(times, "time").map(({ race, publicAt, ...row }) => ({
      ...row,
      replay: isPublic(publicAt, viewer) ? race : undefined,
    })),
  };
}

/** Numbers rows that are in order already. Those with the same score share a rank. */
export function ranked<Row extends PlayerTag>(
  rows: Row[],
  score: keyof Row,
): (Omit<Row, "id" | "name"> & { rank: number; player: PlayerTag })[] {
  return rows.map((row) => {
    const { id, name, ...rest } = row;
    return { rank: 1 + rows.findIndex((other) => other[score] === row[score]), player: { id, name }, ...rest };
  });
}
