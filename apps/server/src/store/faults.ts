import type { Millis } from "@tilerace/engine";
import type { Store } from "./store.ts";

/** A database that takes longer than this over a trial write counts as down. */
const TRIAL_TIMEOUT: Millis = 3000;

/** Tells a database that is down, locked, full or deleted from a fault in one query. */
export async function isWritable(store: Store): Promise<boolean> {
  return (await findFault(store)) === undefined;
}

/** Tries a write, and gives the reason if it fails. */
export function findFault(store: Store): Promise<Error | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(new Error("The database does not answer")), TRIAL_TIMEOUT);
    void store.maintenance
      .checkWritable()
      .then(() => resolve(undefined), resolve)
      .finally(() => clearTimeout(timer));
  });
}
