import type { RacerSummary, RaceSummary } from "@tilerace/protocol";
import { sql } from "kysely";
import { ratingChangeIn } from "./rating-queries.ts";
import type { Database, Tables } from "../database/tables.ts";

/** In the order of the ids, less any that no race has. */
export async function summariesOf(db: Database, ids: string[]): Promise<RaceSummary[]> {
  if (ids.length === 0) return [];
  const races = await db
    .selectFrom("races")
    .select(["id", "game", "mode", "kind", "width", "height", "endedAt"])
    .where("id", "in", ids)
    .execute();
  const seats = await db
    .selectFrom("seats")
    .leftJoin("players", (join) => join.on("players.id", "=", sql<string>`coalesce(seats.player, seats.ghost_of)`))
    .selectAll("seats")
    .select("players.name")
    .where("race", "in", ids)
    .execute();

  return races
    .toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map(({ width, height, ...race }) => ({
      ...race,
      size: { width, height },
      racers: seats
        .filter((seat) => seat.race === race.id)
        .toSorted((a, b) => a.seat - b.seat)
        .map(racerOf),
    }));
}

function racerOf(row: Tables["seats"] & { name: string | null }): RacerSummary {
  const { colour, place, score } = row;
  return {
    name: row.alias ?? row.name ?? row.botName ?? "",
    player: row.player ?? row.ghostOf ?? undefined,
    colour,
    bot: row.bot ?? undefined,
    ghost: row.ghost ? true : undefined,
    place,
    time: row.time ?? undefined,
    score,
    gaveUp: Boolean(row.gaveUp),
    tooFast: Boolean(row.tooFast),
    rating: ratingChangeIn(row),
  };
}
