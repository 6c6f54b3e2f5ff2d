import { existsSync } from "node:fs";
import type { Millis } from "@tilerace/engine";
import { sql } from "kysely";
import { StartError } from "../start-error.ts";
import { connect, nameOf, openDatabase, type DataLocation } from "./connection.ts";
import { countMigrations } from "./migrate.ts";
import { MIGRATIONS } from "./migrations/index.ts";
import type { Database } from "./tables.ts";

/** Unlike a server, a command can afford to wait for a lock. */
const BUSY_TIMEOUT: Millis = 30_000;

/**
 * Opens a database that a server may be using, so it never upgrades one. With `create`, an empty database is given its
 * tables. With `mayBeOlder`, an earlier release's schema is accepted.
 */
export async function withDatabase<Result>(
  location: DataLocation,
  work: (db: Database) => Promise<Result>,
  { create = false, mayBeOlder = false } = {},
): Promise<Result> {
  const where = nameOf(location);
  const missing = new StartError(`Tilerace has no data at ${where}. Use the server's DATA_DIR or DATABASE_URL.`);
  if (!create && !location.databaseUrl && !existsSync(where)) throw missing;

  let db: Database | undefined;
  try {
    db = await connect(location);
    if (!location.databaseUrl) await sql`pragma busy_timeout = ${sql.lit(BUSY_TIMEOUT)}`.execute(db);

    const migrations = await countMigrations(db);
    if (migrations === 0) {
      if (!create) throw missing;
      await (await openDatabase(location)).destroy();
    } else if (!mayBeOlder && migrations < Object.keys(MIGRATIONS).length) {
      throw new StartError(`The data at ${where} is an older release's. Start the server once, to upgrade it.`);
    }
    return await work(db);
  } catch (error) {
    // Database and disk errors have codes. Any other error is a bug, and keeps its stack.
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === undefined && !/timeout|terminated/i.test(message)) throw error;
    throw new StartError(`Stopped while working on ${where}: ${message || code}`, { cause: error });
  } finally {
    await db?.destroy();
  }
}
