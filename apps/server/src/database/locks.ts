import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Millis } from "@tilerace/engine";
import Sqlite from "better-sqlite3";
import { sql } from "kysely";
import { makePrivateFolder } from "./sqlite.ts";
import { transaction } from "./transactions.ts";
import { connect, type DataLocation } from "./connection.ts";

// Locks between processes. Each is released if its holder is killed, or its machine loses power.

const LOCK_FILE = "tilerace.lock";
const PING_INTERVAL: Millis = 1000;
const RETRY_INTERVAL: Millis = 200;

export interface Lock {
  /** False once its connection to PostgreSQL has broken. */
  isHeld: boolean;
  release(): Promise<void>;
}

/** Undefined if the lock is still held elsewhere after `timeout`. */
export async function waitForLock(
  tryLock: () => Promise<Lock | undefined>,
  timeout: Millis,
): Promise<Lock | undefined> {
  for (let waited = 0; ; waited += RETRY_INTERVAL) {
    const lock = await tryLock();
    if (lock || waited >= timeout) return lock;
    await sleep(RETRY_INTERVAL);
  }
}

/** Node has no file locks, so this uses SQLite's. It locks a separate file, so it outlives the database's thread. */
export async function tryLockFolder(folder: string): Promise<Lock | undefined> {
  const file = join(folder, LOCK_FILE);
  makePrivateFolder(folder);
  const connection = new Sqlite(file, { timeout: 0 });
  try {
    connection.exec("pragma journal_mode = memory; begin exclusive");
    return { isHeld: true, release: async () => void connection.close() };
  } catch (error) {
    connection.close();
    if ((error as NodeJS.ErrnoException).code === "SQLITE_BUSY") return undefined;
    throw error;
  }
}

/** The lock is a transaction's, not a session's, so that it times out and works through a connection pooler. */
export async function tryLockPostgres(
  location: DataLocation,
  name: string,
  { isShared = false } = {},
): Promise<Lock | undefined> {
  const db = await connect(location);
  const tryLock = sql.raw(isShared ? "pg_try_advisory_xact_lock_shared" : "pg_try_advisory_xact_lock");
  // Two sites may share a database, each in its own schema.
  const key = sql`hashtext(concat('tilerace ', current_schema(), ' ', ${name}::text))`;
  const releasing = new AbortController();

  return new Promise((resolve, reject) => {
    const lock: Lock = {
      isHeld: true,
      release() {
        releasing.abort();
        return holding;
      },
    };
    const holding = transaction(db, async (trx) => {
      // At a stricter level, a transaction this long would hold up vacuuming.
      await sql`set transaction isolation level read committed`.execute(trx);
      const { rows } = await sql<{ isTaken: boolean }>`select ${tryLock}(${key}) as is_taken`.execute(trx);
      if (!rows[0]!.isTaken) return resolve(undefined);
      resolve(lock);
      // Releasing the lock ends this loop with an error, as a broken connection does.
      for (;;) {
        await sleep(PING_INTERVAL, undefined, releasing);
        await sql`select 1`.execute(trx);
      }
    })
      .catch((error: unknown) => {
        lock.isHeld = false;
        reject(error as Error);
      })
      .finally(() => db.destroy());
  });
}
