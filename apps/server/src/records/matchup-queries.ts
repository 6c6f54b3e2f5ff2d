import type { Game } from "@tilerace/engine";
import type { Matchup } from "@tilerace/protocol";
import type { Database } from "../database/tables.ts";
import { currentRatingOf } from "./rating-queries.ts";

export async function readMatchup(db: Database, game: Game, player = "", rival = ""): Promise<Matchup> {
  const totals = db.selectFrom("rivals").selectAll().where("player", "=", player).where("rival", "=", rival);
  const { races = 0, wins = 0, losses = 0 } = (await totals.where("scope", "=", "all").executeTakeFirst()) ?? {};
  return {
    own: await currentRatingOf(db, player, game),
    rival: await currentRatingOf(db, rival, game),
    record: { wins, losses, draws: races - wins - losses },
  };
}
