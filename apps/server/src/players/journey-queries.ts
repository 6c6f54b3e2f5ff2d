import { bestStars } from "@tilerace/protocol";
import type { Database } from "../database/tables.ts";

/** The best stars of each level that the player has cleared, from the first. */
export async function readJourney(db: Database, player: string): Promise<number[]> {
  const row = await db.selectFrom("players").select("journey").where("id", "=", player).executeTakeFirst();
  return JSON.parse(row?.journey ?? "[]") as number[];
}

/** Adds one browser's stars to the player's, and gives them all. */
export async function mergeJourney(db: Database, player: string, stars: number[]): Promise<number[]> {
  const known = await readJourney(db, player);
  const merged = bestStars(known, stars);
  const [before, after] = [JSON.stringify(known), JSON.stringify(merged)];
  if (after === before) return merged;

  const { numUpdatedRows } = await db
    .updateTable("players")
    .set({ journey: after })
    .where("id", "=", player)
    .where((eb) => eb(eb.fn.coalesce("journey", eb.val("[]")), "=", before))
    .executeTakeFirstOrThrow();
  // Another of the player's devices may have been quicker, or have deleted them.
  const isChanged = numUpdatedRows === 0n && JSON.stringify(await readJourney(db, player)) !== before;
  return isChanged ? mergeJourney(db, player, stars) : merged;
}
