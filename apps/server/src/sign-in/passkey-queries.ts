import { MAX_PASSKEYS, type Instant } from "@tilerace/protocol";
import type { Database } from "../database/tables.ts";
import { hashOf } from "../secrets.ts";
import {
  addCredential,
  credentialsOf,
  findCredential,
  lockHolder,
  type CredentialKey,
  type Holder,
} from "./credential-queries.ts";

/** A credential's `data`. The id, the key and the handle are in base64url. */
export interface Passkey {
  id: string;
  publicKey: string;
  counter: number;
  transports?: string[];
  userHandle: string;
  /** Of the page on which it was made. */
  origin: string;
}

/** Whoever makes a passkey chooses its id, so that must not hash to what a token does. */
function keyOfPasskey(id: string): CredentialKey {
  return { hash: hashOf(`passkey ${id}`), kind: "passkey" };
}

export async function listPasskeys(db: Database, player: string): Promise<Passkey[]> {
  const credentials = await credentialsOf(db, player);
  return credentials.flatMap(({ kind, data }) => (kind === "passkey" ? [JSON.parse(data!) as Passkey] : []));
}

export async function findPasskey(db: Database, id: string, now: Instant): Promise<Passkey | undefined> {
  const row = await findCredential(db, keyOfPasskey(id), now);
  return row && (JSON.parse(row.data!) as Passkey);
}

export async function addPasskey(
  db: Database,
  holder: Holder,
  label: string | null,
  passkey: Passkey,
  now: Instant,
): Promise<"too-many-passkeys" | "bad-passkey" | "signed-out" | undefined> {
  if (!(await lockHolder(db, holder, now))) return "signed-out";
  const { player } = holder;
  if ((await listPasskeys(db, player)).length >= MAX_PASSKEYS) return "too-many-passkeys";
  const credential = { ...keyOfPasskey(passkey.id), player, label, data: JSON.stringify(passkey), madeBy: holder.key };
  return (await addCredential(db, credential, now)) ? undefined : "bad-passkey";
}

/** Gives its credential, unless another sign-in has moved the counter since it was read, as one with a copy of the key would. */
export async function advanceCounter(
  db: Database,
  passkey: Passkey,
  counter: number,
): Promise<CredentialKey | undefined> {
  const { numUpdatedRows } = await db
    .updateTable("credentials")
    .set({ data: JSON.stringify({ ...passkey, counter }) })
    .where((eb) => eb.and({ ...keyOfPasskey(passkey.id), data: JSON.stringify(passkey) }))
    .executeTakeFirst();
  return numUpdatedRows > 0n ? keyOfPasskey(passkey.id) : undefined;
}
