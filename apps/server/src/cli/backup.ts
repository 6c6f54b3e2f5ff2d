import { accessSync, constants, createReadStream, createWriteStream, existsSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { isServing } from "../database/server-lock.ts";
import type { Settings } from "../settings.ts";
import { StartError } from "../start-error.ts";
import {
  copyDatabaseFile,
  datedName,
  inTempFolder,
  readBackup,
  writeBackup,
  writeSnapshot,
} from "../database/backup-file.ts";
import { isDiskError } from "../database/connection.ts";
import { hasData, blockWrites, type RowCounts } from "../database/copy.ts";
import { replaceData } from "../operations/restore-queries.ts";
import { markRestored } from "../players/solo-history-queries.ts";
import { RESCUED_FILE, SQLITE_FILE } from "../database/sqlite.ts";
import type { Database } from "../database/tables.ts";
import { withDatabase } from "../database/with-database.ts";
import { noteDatabase } from "./database-note.ts";
import { sizeOf } from "./text-file.ts";

/** In place of a file's name: standard output or input. This avoids file permissions between users. */
export const PIPE = "-";

/** `target` is a new file, a folder to make one in, or PIPE. */
export async function backUp(settings: Settings, target = "."): Promise<string> {
  if (target !== PIPE) {
    const isFolder = /[\\/]$/.test(target) || statSync(target, { throwIfNoEntry: false })?.isDirectory();
    const file = isFolder ? join(target, datedName("tilerace")) : target;
    return `Saved ${describe(await saveSnapshot(settings, file))} to ${file}`;
  }

  if (process.stdout.isTTY) throw new StartError("A backup is not text. Send it to a file with >, and give Docker -T.");
  return inTempFolder(tmpdir(), async (_, file) => {
    const counts = await saveSnapshot(settings, file);
    await pipeline(createReadStream(file), process.stdout);
    return `Saved ${describe(counts)}.`;
  });
}

function saveSnapshot(settings: Settings, file: string): Promise<RowCounts> {
  return withDatabase(settings, (db) => writeSnapshot(db, file), { mayBeOlder: true });
}

/** A server sees all of the old data or all of the new. */
export async function restore(settings: Settings, source: string, { replace = false }): Promise<string> {
  const [file, rescued] = [join(settings.dataDir, SQLITE_FILE), join(settings.dataDir, RESCUED_FILE)];
  const messages: (string | undefined)[] = [];

  async function overwrite(backup: Database, trx: Database, isServerRunning: boolean): Promise<RowCounts> {
    await blockWrites(trx);
    if (await hasData(trx)) {
      if (!replace)
        throw new StartError("The database has data already. To replace it, add --replace, which saves a copy first.");
      const kept = join(settings.dataDir, datedName("before-restore"));
      messages.push(`Saved the ${describe(await writeBackup(trx, kept))} that were there to ${kept}`);
    }
    return replaceData(backup, trx, { isServerRunning, now: Date.now() });
  }

  const isRescued = !settings.databaseUrl && existsSync(rescued);
  const counts = await openBackup(source, async (backup) => {
    await markRestored(backup, Date.now());
    // A server whose file was deleted opens the next one to appear, so it must appear complete.
    if (!settings.databaseUrl && !existsSync(file)) return writeBackup(backup, file);
    async function load(db: Database): Promise<RowCounts> {
      const isRunning = await isServing(settings);
      return db.transaction().execute((trx) => overwrite(backup, trx, isRunning));
    }
    return withDatabase(settings, load, { create: true });
  });

  messages.push(`Restored ${describe(counts)}.`, noteDatabase(settings));
  if (isRescued) messages.push(`The server adds what it had saved since, which it rescued to ${rescued}`);
  return messages.filter(Boolean).join("\n");
}

/** Restores a backup into a temporary folder, so that every row is read and every constraint is tried. */
export async function checkBackup(source: string): Promise<string> {
  try {
    const counts = await openBackup(source, (backup) => inTempFolder(tmpdir(), (_, file) => writeBackup(backup, file)));
    return `This backup can be restored. It holds ${describe(counts)}.`;
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    if (!code.startsWith("SQLITE_")) throw error;
    const verdict = isDiskError(error) ? `could not be checked in ${tmpdir()}` : "cannot be restored";
    throw new StartError(`This backup ${verdict}: ${message}.`, { cause: error });
  }
}

function openBackup<Result>(source: string, work: (backup: Database) => Promise<Result>): Promise<Result> {
  const name = source === PIPE ? "The input" : source;
  async function fill(copy: string): Promise<void> {
    await fetchBackup(source, copy);
    if (sizeOf(copy) === 0) throw new StartError(`${name} is empty. Nothing has been changed.`);
  }
  return readBackup(name, fill, work);
}

async function fetchBackup(source: string, copy: string): Promise<void> {
  if (source === PIPE) {
    if (process.stdin.isTTY) throw new StartError("Send the backup in with <, and give Docker -T.");
    return pipeline(process.stdin, createWriteStream(copy));
  }
  sizeOf(source);
  try {
    accessSync(source, constants.R_OK);
  } catch (cause) {
    const advice = `Change its owner, or have a user who may read it run: tilerace restore ${PIPE} < FILE`;
    throw new StartError(`This user may not read ${source}. ${advice}`, { cause });
  }
  copyDatabaseFile(source, copy);
}

function describe({ races, players, pictures, decks, tournaments }: RowCounts): string {
  const some = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
  const parts = [some(races, "race"), some(players, "player")];
  if (decks > 0) parts.push(some(decks, "deck"));
  if (tournaments > 0) parts.push(some(tournaments, "open tournament"));
  return `${parts.join(", ")} and ${some(pictures, "picture")}`;
}
