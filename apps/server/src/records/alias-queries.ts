import type { Database } from "../database/tables.ts";

/** Removes the names that rooms gave a player from their seats and from their ghosts'. */
export async function forgetAliases(db: Database, player: string): Promise<void> {
  const aliases = db.updateTable("seats").set({ alias: null }).where("alias", "is not", null);
  for (const column of ["player", "ghostOf"] as const) await aliases.where(column, "=", player).execute();
}
