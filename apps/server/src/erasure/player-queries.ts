import type { Instant } from "@tilerace/protocol";
import type { Notification } from "../notifications.ts";
import type { Person } from "../person.ts";
import { passOnBlocks } from "../challenges/block-queries.ts";
import { dropDuplicateEntrants, NAMELESS_ENTRANT } from "../contests/queries.ts";
import { decksMadeBy } from "./deck-queries.ts";
import { recordErasure } from "./queries.ts";
import { eraseFromMatches } from "../matches/write-queries.ts";
import { keepSuspectsDuels } from "../moderation/suspect-queries.ts";
import { findPlayer, isDeletedKey, keysOf, lockPlayer } from "../players/queries.ts";
import { passOnHosting } from "../records/delay-queries.ts";
import type { Database } from "../database/tables.ts";
import { forgetAliases } from "../records/alias-queries.ts";
import { recordAction } from "../moderation/audit-queries.ts";
import { keepBannedAccounts } from "../sign-in/account-queries.ts";
import { selectTokens } from "../players/token-queries.ts";

/**
 * Erases the person with this key. A spectator has no player, and is only removed from rooms. The key may then start
 * again as a new player, unless `retiresKey` is set. Their other keys are always retired, so those browsers are told.
 */
export async function erasePlayer(db: Database, key: string, at: Instant, { retiresKey = false } = {}): Promise<void> {
  if (await isDeletedKey(db, key)) return;
  const id = await findPlayer(db, key);
  if (id) await lockPlayer(db, id);
  const keys = id ? await keysOf(db, id) : [key];
  const retired = keys.filter((each) => retiresKey || each !== key);
  const decks = id ? await decksMadeBy(db, id) : [];

  await db
    .insertInto("deletedKeys")
    .values(keys.map((hash) => ({ hash, isReusable: Number(!retired.includes(hash)) })))
    .onConflict((conflict) =>
      conflict.column("hash").doUpdateSet((eb) => ({ isReusable: eb.ref("excluded.isReusable") })),
    )
    .execute();
  if (id) await deleteRows(db, id, at);

  const notifications: Notification[] = keys.map((each) => ({ type: "deleted", person: { id, key: each } }));
  if (decks.length > 0) notifications.push({ type: "taken-down", ids: decks });
  await recordErasure(db, { at, notifications, subjects: [...(id ? [id] : []), ...retired, ...decks] });
}

/**
 * Deletes a player whose only key is being linked to `successor`. It is the same person, who keeps their place in rooms
 * and contests. Their decks are deleted and not erased, so replays stay whole until the successor is erased.
 */
export async function replacePlayer(
  db: Database,
  person: Required<Person>,
  successor: string,
  at: Instant,
): Promise<void> {
  const { id, key } = person;
  await lockPlayer(db, id);
  await dropDuplicateEntrants(db, id, successor);
  await db.updateTable("audit").set({ target: successor }).where("target", "=", id).execute();
  await db.updateTable("entrants").set({ player: successor }).where("player", "=", id).execute();
  await db.updateTable("occasions").set({ owner: successor }).where("owner", "=", id).execute();
  await db.updateTable("matches").set({ owner: successor }).where("owner", "=", id).execute();
  await db.updateTable("deckMakers").set({ player: successor }).where("player", "=", id).execute();
  await db.updateTable("audit").set({ operator: successor }).where("operator", "=", id).execute();
  await db.updateTable("deletedKeys").set({ revokedFrom: successor }).where("revokedFrom", "=", id).execute();
  await passOnHosting(db, id, successor);
  await passOnBlocks(db, id, successor);
  await deleteRows(db, id, at);
  await recordErasure(db, {
    at,
    notifications: [{ type: "replaced", person, by: { id: successor, key } }],
    subjects: [id],
  });
}

/** Others' races and reports keep the player's place, with no name. Foreign keys remove everything else. */
async function deleteRows(db: Database, player: string, at: Instant): Promise<void> {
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
