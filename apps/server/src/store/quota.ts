import type { Quota } from "../settings.ts";
import type { Database } from "./tables.ts";

/** Whose quota so many more bytes would pass, if anyone's. Call it in the transaction that adds them. */
export async function quotaPassedBy(
  trx: Database,
  table: "pictures" | "decks",
  owner: string,
  bytes: number,
  quota: Quota,
): Promise<keyof Quota | undefined> {
  // The write makes one player's uploads take turns, so that they cannot all fit into the same room.
  await trx.updateTable("players").set({ id: owner }).where("id", "=", owner).execute();
  if (bytes <= 0) return undefined;

  const used = trx.selectFrom(table).select((eb) => eb.fn.sum<number | null>("bytes").as("bytes"));
  const own = await used.where("owner", "=", owner).executeTakeFirstOrThrow();
  if ((own.bytes ?? 0) + bytes > quota.player) return "player";
  const all = await used.executeTakeFirstOrThrow();
  return (all.bytes ?? 0) + bytes > quota.server ? "server" : undefined;
}
