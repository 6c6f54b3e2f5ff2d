import type { Millis } from "@tilerace/engine";
import type { Instant } from "@tilerace/protocol";
import type { Database, Tables } from "../database/tables.ts";

/** The clocks of a cluster's processes may differ. */
const KEPT_AFTER_EXPIRY: Millis = 24 * 60 * 60_000;

export async function isSignedOut(db: Database, hash: string): Promise<boolean> {
  return (await db.selectFrom("signOuts").select("hash").where("hash", "=", hash).executeTakeFirst()) !== undefined;
}

export async function signOut(db: Database, session: Tables["signOuts"], now: Instant): Promise<void> {
  await db
    .deleteFrom("signOuts")
    .where("expiresAt", "<", now - KEPT_AFTER_EXPIRY)
    .execute();
  await db
    .insertInto("signOuts")
    .values(session)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
