import type { Millis } from "@tilerace/engine";
import { SHARED_TOKEN_LIFETIME, type Credential, type Instant } from "@tilerace/protocol";
import type { Database, Tables } from "../database/tables.ts";
import { isBanned, lockPlayer } from "../players/queries.ts";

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
export async function listCredentials(db: Database, player: string, key: string, now: Instant): Promise<Credential[]> {
  const credentials = (await credentialsOf(db, player)).filter((each) => each.kind !== "device" && isValid(each, now));
  return credentials.toSorted(byLatestUse).map(({ hash, kind, label, createdAt, usedAt, expiresAt }) => ({
    id: idOf(hash),
    kind,
    label: label ?? undefined,
    createdAt: createdAt ?? undefined,
    usedAt: usedAt ?? undefined,
    isCurrent: hash === key,
    isShared: expiresAt !== null,
    isRemovable: kind !== "card" && hasOtherWayIn(credentials, hash),
  }));
}

export function byLatestUse(a: StoredCredential, b: StoredCredential): number {
  return (b.usedAt ?? b.createdAt ?? 0) - (a.usedAt ?? a.createdAt ?? 0);
}

/** An account that is removed could start a new player. So a banned player keeps theirs, and with `keepsAccount` all do. */
export async function removeCredential(
  db: Database,
  holder: Holder,
  { id, keepsAccount }: { id: string; keepsAccount: boolean },
  now: Instant,
): Promise<
  CredentialKey | "signed-out" | "not-found" | "only-way-in" | "account-needed" | "banned" | "not-for-pupils"
> {
  if (!(await lockHolder(db, holder, now))) return "signed-out";
  const { player } = holder;
  const credentials = await credentialsOf(db, player);
  const removed = credentials.find(({ hash }) => idOf(hash) === id);
  if (!removed) return "not-found";
  if (removed.kind === "card") return "not-for-pupils";
  if (removed.kind === "provider" && keepsAccount) return "account-needed";
  if (removed.kind === "provider" && (await isBanned(db, player))) return "banned";
  if (!hasOtherWayIn(credentials, removed.hash)) return "only-way-in";

  // A device that is signed out may have made the code.
  await revoke(db, [removed, ...credentials.filter(({ kind }) => kind === "device" && removed.kind === "token")]);
  return { hash: removed.hash, kind: removed.kind };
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
