import type { Game } from "@tilerace/engine";
import { blockedBy } from "../challenges/block-queries.ts";
import type { Database } from "../database/tables.ts";
import { skillOf } from "../records/rating-queries.ts";
import { ratingOf } from "../records/rating.ts";
import type { Ticket } from "./queue.ts";

/** What a player is paired by. It is one call, because a waiting player asks every second. */
export async function readPairing(
  db: Database,
  player: string,
  game: Game,
): Promise<Pick<Ticket, "rating" | "blocked">> {
  return { rating: ratingOf(await skillOf(db, player, game)), blocked: await blockedBy(db, player) };
}
