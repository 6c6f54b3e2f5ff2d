import { chmodSync, copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { sql } from "kysely";
import { StartError } from "../settings.ts";
import { copyData, type RowCounts } from "./copy.ts";
import { connect, openDatabase, refuseNewer, SQLITE_FILE, type Place } from "./database.ts";
import type { Database } from "./tables.ts";
import { countMigrations } from "./visit.ts";

// A backup is a SQLite database, whatever it was made from. So the migrations that upgrade a server upgrade it too.

/** The file appears whole, or not at all. */
export async function writeBackup(source: Database, file: string): Promise<RowCounts> {
  if (existsSync(file)) throw new StartError(`${file} exists already. Name a new file for the backup.`);

  return inScratchFolder(dirname(file), async (scratch, draft) => {
    const db = await openDatabase(scratch);
    let counts: RowCounts;
    try {
      await sql`pragma journal_mode = delete`.execute(db);
      counts = await db.transaction().execute((trx) => copyData(source, trx));
    } finally {
      await db.destroy();
    }
    // It holds private races and pictures.
    chmodSync(draft, 0o600);
    renameSync(draft, file);
    return counts;
  });
}

/** Works on a checked and upgraded copy, made inside `folder`. The file itself is only read. */
export function readBackup<Result>(
  file: string,
  folder: string,
  work: (backup: Database) => Promise<Result>,
): Promise<Result> {
  return inScratchFolder(folder, async (scratch, copy) => {
    copyFileSync(file, copy);
    chmodSync(copy, 0o600);
    // The file may be a server's own, whose latest writes are still beside it.
    if (existsSync(`${file}-wal`)) copyFileSync(`${file}-wal`, `${copy}-wal`);

    const fault = await faultIn(scratch);
    if (fault) throw new StartError(`${file} ${fault}. Nothing has been changed.`);
    const backup = await openDatabase(scratch);
    return work(backup).finally(() => backup.destroy());
  });
}

async function faultIn(place: Place): Promise<string | undefined> {
  const [foreign, damaged] = ["is not a Tilerace backup", "is damaged or cut off"];
  let db: Database | undefined;
  try {
    db = await connect(place);
    const { rows } = await sql<{ integrityCheck: string }>`pragma integrity_check(1)`.execute(db);
    if (rows[0]?.integrityCheck !== "ok") return damaged;
    await refuseNewer(db);
    return (await countMigrations(db)) === 0 ? foreign : undefined;
  } catch (error) {
    if (error instanceof StartError) return "is from a newer release of Tilerace, which you need to restore it";
    const { code = "" } = error as NodeJS.ErrnoException;
    if (code === "SQLITE_NOTADB") return foreign;
    if (code.startsWith("SQLITE_CORRUPT")) return damaged;
    throw error;
  } finally {
    await db?.destroy();
  }
}

async function inScratchFolder<Result>(
  parent: string,
  work: (place: Place, file: string) => Promise<Result>,
): Promise<Result> {
  mkdirSync(parent, { recursive: true });
  const dataDir = mkdtempSync(join(parent, ".tilerace-"));
  try {
    return await work({ dataDir, databaseUrl: undefined }, join(dataDir, SQLITE_FILE));
  } finally {
    rmSync(dataDir, { recursive: true, force: true });
  }
}
