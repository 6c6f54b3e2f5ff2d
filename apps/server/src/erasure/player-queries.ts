import type { Instant } from "@tilerace/protocol";
import type { Notification } from "../notifications.ts";
import type { Person } from "../person.ts";
import { NAMELESS_ENTRANT } from "../contests/queries.ts";
import { dropDuplicateEntrants } from "../store/duplicate-entrants.ts";
import { decksMadeBy } from "./deck-queries.ts";
import { recordErasure } from "./queries.ts";
import { findPlayer, isDeletedKey } from "../players/queries.ts";
import type { Database } from "../database/tables.ts";
import { isPostgres } from "../database/transactions.ts";

/**
 * Erases whoever has this key, in one transaction. Someone who has only watched has no player, and is in rooms alone.
 * The key may then start again as a new player, unless it is retired. Their other keys always are, so that those
 * browsers learn of it.
 */
export function erasePlayer(db: Database, key: string, at: Instant, { retiresKey = false } = {}): Promise<void> {
  return db.transaction().execute((trx) => eraseOwnerOfKey(trx, key, at, retiresKey));
}

/** The same, inside the caller's transaction. */
export async function eraseOwnerOfKey(trx: Database, key: string, at: Instant, retiresKey: boolean): Promise<void> {
  if (await isDeletedKey(trx, key)) return;
  const id = await findPlayer(trx, key);
  if (id) await lockPlayer(trx, id);
  const keys = id ? await keysOf(trx, id) : [key];
  const retired = keys.filter((each) => retiresKey || each !== key);
  const decks = id ? await decksMadeBy(trx, id) : [];

  for (const each of keys) await recordDeletedKey(trx, each, Number(!retired.includes(each)));
  if (id) await deleteRows(trx, id);

  const news: Notification[] = keys.map((each) => ({ type: "deleted", person: { id, key: each } }));
  if (decks.length > 0) news.push({ type: "taken-down", ids: decks });
  await recordErasure(trx, { at, news, subjects: [...(id ? [id] : []), ...retired, ...decks] });
}

/**
 * Deletes a player whose only key is being linked to `successor`. It is the same person, who keeps their place in rooms
 * and contests. Their decks are deleted and not erased, so replays stay whole until the successor is erased.
 */
export async function replacePlayer(
  trx: Database,
  person: Required<Person>,
  successor: string,
  at: Instant,
): Promise<void> {
  const { id, key } = person;
  await lockPlayer(trx, id);
  await dropDuplicateEntrants(trx, id, successor);
  await trx.updateTable("audit").set({ target: successor }).where("target", "=", id).execute();
  await trx.updateTable("entrants").set({ player: successor }).where("player", "=", id).execute();
  await trx.updateTable("occasions").set({ owner: successor }).where("owner", "=", id).execute();
  await trx.updateTable("deckMakers").set({ player: successor }).where("player", "=", id).execute();
  await deleteRows(trx, id);
  await recordErasure(trx, { at, news: [{ type: "replaced", person, by: { id: successor, key } }], subjects: [id] });
}

/** A write that names the player then comes wholly before this transaction, or finds them gone. SQLite has one writer. */
async function lockPlayer(trx: Database, id: string): Promise<void> {
  if (isPostgres(trx)) await trx.selectFrom("players").select("id").where("id", "=", id).forUpdate().execute();
}

async function keysOf(db: Database, player: string): Promise<string[]> {
  return (await db.selectFrom("keys").select("hash").where("player", "=", player).execute()).map(({ hash }) => hash);
}

async function recordDeletedKey(trx: Database, hash: string, isReusable: number): Promise<void> {
  await trx
    .insertInto("deletedKeys")
    .values({ hash, isReusable })
    .onConflict((conflict) => conflict.column("hash").doUpdateSet({ isReusable }))
    .execute();
}

/** Others' races and reports keep the player's place, with no name. Foreign keys remove everything else. */
async function deleteRows(trx: Database, player: string): Promise<void> {
  const alone = trx
    .selectFrom("seats as own")
    .select("own.race")
    .where("own.player", "=", player)
    .where((eb) => {
      const seats = eb.selectFrom("seats").select("seat").whereRef("race", "=", "own.race");
      return eb.not(eb.exists(seats.where("seats.player", "<>", player)));
    });
  await trx.deleteFrom("races").where("id", "in", alone).execute();
  await trx.updateTable("seats").set({ alias: null }).where("player", "=", player).execute();
  await trx.updateTable("entrants").set(NAMELESS_ENTRANT).where("player", "=", player).execute();
  await trx
    .updateTable("audit")
    .set({ summary: "The player has since deleted their data." })
    .where("target", "=", player)
    .execute();
  await trx.deleteFrom("players").where("id", "=", player).execute();
}
