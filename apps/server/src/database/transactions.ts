import type { Millis } from "@tilerace/engine";
import { PostgresAdapter, sql } from "kysely";
import type { Database } from "./tables.ts";

/** A process that freezes or loses its network with rows locked delays the takeover of its rooms for this long. */
const IDLE_TRANSACTION_TIMEOUT: Millis = 5000;

const DEADLOCK = "40P01";
const MAX_TRIES = 3;

type Work<Result> = (trx: Database) => Promise<Result>;

/** PostgreSQL ends it by itself if its process stops responding. `work` may be rolled back and run again. */
export function transaction<Result>(db: Database, work: Work<Result>): Promise<Result> {
  return isPostgres(db) ? postgresTransaction(db, work) : sqliteTransaction(db, work);
}

/** A merge or an erasure touches most tables, so no order of locks suits all. PostgreSQL ends one side of a deadlock. */
async function postgresTransaction<Result>(db: Database, work: Work<Result>, tries = 1): Promise<Result> {
  try {
    return await db.transaction().execute(async (trx) => {
      await sql`set local idle_in_transaction_session_timeout = ${sql.lit(IDLE_TRANSACTION_TIMEOUT)}`.execute(trx);
      return work(trx);
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== DEADLOCK || tries === MAX_TRIES) throw error;
    return postgresTransaction(db, work, tries + 1);
  }
}

/** Once a transaction has read, SQLite will not wait for another process's lock. So a second try locks first. */
async function sqliteTransaction<Result>(db: Database, work: Work<Result>): Promise<Result> {
  try {
    return await db.transaction().execute(work);
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith("SQLITE_BUSY")) throw error;
    return db.transaction().execute((trx) => takeWriteLock(trx).then(() => work(trx)));
  }
}

/** A write that changes nothing. SQLite has one lock, which any write takes. */
export async function takeWriteLock(db: Database): Promise<void> {
  await db.deleteFrom("days").where("day", "=", "").execute();
}

/** On SQLite, the commit does not wait for the disk. It outlives a killed process, but a power cut may undo it. */
export function unsyncedTransaction<Result>(db: Database, work: Work<Result>): Promise<Result> {
  if (isPostgres(db)) return transaction(db, work);
  return db.connection().execute(async (connection) => {
    await sql`pragma synchronous = normal`.execute(connection);
    try {
      return await sqliteTransaction(connection, work);
    } finally {
      await sql`pragma synchronous = full`.execute(connection);
    }
  });
}

export function isPostgres(db: Database): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}
