import { DEVICE_CODE_LIFETIME, PASS_LENGTHS, type Instant, type PassKind } from "@tilerace/protocol";
import type { Database } from "../database/tables.ts";
import { hashOf, newCode } from "../secrets.ts";
import { addCredential, credentialsOf, lockHolder, revoke, type Holder } from "./credential-queries.ts";

/** A player has one pass of each kind, and only its hash is kept. Undefined if the holder has been signed out. */
export async function issuePass(
  db: Database,
  holder: Holder,
  kind: PassKind,
  now: Instant,
): Promise<string | undefined> {
  if (!(await lockHolder(db, holder, now))) return undefined;
  const { player } = holder;
  const earlier = (await credentialsOf(db, player)).filter((credential) => credential.kind === kind);
  await revoke(db, earlier);

  const expiresAt = kind === "device" ? now + DEVICE_CODE_LIFETIME : null;
  for (;;) {
    const pass = newCode(PASS_LENGTHS[kind]);
    if (await addCredential(db, { hash: hashOf(pass), kind, player, expiresAt, madeBy: holder.key }, now)) return pass;
  }
}
