import type { Instant } from "@tilerace/protocol";
import { exists } from "../database/exists.ts";
import type { Database } from "../database/tables.ts";
import { recordAction } from "./audit-queries.ts";

/**
 * Call it as a player is erased. If they are banned, or reported for cheating, their rivals' entries keep their id, and
 * the audit log says so. Otherwise a cheat could put their victims' points out of the operator's reach.
 */
export async function keepSuspectsDuels(db: Database, player: string, at: Instant): Promise<void> {
  const isSuspect =
    (await exists(db.selectFrom("players").where("id", "=", player).where("bannedAt", "is not", null))) ||
    (await exists(db.selectFrom("reports").where("player", "=", player).where("kind", "=", "race")));
  if (!isSuspect) return;

  const duels = db.updateTable("ledger").set({ erasedRival: player }).where("rival", "=", player);
  const { numUpdatedRows } = await duels.where("isVoid", "=", 0).executeTakeFirst();
  if (numUpdatedRows === 0n) return;
  const summary = `A player who was banned or reported for cheating has deleted their data. "tilerace void-player ${player}" still voids their duels: ${numUpdatedRows}.`;
  await recordAction(db, { source: "player" }, { at, type: "erase", target: player, summary });
}
