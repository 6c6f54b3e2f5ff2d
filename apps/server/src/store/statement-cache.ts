import type { Database as Sqlite, Statement } from "better-sqlite3";
import type { SqliteDatabase } from "kysely";
import QuickLRU from "quick-lru";

const STATEMENTS_KEPT = 100;
/** Longer statements list many rows, and seldom the same number twice. */
const LONGEST_KEPT = 1000;

/** Kysely prepares every statement anew, and for a small one that costs more than running it. */
export function withStatementCache(database: Sqlite): SqliteDatabase {
  const kept = new QuickLRU<string, Statement>({ maxSize: STATEMENTS_KEPT });
  return {
    prepare(sql) {
      // A pragma can take effect as it is prepared.
      if (sql.length > LONGEST_KEPT || sql.startsWith("pragma")) return database.prepare(sql);
      const known = kept.get(sql);
      if (known && !known.busy) return known;

      const statement = database.prepare(sql);
      kept.set(sql, statement);
      return statement;
    },
    get inTransaction() {
      return database.inTransaction;
    },
    close: () => void database.close(),
  };
}
