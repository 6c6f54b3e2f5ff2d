import { refuse, type Parsed } from "@tilerace/engine";
import { MAX_DEVICES, type GuestChoice, type Instant } from "@tilerace/protocol";
import { exists } from "../database/exists.ts";
import type { Database } from "../database/tables.ts";
import { replacePlayer } from "../erasure/player-queries.ts";
import { fitsQuotas, mergePlayer, type UploadQuotas } from "../players/merge-queries.ts";
import { findPlayer, isBanned, lockPlayer } from "../players/queries.ts";
import {
  addCredential,
  byLatestUse,
  credentialsOf,
  findCredential,
  hasOtherWayIn,
  revoke,
  type CredentialKey,
  type StoredCredential,
} from "./credential-queries.ts";
import type { QueryRefusal } from "./refusal.ts";

export interface SignIn extends GuestChoice {
  /** What the browser has proved that it holds. */
  credential: CredentialKey;
  key: string;
  label: string | null;
  quotas: UploadQuotas;
  /** Whether the token may leave a player who has another way in. */
  maySwitch: boolean;
}

export interface SignedIn {
  player: string;
  /** The keys of the devices that had to make room for this one. */
  signedOut: string[];
}

/**
 * Gives a browser's key to the credential's player. If that leaves the key's old player with no
 * way in, nobody could ever delete them, so they are merged or deleted now. With any history, that needs a choice.
 */
export async function signIn(db: Database, request: SignIn, now: Instant): Promise<Parsed<SignedIn, QueryRefusal>> {
  const { key, label } = request;
  const player = (await findCredential(db, request.credential, now))?.player;
  if (player === undefined) return refuse("sign-in-expired");
  const former = await findPlayer(db, key);
  for (const id of [player, former ?? player].toSorted()) await lockPlayer(db, id);
  // Another request may have used the code up, or removed the credential, while this one waited for the lock.
  const credential = await findCredential(db, request.credential, now);
  if (!credential || former !== (await findPlayer(db, key))) return refuse("sign-in-expired");

  let surplus: StoredCredential[] = [];
  if (former !== player) {
    // A card asks nothing first, so it must never merge or delete anyone.
    if (former !== undefined && credential.kind === "card") return refuse("sign-out-first");
    // A shared computer's token stays one.
    const { expiresAt } = (await findCredential(db, { hash: key, kind: "token" }, now)) ?? {};
    const refusal = former === undefined ? undefined : await leave(db, former, player, request, now);
    if (refusal) return refuse(refusal);
    const token = { hash: key, kind: "token", player, label, usedAt: now, expiresAt } as const;
    const isAdded = await addCredential(db, { ...token, data: credential.hash, madeBy: credential.madeBy }, now);
    // Another request has just made a guest for the key.
    if (!isAdded) return signIn(db, request, now);
    const devices = (await credentialsOf(db, player)).filter(({ kind }) => kind === "token");
    surplus = devices.toSorted(byLatestUse).slice(MAX_DEVICES);
    await revoke(db, surplus);
    if (credential.kind === "device") await revoke(db, [credential]);
  }
  await db
    .updateTable("credentials")
    .set({ usedAt: now })
    .where((eb) => eb.and(request.credential))
    .execute();
  return { ok: true, value: { player, signedOut: surplus.map(({ hash }) => hash) } };
}

/** Takes the key from its old player. It changes nothing if it refuses. */
async function leave(
  db: Database,
  former: string,
  successor: string,
  { key, keep, replace, quotas, maySwitch }: SignIn,
  now: Instant,
): Promise<QueryRefusal | undefined> {
  // A merge would carry their membership to a player with no ban.
  if (await isBanned(db, former)) return "banned";
  if (hasOtherWayIn(await credentialsOf(db, former), key)) {
    if (!maySwitch) return "sign-out-first";
    await db
      .deleteFrom("credentials")
      .where((eb) => eb.and({ hash: key, kind: "token" }))
      .execute();
    return undefined;
  }

  // The role is never passed on, or opening a stranger's link could make the stranger an operator.
  const isOperator = (id: string): Promise<boolean> =>
    exists(db.selectFrom("players").where("id", "=", id).where("isOperator", "=", 1));
  if ((await isOperator(former)) && !(await isOperator(successor))) return "would-lose-operator";
  if (keep && !(await fitsQuotas(db, [former, successor], quotas))) return "too-much-to-keep";
  if (!keep && !replace && (await hasHistory(db, former))) return "would-lose-history";
  if (keep) await mergePlayer(db, former, successor);
  await replacePlayer(db, { id: former, key }, successor, now);
  return undefined;
}

async function hasHistory(db: Database, player: string): Promise<boolean> {
  for (const table of ["pictures", "decks", "occasions"] as const)
    if (await exists(db.selectFrom(table).where("owner", "=", player))) return true;
  for (const table of ["seats", "ledger", "playedBoards", "teachers"] as const)
    if (await exists(db.selectFrom(table).where("player", "=", player))) return true;
  return exists(db.selectFrom("players").where("id", "=", player).where("isAdmitted", "=", 1));
}
