import type { Millis } from "@tilerace/engine";
import { SIGN_IN_LIFETIME, type Instant } from "@tilerace/protocol";
import type { Database } from "../database/tables.ts";
import { hashOf } from "../secrets.ts";
import type { CredentialKey } from "./credential-queries.ts";

// A sign-in takes several requests, which may reach different processes. So each step leaves what the next needs here.

interface Steps {
  "new-passkey": { challenge: string; origin: string; player: string; userHandle: string };
  passkey: { challenge: string };
  /** With `freshSince`, the provider must have asked who this is since then. */
  provider: { verifier: string; nonce: string; redirect: string; freshSince?: Instant };
  proven: CredentialKey;
}

export type StepName = keyof Steps;
export type StepData<Name extends StepName> = Steps[Name];

/** WebAuthn wants a challenge to last about as long as the longest prompt that it recommends. */
export const CHALLENGE_LIFETIME: Millis = 10 * 60_000;

/** `ticket` is a secret, and works only together with the key of the browser that began the sign-in. */
export interface Step {
  name: StepName;
  ticket: string;
  key: string;
}

export async function saveStep(
  db: Database,
  { name, ticket, key }: Step,
  data: Steps[StepName],
  now: Instant,
): Promise<void> {
  await deleteExpiredSteps(db, now);
  const expiresAt = now + ("challenge" in data ? CHALLENGE_LIFETIME : SIGN_IN_LIFETIME);
  await db
    .insertInto("signIns")
    .values({ hash: hashOf(ticket), key, step: name, data: JSON.stringify(data), expiresAt })
    .execute();
}

/** Each step can be taken once. */
export async function takeStep(db: Database, { name, ticket, key }: Step, now: Instant): Promise<unknown> {
  const own = db.deleteFrom("signIns").where((eb) => eb.and({ hash: hashOf(ticket), key, step: name }));
  const row = await own.where("expiresAt", ">", now).returning("data").executeTakeFirst();
  return row && JSON.parse(row.data);
}

export async function deleteExpiredSteps(db: Database, now: Instant): Promise<void> {
  await db.deleteFrom("signIns").where("expiresAt", "<=", now).execute();
}
