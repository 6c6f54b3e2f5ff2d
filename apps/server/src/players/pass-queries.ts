import { DEVICE_CODE_LIFETIME, PASS_LENGTHS, type Instant, type PassKind } from "@tilerace/protocol";
import { hashOf, newCode } from "../secrets.ts";
import { replacePlayer } from "../erasure/player-queries.ts";
import { exists } from "../database/exists.ts";
import { findPlayer } from "./queries.ts";
import type { Database } from "../database/tables.ts";

/** A player has one pass of each kind, and only its hash is kept. */
export async function issuePass(db: Database, player: string, kind: PassKind, now: Instant): Promise<string> {
  const pass = newCode(PASS_LENGTHS[kind]);
  const fresh = { hash: hashOf(pass), expiresAt: kind === "device" ? now + DEVICE_CODE_LIFETIME : null };
  await db
    .insertInto("passes")
    .values({ player, kind, ...fresh })
    .onConflict((conflict) => conflict.columns(["player", "kind"]).doUpdateSet(fresh))
    .execute();
  return pass;
}

export async function findPassHolder(db: Database, pass: string, now: Instant): Promise<string | undefined> {
  const row = await db.selectFrom("passes").selectAll().where("hash", "=", hashOf(pass)).executeTakeFirst();
  return row && now < (row.expiresAt ?? Infinity) ? row.player : undefined;
}

/**
 * Gives a key to the pass's holder. If that leaves the key's old player with no way in, nobody could ever delete them,
 * so they are deleted now: that needs `replace` if they have any history.
 */
export async function usePass(
  db: Database,
  { pass, holder, key, replace }: { pass: string; holder: string; key: string; replace: boolean },
  now: Instant,
): Promise<"linked" | "spent" | "would-lose-history"> {
  const former = await findPlayer(db, key);
  if (former === holder) return "linked";

  const stranded = former !== undefined && (await isOnlyWayIn(db, former, key)) ? former : undefined;
  if (stranded && !replace && (await hasHistory(db, stranded))) return "would-lose-history";

  const used = await db.deleteFrom("passes").where("hash", "=", hashOf(pass)).returningAll().executeTakeFirst();
  if (!used) return "spent";
  if (used.kind === "recovery") await db.insertInto("passes").values(used).execute();

  if (stranded) await replacePlayer(db, { id: stranded, key }, holder, now);
  await db.deleteFrom("deletedKeys").where("hash", "=", key).execute();
  await db
    .insertInto("keys")
    .values({ hash: key, player: holder })
    .onConflict((conflict) => conflict.column("hash").doUpdateSet({ player: holder }))
    .execute();
  return "linked";
}

async function isOnlyWayIn(db: Database, player: string, key: string): Promise<boolean> {
  const otherKeys = db.selectFrom("keys").where("player", "=", player).where("hash", "<>", key);
  const recovery = db.selectFrom("passes").where("player", "=", player).where("kind", "=", "recovery");
  return !(await exists(otherKeys)) && !(await exists(recovery));
}

async function hasHistory(db: Database, player: string): Promise<boolean> {
  for (const table of ["pictures", "decks", "occasions"] as const)
    if (await exists(db.selectFrom(table).where("owner", "=", player))) return true;
  return exists(db.selectFrom("seats").where("player", "=", player));
}
