import type { Millis } from "@tilerace/engine";
import type { Instant } from "@tilerace/protocol";
import { exists } from "../database/exists.ts";
import type { Database, Tables } from "../database/tables.ts";

/** The clocks of a cluster's processes may differ. */
const KEPT_AFTER_EXPIRY: Millis = 24 * 60 * 60_000;

export function isSignedOut(db: Database, hash: string): Promise<boolean> {
  return exists(db.selectFrom("signOuts").where("hash", "=", hash));
}

export async function signOut(db: Database, session: Tables["signOuts"], now: Instant): Promise<void> {
  const expiredBy = now - KEPT_AFTER_EXPIRY;
  await db.deleteFrom("signOuts").where("expiresAt", "<", expiredBy).execute();
  await db
    .insertInto("signOuts")
    .values(session)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
