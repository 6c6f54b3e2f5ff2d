import type { Database, Tables } from "./tables.ts";

// These are kept up to date as races are saved, so that no page has to add up a player's past.

export async function offerBestTime(db: Database, run: Tables["bestTimes"]): Promise<void> {
  const { time, race, at } = run;
  await db
    .insertInto("bestTimes")
    .values(run)
    .onConflict((conflict) =>
      conflict
        .columns(["player", "game", "width", "height"])
        .doUpdateSet({ time, race, at })
        .where("bestTimes.time", ">", time),
    )
    .execute();
}

/** Adds one race between two players to both their head-to-head records. */
export async function countMeeting(db: Database, pair: string[], ranks: number[], isPublic: boolean): Promise<void> {
  const scopes: Tables["rivals"]["scope"][] = isPublic ? ["all", "public"] : ["all"];
  const rows = scopes.flatMap((scope) =>
    pair.map((player, own) => ({
      player,
      scope,
      rival: pair[1 - own]!,
      races: 1,
      wins: Number(ranks[own]! < ranks[1 - own]!),
      losses: Number(ranks[own]! > ranks[1 - own]!),
    })),
  );
  await db
    .insertInto("rivals")
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(["player", "scope", "rival"]).doUpdateSet((eb) => ({
        races: eb("rivals.races", "+", 1),
        wins: eb("rivals.wins", "+", eb.ref("excluded.wins")),
        losses: eb("rivals.losses", "+", eb.ref("excluded.losses")),
      })),
    )
    .execute();
}
