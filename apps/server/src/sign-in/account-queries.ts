import type { Millis } from "@tilerace/engine";
import { FORMER_ACCOUNT_DAYS, type Instant } from "@tilerace/protocol";
import { exists } from "../database/exists.ts";
import type { Database } from "../database/tables.ts";
import { recordAction } from "../moderation/audit-queries.ts";
import { isBanned } from "../players/queries.ts";
import { addCredential, credentialsOf, findCredential, lockHolder, type Holder } from "./credential-queries.ts";

const DAY: Millis = 24 * 60 * 60_000;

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
  await addCredential(db, { hash, kind: "provider", player, label, data: issuer, madeBy: holder.key }, now);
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

/** Call it before a player deletes their data on a site that requires sign-in, or they could be gone just before a ban. */
export async function rememberAccounts(db: Database, player: string, now: Instant): Promise<void> {
  if (await isBanned(db, player)) return;
  const accounts = (await credentialsOf(db, player)).filter(({ kind }) => kind === "provider");
  if (accounts.length === 0) return;
  const expiresAt = now + FORMER_ACCOUNT_DAYS * DAY;
  await db
    .insertInto("formerAccounts")
    .values(accounts.map(({ hash }) => ({ player, hash, expiresAt })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();

  // The reports go with their data, and the operator would have nothing left to act on.
  if (!(await exists(db.selectFrom("reports").where("player", "=", player)))) return;
  const summary = `A player who was reported has deleted their data. For ${FORMER_ACCOUNT_DAYS} days, "tilerace ban ${player}" still bans their account.`;
  await recordAction(db, { source: "player" }, { at: now, type: "erase", target: "account", summary });
}

/** Bans the accounts that a deleted player had. Gives the players who have them now, or undefined if none is known. */
export async function banFormerAccounts(
  db: Database,
  formerPlayer: string,
  now: Instant,
): Promise<string[] | undefined> {
  const former = db.selectFrom("formerAccounts").select("hash").where("player", "=", formerPlayer);
  const accounts = await former.where("expiresAt", ">", now).execute();
  if (accounts.length === 0) return undefined;

  const holders: string[] = [];
  for (const { hash } of accounts) {
    const holder = (await findCredential(db, { hash, kind: "provider" }, now))?.player;
    const ban = db.insertInto("bannedAccounts").values({ hash, player: formerPlayer });
    if (holder) holders.push(holder);
    else await ban.onConflict((conflict) => conflict.doNothing()).execute();
  }
  return holders;
}

export async function forgetFormerAccounts(db: Database, now: Instant): Promise<void> {
  await db.deleteFrom("formerAccounts").where("expiresAt", "<=", now).execute();
}
