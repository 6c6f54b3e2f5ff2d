import { sql } from "kysely";
import { BACKED_UP_TABLES } from "./copy.ts";
import type { Database } from "./tables.ts";
import { isPostgres } from "./transactions.ts";

export { checkWritable } from "./connection.ts";

// A deleted row stays in a database's files until something overwrites it.

/** SQLite vacuums about 100 MB a second, and takes no writes meanwhile. Grab races wait for those. */
const MAX_QUICK_VACUUM_BYTES = 16 * 2 ** 20;

/** SQLite zeroes a row as it deletes it, but its write-ahead log still has the pages as they were. */
export async function truncateLog(db: Database): Promise<void> {
  if (isPostgres(db)) return;
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
  if (rows[0]!.busy) throw new Error("Another program is reading the database, so its log cannot be emptied yet");
}

/**
 * SQLite rebuilds its file, as a row that once moved between pages can leave a copy that deleting does not zero.
 * PostgreSQL frees the deleted rows for reuse, and takes new samples for its statistics, which quote values.
 */
export async function vacuum(db: Database): Promise<void> {
  if (isPostgres(db)) {
    for (const table of new Set([...Object.keys(BACKED_UP_TABLES), "rooms", "batches"]))
      await sql`vacuum (analyze, skip_locked) ${sql.table(table)}`.execute(db);
  } else {
    await sql`vacuum`.execute(db);
    await truncateLog(db);
  }
}

/** Whether a vacuum would go unnoticed in a race. */
export async function isVacuumQuick(db: Database): Promise<boolean> {
  if (isPostgres(db)) return true;
  const { rows } = await sql<{ bytes: number }>`
    select page_count * page_size as bytes from pragma_page_count, pragma_page_size`.execute(db);
  return rows[0]!.bytes <= MAX_QUICK_VACUUM_BYTES;
}
