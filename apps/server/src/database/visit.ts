import { existsSync } from "node:fs";
import type { Millis } from "@tilerace/engine";
import { sql } from "kysely";
import { StartError } from "../start-error.ts";
import { connect, nameOf, openDatabase, type Place } from "./connection.ts";
import { countMigrations } from "./migrate.ts";
import { MIGRATIONS } from "./migrations/index.ts";
import type { Database } from "./tables.ts";

/** Unlike a server, a command has nothing better to do than wait for a lock. */
const LOCK_WAIT: Millis = 30_000;

/**
 * Works on a database that a server may be using, so it changes no table's shape. With `create`, one that has no
 * tables yet is given them. With `mayBeOlder`, they may be those of an earlier release.
 */
export async function visitDatabase<Result>(
  place: Place,
  work: (db: Database) => Promise<Result>,
  { create = false, mayBeOlder = false } = {},
): Promise<Result> {
  const where = nameOf(place);
  const missing = new StartError(`Tilerace has no data at ${where}. Use the server's DATA_DIR or DATABASE_URL.`);
  if (!create && !place.databaseUrl && !existsSync(where)) throw missing;

  let db: Database | undefined;
  try {
    db = await connect(place);
    if (!place.databaseUrl) await sql`pragma busy_timeout = ${sql.lit(LOCK_WAIT)}`.execute(db);

    const migrations = await countMigrations(db);
    if (migrations === 0) {
      if (!create) throw missing;
      await (await openDatabase(place)).destroy();
    } else if (!mayBeOlder && migrations < Object.keys(MIGRATIONS).length) {
      throw new StartError(`The data at ${where} is an older release's. Start the server once, to upgrade it.`);
    }
    return await work(db);
  } catch (error) {
    // A database's and a disk's errors have codes. Any other is a fault in the program, and keeps its stack.
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === undefined && !/timeout|terminated/i.test(message)) throw error;
    throw new StartError(`Stopped while working on ${where}: ${message || code}`, { cause: error });
  } finally {
    await db?.destroy();
  }
}
