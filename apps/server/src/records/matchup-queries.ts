import type { Game } from "@tilerace/engine";
import type { Matchup } from "@tilerace/protocol";
import type { Database } from "../database/tables.ts";
import { isBotAccount } from "./listing-queries.ts";
import { currentRatingOf, readContenders } from "./rating-queries.ts";
import { adjust } from "./rating.ts";

/** A side with no player yet is a newcomer. */
export async function readMatchup(db: Database, game: Game, player = "", rival = ""): Promise<Matchup> {
  const totals = db.selectFrom("rivals").selectAll().where("player", "=", player).where("rival", "=", rival);
  const { races = 0, wins = 0, losses = 0 } = (await totals.where("scope", "=", "all").executeTakeFirst()) ?? {};
  return {
    own: await currentRatingOf(db, player, game),
    rival: await currentRatingOf(db, rival, game),
    record: { wins, losses, draws: races - wins - losses },
    stakes: await readStakes(db, game, [player, rival]),
  };
}

/** It supposes that both will really play. */
async function readStakes(db: Database, game: Game, players: string[]): Promise<Matchup["stakes"]> {
  const sides = [];
  for (const player of players) sides.push({ player, hasPlayed: true, isBotAccount: await isBotAccount(db, player) });
  const [own, rival] = await readContenders(db, game, sides);
  const pointsFor = (outcome: number): number => {
    const adjusted = adjust(own!, rival!, outcome);
    return typeof adjusted === "string" ? 0 : adjusted.points;
  };
  return { win: pointsFor(1), loss: pointsFor(-1) };
}
