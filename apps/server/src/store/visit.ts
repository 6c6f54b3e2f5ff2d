import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Millis } from "@tilerace/engine";
import { sql } from "kysely";
import { DEFAULT_MIGRATION_TABLE } from "kysely/migration";
import { StartError } from "../settings.ts";
import { connect, openDatabase, refuseNewer, SQLITE_FILE, type Place } from "./database.ts";
import { MIGRATIONS } from "./migrations/index.ts";
import type { Database } from "./tables.ts";

/** Unlike a server, a command has nothing better to do than wait for a lock. */
const LOCK_WAIT: Millis = 30_000;

/**
 * Works on a database that a server may be using, so it changes no table's shape. With `create`, one that has no
 * tables yet is given them.
 */
export async function visitDatabase<Result>(
  place: Place,
  work: (db: Database) => Promise<Result>,
  { create = false } = {},
): Promise<Result> {
  const file = join(place.dataDir, SQLITE_FILE);
  const where = place.databaseUrl ? "DATABASE_URL" : file;
  const missing = new StartError(`Tilerace has no data at ${where}. Use the server's DATA_DIR or DATABASE_URL.`);
  if (!create && !place.databaseUrl && !existsSync(file)) throw missing;

  let db: Database | undefined;
  try {
    db = await connect(place);
    if (!place.databaseUrl) await sql`pragma busy_timeout = ${sql.lit(LOCK_WAIT)}`.execute(db);
    await refuseNewer(db);

    const migrations = await countMigrations(db);
    if (migrations === 0) {
      if (!create) throw missing;
      await (await openDatabase(place)).destroy();
    } else if (migrations < Object.keys(MIGRATIONS).length) {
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

export async function countMigrations(db: Database): Promise<number> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some((table) => table.name === DEFAULT_MIGRATION_TABLE)) return 0;
  const { rows } = await sql`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`.execute(db);
  return rows.length;
}
