import type { Instant, Me } from "@tilerace/protocol";
import { newPlayerId } from "../secrets.ts";
import type { Database } from "./tables.ts";

export async function findPlayer(db: Database, key: string): Promise<string | undefined> {
  const row = await db.selectFrom("keys").select("player").where("hash", "=", key).executeTakeFirst();
  return row?.player;
}

/** The player whose key this is. A key that is new makes a player, with this name. */
export async function ensurePlayer(db: Database, key: string, name: string, now: Instant): Promise<string> {
  const known = await findPlayer(db, key);
  if (known) return known;
  if (!db.isTransaction) return db.transaction().execute((trx) => ensurePlayer(trx, key, name, now));

  const id = newPlayerId();
  await db.insertInto("players").values({ id, name, createdAt: now }).execute();
  // Another request with the same new key may have been quicker.
  const { player } = await db
    .insertInto("keys")
    .values({ hash: key, player: id })
    .onConflict((conflict) => conflict.column("hash").doUpdateSet({ hash: key }))
    .returning("player")
    .executeTakeFirstOrThrow();
  if (player !== id) await db.deleteFrom("players").where("id", "=", id).execute();
  return player;
}

export async function namePlayer(db: Database, key: string, name: string, now: Instant): Promise<string> {
  const player = await ensurePlayer(db, key, name, now);
  await db
    .updateTable("players")
    .set({ name })
    .where("id", "=", player)
    .where("name", "<>", name)
    .where("struckName", "is distinct from", name)
    .execute();
  return player;
}

export async function readMe(db: Database, player: string): Promise<Me> {
  const tag = await db.selectFrom("players").select(["id", "name"]).where("id", "=", player).executeTakeFirstOrThrow();
  const passes = await db.selectFrom("passes").select("kind").where("player", "=", player).execute();
  const pictures = await db
    .selectFrom("pictures")
    .select("id")
    .where("owner", "=", player)
    .orderBy("createdAt")
    .execute();
  return {
    ...tag,
    hasRecoveryKey: passes.some(({ kind }) => kind === "recovery"),
    pictures: pictures.map(({ id }) => id),
  };
}

/** Races with other people stay, with a nameless seat. The tables' own rules remove everything else. */
export async function deletePlayer(db: Database, player: string): Promise<void> {
  if (!db.isTransaction) return db.transaction().execute((trx) => deletePlayer(trx, player));

  const alone = db
    .selectFrom("seats as own")
    .select("own.race")
    .where("own.player", "=", player)
    .where((eb) => {
      const seats = eb.selectFrom("seats").select("seat").whereRef("race", "=", "own.race");
      return eb.not(eb.exists(seats.where("seats.player", "<>", player)));
    });
  await db.deleteFrom("races").where("id", "in", alone).execute();
  await db.deleteFrom("players").where("id", "=", player).execute();
}
