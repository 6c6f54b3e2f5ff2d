import { chmodSync, copyFileSync, existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Instant } from "@tilerace/protocol";
import { sql } from "kysely";
import { StartError } from "../start-error.ts";
import { copyData, type RowCounts } from "./copy.ts";
import { connect, openDatabase, type DataLocation } from "./connection.ts";
import { countMigrations, migrate, UnknownTables } from "./migrate.ts";
import { makePrivateFolder, SQLITE_FILE } from "./sqlite.ts";
import type { Database } from "./tables.ts";
import { isPostgres } from "./transactions.ts";

// A backup is a SQLite database, whatever it was made from. So the server's migrations can upgrade it.

/** The file appears atomically. It has the source's schema, even if that is an older release's. */
export async function writeBackup(source: Database, file: string): Promise<RowCounts> {
  if (existsSync(file)) throw new StartError(`${file} exists already. Name a new file for the backup.`);

  return inTempFolder(dirname(file), async (temp, draft) => {
    const db = await connect(temp);
    let counts: RowCounts;
    try {
      await migrate(db, await countMigrations(source));
      counts = await db.transaction().execute((trx) => copyData(source, trx));
    } finally {
      await db.destroy();
    }
    // SQLite would apply the log of a deleted database of this name to the new one.
    for (const leftover of [`${file}-wal`, `${file}-shm`]) rmSync(leftover, { force: true });
    renameSync(draft, file);
    return counts;
  });
}

/** Reads every table as of one moment, without blocking writers. SQLite's transactions do that by default. */
export function writeSnapshot(db: Database, file: string): Promise<RowCounts> {
  const snapshot = isPostgres(db) ? db.transaction().setIsolationLevel("repeatable read") : db.transaction();
  return snapshot.execute((trx) => writeBackup(trx, file));
}

/** Windows allows no colon in a name. */
export function datedName(stem: string, at: Instant = Date.now()): string {
  return `${stem}-${new Date(at).toISOString().replaceAll(/[:.]/g, "-")}.sqlite`;
}

/** Works on a checked and upgraded copy, which `fill` makes. `name` is what messages call the backup. */
export function readBackup<Result>(
  name: string,
  fill: (copy: string) => Promise<void>,
  work: (backup: Database) => Promise<Result>,
): Promise<Result> {
  return inTempFolder(tmpdir(), async (temp, copy) => {
    await fill(copy);
    const problem = await findProblem(temp);
    if (problem) throw new StartError(`${name} ${problem}. Nothing has been changed.`);
    const backup = await openDatabase(temp);
    return work(backup).finally(() => backup.destroy());
  });
}

/** The file may be a server's own, whose latest writes are still in its write-ahead log. */
export function copyDatabaseFile(file: string, copy: string): void {
  for (const suffix of existsSync(`${file}-wal`) ? ["", "-wal"] : [""]) {
    copyFileSync(file + suffix, copy + suffix);
    chmodSync(copy + suffix, 0o600);
  }
}

async function findProblem(location: DataLocation): Promise<string | undefined> {
  const [foreign, damaged] = ["is not a Tilerace backup", "is damaged or cut off"];
  let db: Database | undefined;
  try {
    db = await connect(location);
    const { rows } = await sql<{ integrityCheck: string }>`pragma integrity_check(1)`.execute(db);
    if (rows[0]?.integrityCheck !== "ok") return damaged;
    return (await countMigrations(db)) === 0 ? foreign : undefined;
  } catch (error) {
    if (error instanceof UnknownTables) {
      return error.isNewer ? "is from a newer release of Tilerace, which you need to restore it" : foreign;
    }
    const { code = "" } = (error instanceof StartError ? error.cause : error) as NodeJS.ErrnoException;
    if (code === "SQLITE_NOTADB") return foreign;
    if (code.startsWith("SQLITE_CORRUPT")) return damaged;
    throw error;
  } finally {
    await db?.destroy();
  }
}

/** `work` gets a private location for a database, and the path of its file. */
export async function inTempFolder<Result>(
  parent: string,
  work: (location: DataLocation, file: string) => Promise<Result>,
): Promise<Result> {
  makePrivateFolder(parent);
  const dataDir = mkdtempSync(join(parent, ".tilerace-"));
  try {
    return await work({ dataDir, databaseUrl: undefined }, join(dataDir, SQLITE_FILE));
  } finally {
    rmSync(dataDir, { recursive: true, force: true });
  }
}
