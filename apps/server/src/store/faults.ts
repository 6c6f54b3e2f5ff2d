import type { Millis } from "@tilerace/engine";
import type { Store } from "./store.ts";
import { isDiskError } from "../database/connection.ts";

/** A database that takes longer than this over a trial write counts as down. */
const TRIAL_TIMEOUT: Millis = 3000;

/** The thread that runs SQLite is not running. A call that was in flight may or may not have been committed. */
export class StoreStopped extends Error {
  constructor(cause?: unknown) {
    super("The database's thread has stopped", { cause });
  }
}

/** Whether a call failed because the database is down, locked, full or deleted, and not because of a bug. */
export async function isOutage(store: Store, error: unknown): Promise<boolean> {
  return error instanceof StoreStopped || isDiskError(error) || !(await isWritable(store));
}

export async function isWritable(store: Store): Promise<boolean> {
  return (await tryWriting(store)) === undefined;
}

/** Returns the error if a trial write fails or times out. */
export function tryWriting(store: Store): Promise<Error | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(new Error("The database does not answer")), TRIAL_TIMEOUT);
    void store.maintenance
      .checkWritable()
      .then(() => resolve(undefined), resolve)
      .finally(() => clearTimeout(timer));
  });
}
