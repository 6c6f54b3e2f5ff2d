import { sql } from "kysely";
import type { Quota } from "../settings.ts";
import type { Database, Tables } from "../database/tables.ts";

/** One address may fill this much of the space that the others leave, so there is always some for the next. */
const ADDRESS_SHARE = 0.5;

/** The tables of what players store. */
type QuotaTable = {
  [Table in keyof Tables]: Tables[Table] extends { owner: string; bytes: number } ? Table : never;
}[keyof Tables];

/**
 * The quota that `bytes` more would exceed, if any. Call it in the transaction that adds them. A player's uploads all
 * count against the address of their first one, so making more players gains an address nothing.
 */
export async function exceededQuota(
  db: Database,
  table: QuotaTable,
  owner: string,
  bytes: number,
  quota: Quota,
): Promise<"player" | "server" | undefined> {
  // This write locks the player's row, so concurrent uploads cannot all claim the same free space.
  const player = await db
    .updateTable("players")
    .set((eb) => ({ addressTag: eb.fn.coalesce("addressTag", eb.val(quota.addressTag ?? null)) }))
    .where("id", "=", owner)
    .returning("addressTag")
    .executeTakeFirst();
  if (bytes <= 0) return undefined;

  const used = db.selectFrom(table as "decks").select(sql<number>`coalesce(sum(bytes), 0)`.as("bytes"));
  const bytesIn = async (query: typeof used): Promise<number> => Number((await query.executeTakeFirstOrThrow()).bytes);
  if ((await bytesIn(used.where("owner", "=", owner))) + bytes > quota.player) return "player";

  const sameAddress = db
    .selectFrom("players")
    .select("id")
    .where("addressTag", "=", player?.addressTag ?? null);
  const byAddress = await bytesIn(used.where("owner", "in", sameAddress));
  const byOthers = (await bytesIn(used)) - byAddress;
  return byAddress + bytes > (quota.server - byOthers) * ADDRESS_SHARE ? "server" : undefined;
}
