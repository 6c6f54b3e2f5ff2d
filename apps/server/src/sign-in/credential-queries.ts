import type { Millis } from "@tilerace/engine";
import { SHARED_TOKEN_LIFETIME, type Credential, type Instant } from "@tilerace/protocol";
import type { Database, Tables } from "../database/tables.ts";
import { isBanned, lockPlayer } from "../players/queries.ts";
import { exposedBy } from "./exposure.ts";

/** A device's last use is written at most this often. */
const USE_PRECISION: Millis = 60 * 60_000;
const ID_BYTES = 10;

export type StoredCredential = Tables["credentials"];
export type CredentialKey = Pick<StoredCredential, "hash" | "kind">;

/** A browser, and the player whose it was when its request was let in. */
export interface Holder {
  player: string;
  key: string;
}

/** Locks the player, and says whether the browser is still theirs. A request can be under way as it is signed out. */
export async function lockHolder(db: Database, { player, key }: Holder, now: Instant): Promise<boolean> {
  await lockPlayer(db, player);
  return (await findCredential(db, { hash: key, kind: "token" }, now))?.player === player;
}

export function credentialsOf(db: Database, player: string): Promise<StoredCredential[]> {
  const credentials = db.selectFrom("credentials").selectAll().where("player", "=", player);
  return credentials.orderBy("createdAt").orderBy("kind", "desc").orderBy("hash").execute();
}

export async function findCredential(
  db: Database,
  { hash, kind }: CredentialKey,
  now: Instant,
): Promise<StoredCredential | undefined> {
  const credentials = db.selectFrom("credentials").selectAll();
  const row = await credentials.where((eb) => eb.and({ hash, kind })).executeTakeFirst();
  return row && isValid(row, now) ? row : undefined;
}

/** Returns false if someone has that credential already. */
export async function addCredential(
  db: Database,
  credential: CredentialKey & { player: string } & Partial<StoredCredential>,
  now: Instant,
): Promise<boolean> {
  const insert = db.insertInto("credentials").values({ createdAt: now, ...credential });
  const added = await insert
    .onConflict((conflict) => conflict.doNothing())
    .returning("hash")
    .execute();
  await db.deleteFrom("deletedKeys").where("hash", "=", credential.hash).execute();
  return added.length > 0;
}

/** Whether the player could still get in tomorrow without the credential that has this hash. */
export function hasOtherWayIn(credentials: StoredCredential[], hash: string): boolean {
  return credentials.some((each) => each.hash !== hash && each.expiresAt === null);
}

/** The latest used come first. A device code is not listed, as it is only on its way to becoming a device. */
export async function listCredentials(
  db: Database,
  player: string,
  key: string,
  now: Instant,
  keepsAccount = false,
): Promise<Credential[]> {
  const all = await credentialsOf(db, player);
  const listed = all.filter((each) => each.kind !== "device" && isValid(each, now));
  const ids = new Map(listed.map((each) => [each, idOf(each.hash)]));
  return listed.toSorted(byLatestUse).map((credential) => {
    const { hash, kind, label, createdAt, usedAt, expiresAt } = credential;
    const exposes = takenWith(credential, all, key, keepsAccount).filter((each) => ids.has(each));
    return {
      id: idOf(hash),
      kind,
      label: label ?? undefined,
      createdAt: createdAt ?? undefined,
      usedAt: usedAt ?? undefined,
      isCurrent: hash === key,
      isShared: expiresAt !== null,
      isRemovable: kind !== "card" && hasOtherWayIn(listed, hash),
      exposes: exposes.length > 0 ? exposes.map((each) => ids.get(each)!) : undefined,
    };
  });
}

export function byLatestUse(a: StoredCredential, b: StoredCredential): number {
  return (b.usedAt ?? b.createdAt ?? 0) - (a.usedAt ?? a.createdAt ?? 0);
}

export interface Removal {
  id: string;
  /** The site requires sign-in for something. */
  keepsAccount: boolean;
  /** The device is in safe hands, so what it could expose stays. */
  isAlone?: boolean;
}

/**
 * Removes a way to sign in, or signs a device out, and gives the keys of the devices that it has signed out.
 *
 * Another device than the caller's may be lost or stolen, so all that its holder could have goes with it. Nothing is
 * removed if that would leave the player no lasting way in.
 *
 * An account at the provider is how a ban holds: once it is removed, it could start a new player. So a banned player
 * keeps their account, and so does everyone on a site that requires sign-in.
 */
export async function removeCredential(
  db: Database,
  holder: Holder,
  { id, keepsAccount, isAlone }: Removal,
  now: Instant,
): Promise<string[] | "signed-out" | "not-found" | "only-way-in" | "account-needed" | "banned" | "not-for-pupils"> {
  if (!(await lockHolder(db, holder, now))) return "signed-out";
  const { player, key } = holder;
  const credentials = await credentialsOf(db, player);
  const chosen = credentials.find(({ hash }) => idOf(hash) === id);
  if (!chosen) return "not-found";
  if (chosen.kind === "card") return "not-for-pupils";
  if (chosen.kind === "provider" && keepsAccount) return "account-needed";
  const banned = await isBanned(db, player);
  if (chosen.kind === "provider" && banned) return "banned";

  const removed = new Set([chosen, ...(isAlone ? [] : takenWith(chosen, credentials, key, keepsAccount || banned))]);
  if (!credentials.some((each) => !removed.has(each) && each.expiresAt === null)) return "only-way-in";
  // Any device that is signed out may still be showing the code.
  if (chosen.kind === "token") for (const each of credentials) if (each.kind === "device") removed.add(each);
  await revoke(db, [...removed]);
  return [...removed].flatMap(({ hash, kind }) => (kind === "token" ? hash : []));
}

function takenWith(
  chosen: StoredCredential,
  all: StoredCredential[],
  key: string,
  keepsAccount: boolean,
): StoredCredential[] {
  if (chosen.kind !== "token" || chosen.hash === key) return [];
  const accounts = all.flatMap(({ hash, kind }) => (keepsAccount && kind === "provider" ? hash : []));
  return exposedBy(chosen, all, key, accounts);
}

/** The hash is kept, so that a token's browser is told, and so that a restore does not bring the credential back. */
export async function revoke(db: Database, credentials: StoredCredential[]): Promise<void> {
  for (const { hash, kind, player } of credentials) {
    await db
      .deleteFrom("credentials")
      .where((eb) => eb.and({ hash, kind }))
      .execute();
    if (kind === "device") continue;
    const row = { isReusable: 0, revokedFrom: player };
    await db
      .insertInto("deletedKeys")
      .values({ hash, ...row })
      .onConflict((conflict) => conflict.column("hash").doUpdateSet(row))
      .execute();
  }
}

export async function revokeExpired(db: Database, now: Instant): Promise<void> {
  await revoke(db, await db.selectFrom("credentials").selectAll().where("expiresAt", "<=", now).execute());
}

/** A token that has once been on a shared computer never becomes a lasting one. */
export async function noteDevice(
  db: Database,
  { key, label, isShared }: { key: string; label: string | null; isShared: boolean },
  now: Instant,
): Promise<void> {
  const token = await findCredential(db, { hash: key, kind: "token" }, now);
  if (!token || (!isShared && now - (token.usedAt ?? 0) < USE_PRECISION)) return;
  await db
    .updateTable("credentials")
    .set({ label, usedAt: now, ...(isShared && { expiresAt: now + SHARED_TOKEN_LIFETIME }) })
    .where((eb) => eb.and({ hash: key, kind: "token" }))
    .execute();
}

function isValid({ expiresAt }: StoredCredential, now: Instant): boolean {
  return now < (expiresAt ?? Infinity);
}

/** Rooms know a browser by its token's hash, so only a part of that leaves the server. */
function idOf(hash: string): string {
  return Buffer.from(hash, "base64url").toString("hex", 0, ID_BYTES);
}
