import type { Database } from "../database/tables.ts";
import { transaction, unsyncedTransaction } from "../database/transactions.ts";
import * as modules from "./modules.ts";
import { createStore, type Call, type Store } from "./store.ts";

type Query = (db: Database, ...args: unknown[]) => Promise<unknown>;

/** These skip the sync to disk: no user is told that they are saved, and a Grab race waits for one after each move. */
const UNSYNCED = new Set<unknown>([modules.journal.writeDeltas, modules.leases.writeOpener]);

/** A store whose queries run on this thread. */
export function localStore(db: Database): Store {
  return createStore((call) => runCall(db, call));
}

export function runCall(db: Database, { module, name, args }: Call): Promise<unknown> {
  const query = (modules as unknown as Record<string, Record<string, Query>>)[module]![name]!;
  // A vacuum cannot run in a transaction.
  if (module === "maintenance") return query(db, ...args);
  return (UNSYNCED.has(query) ? unsyncedTransaction : transaction)(db, (trx) => query(trx, ...args));
}
