import { MAX_BLOCKS, type PlayerTag } from "@tilerace/protocol";
import { exists } from "../database/exists.ts";
import type { Database } from "../database/tables.ts";
import { isPupil } from "../players/pupil-queries.ts";
import { existingPlayerId, lockPlayer } from "../players/queries.ts";
import { TAG_COLUMNS, tagOf } from "../players/tag.ts";

export async function block(
  db: Database,
  player: string,
  blocked: string,
): Promise<"no-such-player" | "too-many-blocks" | undefined> {
  await lockPlayer(db, player);
  if (player === blocked || !(await existingPlayerId(db, blocked)) || (await isPupil(db, blocked)))
    return "no-such-player";
  const others = (await blockedBy(db, player)).filter((id) => id !== blocked);
  if (others.length >= MAX_BLOCKS) return "too-many-blocks";
  await db
    .insertInto("blocks")
    .values({ player, blocked })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return undefined;
}

export async function unblock(db: Database, player: string, blocked: string): Promise<void> {
  await db.deleteFrom("blocks").where("player", "=", player).where("blocked", "=", blocked).execute();
}

export async function blockedBy(db: Database, player: string): Promise<string[]> {
  const rows = await db.selectFrom("blocks").select("blocked").where("player", "=", player).execute();
  return rows.map(({ blocked }) => blocked);
}

export async function listBlocked(db: Database, player: string): Promise<PlayerTag[]> {
  const rows = await db
    .selectFrom("blocks")
    .innerJoin("players", "players.id", "blocks.blocked")
    .select(TAG_COLUMNS)
    .where("player", "=", player)
    .orderBy("name")
    .orderBy("players.id")
    .execute();
  return rows.map(tagOf);
}

export function hasBlocked(db: Database, player: string, blocked: string): Promise<boolean> {
  return exists(db.selectFrom("blocks").where("player", "=", player).where("blocked", "=", blocked));
}

/** Call it when two players are merged, before the former is deleted. It is the same person, on both sides of a block. */
export async function passOnBlocks(db: Database, former: string, successor: string): Promise<void> {
  const rows = await db
    .selectFrom("blocks")
    .selectAll()
    .where((eb) => eb.or({ player: former, blocked: former }))
    .execute();
  const heirOf = (id: string): string => (id === former ? successor : id);
  for (const row of rows) await block(db, heirOf(row.player), heirOf(row.blocked));
}
