import type { Database } from "../database/tables.ts";

// Whose share of rooms each open room counts against. It is in the room's row, and so goes when the room closes.

export function listOpeners(db: Database): Promise<{ code: string; opener: string }[]> {
  const rooms = db.selectFrom("rooms").select(["code", "opener"]).where("opener", "is not", null);
  return rooms.$narrowType<{ opener: string }>().execute();
}

export async function findOpener(db: Database, code: string): Promise<string | undefined> {
  return (
    (await db.selectFrom("rooms").select("opener").where("code", "=", code).executeTakeFirst())?.opener ?? undefined
  );
}

/** False if the room has no row, as the journal may be behind. */
export async function writeOpener(db: Database, code: string, opener: string): Promise<boolean> {
  const { numUpdatedRows } = await db.updateTable("rooms").set({ opener }).where("code", "=", code).executeTakeFirst();
  return numUpdatedRows > 0n;
}
