import type { Instant } from "@tilerace/protocol";
import type { Notification } from "../notifications.ts";
import type { Person } from "../person.ts";
import { passOnBlocks } from "../challenges/block-queries.ts";
import { dropDuplicateEntrants } from "../contests/queries.ts";
import { decksMadeBy } from "./deck-queries.ts";
import { recordErasure } from "./queries.ts";
import { findPlayer, isDeletedKey, keysOf, lockPlayer } from "../players/queries.ts";
import { passOnHosting } from "../records/delay-queries.ts";
import type { Database } from "../database/tables.ts";
import { leaveClasses } from "./class-queries.ts";
import { deleteRows, retireKeys } from "./row-queries.ts";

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

  await retireKeys(
    db,
    keys.map((hash) => ({ hash, isReusable: Number(!retired.includes(hash)) })),
  );
  const notifications: Notification[] = id ? await leaveClasses(db, id, at) : [];
  if (id) await deleteRows(db, id, at);

  for (const each of keys) notifications.push({ type: "deleted", person: { id, key: each } });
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
  const classChanges = await leaveClasses(db, id, at);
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
    notifications: [{ type: "replaced", person, by: { id: successor, key } }, ...classChanges],
    subjects: [id],
  });
}
