import type { Instant } from "@tilerace/protocol";
import type { Database } from "./tables.ts";

// What an operator can do about a player. Each gives the name that the player had, or undefined if there is none such.

export async function setBan(db: Database, id: string, bannedAt: Instant | null): Promise<string | undefined> {
  const row = await db
    .updateTable("players")
    .set({ bannedAt })
    .where("id", "=", id)
    .returning("name")
    .executeTakeFirst();
  return row?.name;
}

/** The player's browser goes on sending the old name, so that is kept to be recognised. */
export async function replaceName(db: Database, id: string, name: string): Promise<string | undefined> {
  const old = await db.selectFrom("players").select("name").where("id", "=", id).executeTakeFirst();
  if (old && old.name !== name) {
    await db.updateTable("players").set({ name, struckName: old.name }).where("id", "=", id).execute();
  }
  return old?.name;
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
