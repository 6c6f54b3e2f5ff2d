import type { Millis } from "@tilerace/engine";
import { PostgresAdapter, sql } from "kysely";
import type { Database } from "./tables.ts";

/** A process that freezes or loses its network with rows locked delays the takeover of its rooms for this long. */
const IDLE_TRANSACTION_TIMEOUT: Millis = 5000;

type Work<Result> = (trx: Database) => Promise<Result>;

/** A transaction that PostgreSQL ends by itself if its process stops responding. */
export function transaction<Result>(db: Database, work: Work<Result>): Promise<Result> {
  return db.transaction().execute(async (trx) => {
    if (isPostgres(db))
      await sql`set local idle_in_transaction_session_timeout = ${sql.lit(IDLE_TRANSACTION_TIMEOUT)}`.execute(trx);
    return work(trx);
  });
}

/** On SQLite, the commit does not wait for the disk. It outlives a killed process, but a power cut may undo it. */
export function unsyncedTransaction<Result>(db: Database, work: Work<Result>): Promise<Result> {
  if (isPostgres(db)) return transaction(db, work);
  return db.connection().execute(async (connection) => {
    await sql`pragma synchronous = normal`.execute(connection);
    try {
      return await connection.transaction().execute(work);
    } finally {
      await sql`pragma synchronous = full`.execute(connection);
    }
  });
}

export function isPostgres(db: Database): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}
