import type { Instant } from "@tilerace/protocol";
import { exists } from "../database/exists.ts";
import type { Database } from "../database/tables.ts";
import { addCredential, credentialsOf, findCredential, lockHolder, type Holder } from "./credential-queries.ts";

/** An account at the OpenID Connect provider. `hash` is of its issuer and its subject. */
export interface Account {
  hash: string;
  issuer: string;
  label: string | null;
}

/** Gives an account that nobody has to the player, unless they have another at the same provider. */
export async function claimAccount(
  db: Database,
  holder: Holder,
  { hash, issuer, label }: Account,
  now: Instant,
): Promise<"signed-out" | "banned" | "sign-out-first" | undefined> {
  if (!(await lockHolder(db, holder, now))) return "signed-out";
  const { player } = holder;
  if (await findCredential(db, { hash, kind: "provider" }, now)) return undefined;
  // Second, so that an erasure at this moment cannot slip between the two.
  if (await exists(db.selectFrom("bannedAccounts").where("hash", "=", hash))) return "banned";
  const hasAnother = (await credentialsOf(db, player)).some(({ kind, data }) => kind === "provider" && data === issuer);
  if (hasAnother) return "sign-out-first";
  await addCredential(db, { hash, kind: "provider", player, label, data: issuer }, now);
  return undefined;
}

/** Call it as a player is erased. A ban would otherwise end with the data. Returns whether it kept any. */
export async function keepBannedAccounts(db: Database, player: string): Promise<boolean> {
  const accounts = db
    .selectFrom("credentials")
    .innerJoin("players", "players.id", "credentials.player")
    .select(["hash", "player"])
    .where((eb) => eb.and({ player, kind: "provider" }))
    .where("bannedAt", "is not", null);
  const kept = await db
    .insertInto("bannedAccounts")
    .columns(["hash", "player"])
    .expression(accounts)
    .onConflict((conflict) => conflict.doNothing())
    .returning("hash")
    .execute();
  return kept.length > 0;
}

/** Returns whether there was such a ban. */
export async function liftAccountBans(db: Database, formerPlayer: string): Promise<boolean> {
  return (
    (await db.deleteFrom("bannedAccounts").where("player", "=", formerPlayer).returning("hash").execute()).length > 0
  );
}
