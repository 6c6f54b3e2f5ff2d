import type { Instant } from "@tilerace/protocol";
import type { Database } from "./tables.ts";

export async function setBan(db: Database, id: string, bannedAt: Instant | null): Promise<void> {
  await db.updateTable("players").set({ bannedAt }).where("id", "=", id).execute();
}

/** The player's browser goes on sending the old name, so that is kept to be recognised. */
export async function replaceName(db: Database, id: string, name: string): Promise<void> {
  const old = await db.selectFrom("players").select("name").where("id", "=", id).executeTakeFirst();
  if (old && old.name !== name) {
    await db.updateTable("players").set({ name, struckName: old.name }).where("id", "=", id).execute();
    await db
      .updateTable("seats")
      .set({ alias: null })
      .where("player", "=", id)
      .where("alias", "is not", null)
      .execute();
    await db.updateTable("entrants").set({ name }).where("player", "=", id).execute();
  }
}

export interface Sanction {
  name: string;
  bannedAt: Instant | null;
  struckName: string | null;
}

/** By the key of each browser that the player uses. */
export async function readSanctions(db: Database): Promise<Map<string, Sanction>> {
  const rows = await db
    .selectFrom("players")
    .crossJoin("keys")
    .select(["hash", "name", "bannedAt", "struckName"])
    // As a cross join, SQLite starts from the few players and not from all keys.
    .whereRef("keys.player", "=", "players.id")
    .where((eb) => eb("bannedAt", "is not", null).or("struckName", "is not", null))
    .execute();
  return new Map(rows.map(({ hash, ...sanction }) => [hash, sanction]));
}
