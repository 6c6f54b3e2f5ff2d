import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { CamelCasePlugin, Kysely, sql, SqliteDialect, type LogEvent } from "kysely";
import { URL_ADVICE } from "../connection-url.ts";
import type { Settings } from "../settings.ts";
import { StartError } from "../start-error.ts";
import { countMigrations, migrate } from "./migrate.ts";
import { postgresDialect, requireUnicode } from "./postgres.ts";
import { hasSpace, MIN_FREE_BYTES, promoteRescued, SQLITE_FILE, SqliteFile } from "./sqlite.ts";
import type { Database, Tables } from "./tables.ts";
import { isPostgres, takeWriteLock } from "./transactions.ts";

/** SQLite's and PostgreSQL's codes for a failed write to disk. */
const DISK_ERROR = /^(SQLITE_FULL|SQLITE_IOERR|53100$|58030$)/;

export type DataLocation = Pick<Settings, "dataDir" | "databaseUrl">;

/** Brings a database's tables up to date. */
type Upgrade = (db: Database) => Promise<void>;

/** The state of an open database's connection. */
interface Status {
  location: DataLocation;
  upgrade?: Upgrade;
  /** Undefined on PostgreSQL. */
  file: SqliteFile | undefined;
  /** The disk has refused a write, and has not taken a large one since. */
  isDiskSuspect: boolean;
  trial?: Promise<void>;
}

const STATUSES = new WeakMap<Database, Status>();

/** Opens the database, brings its tables up to date, and makes sure that it takes writes. */
export async function openDatabase(location: DataLocation, upgrade: Upgrade = migrate): Promise<Database> {
  let db: Database | undefined;
  try {
    if (!location.databaseUrl) promoteRescued(location.dataDir);
    db = await connect(location);
    const status = STATUSES.get(db)!;
    status.upgrade = upgrade;
    await countMigrations(db);
    if (status.file) await sql`pragma journal_mode = wal`.execute(db);
    else await requireUnicode(db);
    await upgrade(db);
    status.file?.mergeRescued();
    status.file?.watch();
    await tryWrite(db, status);
    return db;
  } catch (error) {
    // Closing frees a little space, which would hide that there was none.
    const failure = cannotOpen(location, error);
    await db?.destroy();
    throw failure;
  }
}

/** Neither migrates nor writes, so it is safe beside a running server. */
export async function connect(location: DataLocation): Promise<Database> {
  try {
    const file = location.databaseUrl ? undefined : new SqliteFile(location.dataDir);
    const dialect = file ? new SqliteDialect({ database: file }) : await postgresDialect(location.databaseUrl!);
    const status: Status = { location, file, isDiskSuspect: false };
    const log = (event: LogEvent): void => {
      if (event.level === "error" && isDiskError(event.error)) status.isDiskSuspect = true;
    };
    const db = new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()], log });
    STATUSES.set(db, status);
    return db;
  } catch (error) {
    throw cannotOpen(location, error);
  }
}

/** The database's path or address, without its password. */
export function nameOf({ dataDir, databaseUrl }: DataLocation): string {
  if (!databaseUrl) return join(dataDir, SQLITE_FILE);
  // A password may be in the query too, and may hold an @ there.
  const address = databaseUrl.replaceAll(/(?<=[?&])\w*password=[^&]*/g, "");
  return `postgres://${address.replace(/^\w+:\/\/(.*@)?/s, "").replace(/[?#].*/s, "")}`;
}

/** Throws unless the database takes a write. If SQLite's file has been replaced, this opens the new one first. */
export function checkWritable(db: Database): Promise<void> {
  const status = STATUSES.get(db)!;
  return (status.trial ??= tryWrite(db, status).finally(() => (status.trial = undefined)));
}

export function isDiskError(error: unknown): boolean {
  return error instanceof Error && "code" in error && DISK_ERROR.test(String(error.code));
}

export function cannotOpen(location: DataLocation, error: unknown): StartError {
  if (error instanceof StartError) return error;
  const setting = location.databaseUrl ? "DATABASE_URL" : "DATA_DIR";
  return new StartError(`Cannot open ${nameOf(location)} (see ${setting}): ${causeOf(location, error)}`, {
    cause: error,
  });
}

/** The driver's message, unless that would not tell the operator what to do. */
function causeOf({ dataDir, databaseUrl }: DataLocation, error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  if (!databaseUrl && existsSync(dataDir) && !hasSpace(dataDir)) return "the disk is full";
  if (/password must be a/.test(message)) return "it asks for a password. Put one in the address, or in PGPASSWORD.";
  if (code === "ERR_INVALID_URL" || error instanceof URIError) return `that ${URL_ADVICE}.`;
  if (code === "42501") return `${message}. Make this user the owner of the database.`;
  return message || String(code);
}

function tryWrite(db: Database, status: Status): Promise<void> {
  const { location, file } = status;
  // SQLite has one connection, so while this holds it no transaction is open.
  return db.connection().execute(async (connection) => {
    if (file?.isLost) await openReplacement(file, status);
    if (file && !hasSpace(location.dataDir)) throw new Error(`The disk that holds ${file.path} is full`);
    if (status.isDiskSuspect) await tryLargeWrite(connection);
    else await takeWriteLock(connection);
    status.isDiskSuspect = false;
  });
}

async function openReplacement(file: SqliteFile, { location, upgrade }: Status): Promise<void> {
  const copy = file.rescue();
  if (!existsSync(file.path)) {
    throw new Error(
      `${file.path} has been deleted. All that it held has been copied to ${copy}. ` +
        "Restart the server or restore a backup, and that copy is merged in",
    );
  }
  file.close();
  await (await openDatabase(location, upgrade)).destroy();
  file.reopen();
}

/** A full disk still accepts small writes, into space that is already allocated. This large one is rolled back. */
async function tryLargeWrite(connection: Database): Promise<void> {
  const seed = randomBytes(MIN_FREE_BYTES / 2).toString("hex");
  const undo = new Error("The trial is over");
  // Before a commit, SQLite writes only what overflows its cache.
  const cache = isPostgres(connection)
    ? undefined
    : await sql<{ cacheSize: number }>`pragma cache_size`.execute(connection);
  if (cache) await sql`pragma cache_size = 1`.execute(connection);
  try {
    await connection.transaction().execute(async (trx) => {
      await trx.insertInto("days").values({ day: "", game: "link", seed }).execute();
      throw undo;
    });
  } catch (error) {
    if (error !== undo) throw error;
  } finally {
    if (cache) await sql`pragma cache_size = ${sql.lit(cache.rows[0]!.cacheSize)}`.execute(connection);
  }
}
