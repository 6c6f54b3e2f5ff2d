import type { Instant } from "@tilerace/protocol";
import type { Database } from "../database/tables.ts";
import { lockPlayer } from "../players/queries.ts";
import { addCredential, credentialsOf, findCredential } from "./credential-queries.ts";

/** An account at the OpenID Connect provider. `hash` is of its issuer and its subject. */
export interface Account {
  hash: string;
  issuer: string;
  label: string | null;
}

/** Gives an account that nobody has to the player, unless they have another at the same provider. */
export async function claimAccount(
  db: Database,
  player: string,
  { hash, issuer, label }: Account,
  now: Instant,
): Promise<"sign-out-first" | undefined> {
  await lockPlayer(db, player);
  if (await findCredential(db, { hash, kind: "provider" }, now)) return undefined;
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
