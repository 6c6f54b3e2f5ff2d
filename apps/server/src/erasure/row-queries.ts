import type { Instant } from "@tilerace/protocol";
import { NAMELESS_ENTRANT } from "../contests/queries.ts";
import type { Database } from "../database/tables.ts";
import { eraseFromMatches } from "../matches/write-queries.ts";
import { recordAction } from "../moderation/audit-queries.ts";
import { keepSuspectsDuels } from "../moderation/suspect-queries.ts";
import { selectTokens } from "../players/token-queries.ts";
import { forgetAliases } from "../records/alias-queries.ts";
import { keepBannedAccounts } from "../sign-in/account-queries.ts";

/** Notes that these credentials were an erased player's. */
export async function retireKeys(db: Database, keys: { hash: string; isReusable: number }[]): Promise<void> {
  await db
    .insertInto("deletedKeys")
    .values(keys)
    .onConflict((conflict) =>
      conflict.column("hash").doUpdateSet((eb) => ({ isReusable: eb.ref("excluded.isReusable") })),
    )
    .execute();
}

/** Others' races and reports keep the player's place, with no name. Foreign keys remove everything else. */
export async function deleteRows(db: Database, player: string, at: Instant): Promise<void> {
  const alone = db
    .selectFrom("seats as own")
    .select("own.race")
    .where("own.player", "=", player)
    .where((eb) => {
      const seats = eb.selectFrom("seats").select("seat").whereRef("race", "=", "own.race");
      return eb.not(eb.exists(seats.where("seats.player", "<>", player)));
    });
  await eraseFromMatches(db, player, alone);
  await db.deleteFrom("races").where("id", "in", alone).execute();
  await forgetAliases(db, player);
  await db.updateTable("entrants").set(NAMELESS_ENTRANT).where("player", "=", player).execute();
  await db
    .updateTable("audit")
    .set({ summary: "The player has since deleted their data." })
    .where("target", "=", player)
    .execute();
  await keepSuspectsDuels(db, player, at);
  if (await keepBannedAccounts(db, player)) {
    const summary = `A banned player has deleted their data. Their account stays banned until "tilerace unban ${player}".`;
    await recordAction(db, { source: "player" }, { at, type: "erase", target: player, summary });
  }
  // A device that was signed out now counts as an erased player's, so a restore that brings it back erases them again.
  await db.updateTable("deletedKeys").set({ revokedFrom: null }).where("revokedFrom", "=", player).execute();
  const keys = selectTokens(db).select("hash").where("player", "=", player);
  for (const table of ["presences", "signIns"] as const) await db.deleteFrom(table).where("key", "in", keys).execute();
  await db.deleteFrom("players").where("id", "=", player).execute();
}
