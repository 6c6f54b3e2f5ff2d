import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Millis } from "@tilerace/engine";
import { CamelCasePlugin, Kysely, PostgresDialect, sql, SqliteDialect, type Dialect } from "kysely";
import { DEFAULT_MIGRATION_TABLE, Migrator } from "kysely/migration";
import { StartError, type Settings } from "../settings.ts";
import { MIGRATIONS } from "./migrations/index.ts";
import { withStatementCache } from "./statement-cache.ts";
import type { Database, Tables } from "./tables.ts";

export const SQLITE_FILE = "tilerace.sqlite";

/** SQLite waits for another process's lock on the thread that runs the races, so it must not wait long. */
const SQLITE_LOCK_WAIT: Millis = 100;
const CONNECT_TIMEOUT: Millis = 2000;
const QUERY_TIMEOUT: Millis = 30_000;

export type Place = Pick<Settings, "dataDir" | "databaseUrl">;

/** Opens the database and brings its tables up to date. */
export async function openDatabase({ dataDir, databaseUrl }: Place): Promise<Database> {
  let db: Database | undefined;
  try {
    db = await connect({ dataDir, databaseUrl });
    await refuseNewer(db);
    if (databaseUrl) {
      await migrate(db, "bytea");
    } else {
      await sql`pragma journal_mode = wal`.execute(db);
      // Kysely does not know that SQLite can undo a change of tables, so a crash would leave half of one.
      await migrateAtomically(db);
    }
    return db;
  } catch (error) {
    await db?.destroy();
    if (error instanceof StartError) throw error;
    const place = databaseUrl ? "the database at DATABASE_URL" : `${join(dataDir, SQLITE_FILE)} (see DATA_DIR)`;
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartError(`Cannot open ${place}: ${message || code}`, { cause: error });
  }
}

/** Neither migrates nor writes, so it is safe beside a running server. */
export async function connect({ dataDir, databaseUrl }: Place): Promise<Database> {
  const dialect = databaseUrl ? await postgres(databaseUrl) : await sqlite(dataDir);
  return new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] });
}

/** Tells a database that is down or locked from a fault in one query. */
export async function isWritable(db: Database): Promise<boolean> {
  try {
    await db.deleteFrom("days").where("day", "=", "").execute();
    return true;
  } catch {
    return false;
  }
}

async function sqlite(dataDir: string): Promise<Dialect> {
  const { default: Sqlite } = await import("better-sqlite3");
  mkdirSync(dataDir, { recursive: true });
  const database = new Sqlite(join(dataDir, SQLITE_FILE), { timeout: SQLITE_LOCK_WAIT });
  database.pragma("foreign_keys = on");
  // A result is announced as saved once it is committed, so a commit must reach the disk.
  database.pragma("synchronous = full");
  return new SqliteDialect({ database: withStatementCache(database) });
}

async function postgres(connectionString: string): Promise<Dialect> {
  const { Pool, TypeOverrides, types } = await import("pg");
  const numbers = new TypeOverrides();
  numbers.setTypeParser(types.builtins.INT8, Number);
  const pool = new Pool({
    connectionString,
    types: numbers,
    connectionTimeoutMillis: CONNECT_TIMEOUT,
    query_timeout: QUERY_TIMEOUT,
    keepAlive: true,
  });
  // A lost connection fails its query, which is handled there. Unheard, the event would end the process too.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  return new PostgresDialect({ pool });
}

/** Only reads, so the newer release finds its database as it left it. */
export async function refuseNewer(db: Database): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some((table) => table.name === DEFAULT_MIGRATION_TABLE)) return;

  const { rows } = await sql<{ name: string }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`.execute(db);
  const unknown = rows.find(({ name }) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown) {
    throw new StartError(
      `The database is from a newer release of Tilerace (it has had the migration "${unknown.name}"), ` +
        "and has been left untouched. Upgrade Tilerace, or set DATA_DIR or DATABASE_URL to another database.",
    );
  }
}

async function migrateAtomically(db: Database): Promise<void> {
  await sql`begin immediate`.execute(db);
  await migrate(db, "blob");
  await sql`commit`.execute(db);
}

async function migrate(db: Database, bytes: "blob" | "bytea"): Promise<void> {
  const migrations = Object.entries(MIGRATIONS).map(([name, step]) => [
    name,
    { up: (on: Kysely<unknown>) => step(on, bytes) },
  ]);
  const provider = { getMigrations: async () => Object.fromEntries(migrations) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error;
}
