import { accessSync, constants, createReadStream, createWriteStream, existsSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { StartError, type Settings } from "../settings.ts";
import { copyDatabaseFile, inScratchFolder, readBackup, writeBackup } from "../store/backup-file.ts";
import { copyData, eraseData, hasHistory, holdWrites, type RowCounts } from "../store/copy.ts";
import { RESCUED_FILE, SQLITE_FILE } from "../store/sqlite.ts";
import type { Database } from "../store/tables.ts";
import { visitDatabase } from "../store/visit.ts";
import { noteDatabase } from "./database-note.ts";
import { sizeOf } from "./text-file.ts";

/** In place of a file's name: standard output or input. No file then has to cross from one user to another. */
export const PIPE = "-";

/** `target` is a new file, a folder to make one in, or PIPE. */
export async function backUp(settings: Settings, target = "."): Promise<string> {
  if (target !== PIPE) {
    const isFolder = /[\\/]$/.test(target) || statSync(target, { throwIfNoEntry: false })?.isDirectory();
    const file = isFolder ? join(target, datedName("tilerace")) : target;
    return `Saved ${describe(await saveSnapshot(settings, file))} to ${file}`;
  }

  if (process.stdout.isTTY) throw new StartError("A backup is not text. Send it to a file with >, and give Docker -T.");
  return inScratchFolder(tmpdir(), async (_, file) => {
    const counts = await saveSnapshot(settings, file);
    await pipeline(createReadStream(file), process.stdout);
    return `Saved ${describe(counts)}.`;
  });
}

function saveSnapshot(settings: Settings, file: string): Promise<RowCounts> {
  const save = (db: Database): Promise<RowCounts> => {
    // Every table is read as of one moment, and no writer waits. SQLite's transactions are like that unasked.
    const snapshot = settings.databaseUrl ? db.transaction().setIsolationLevel("repeatable read") : db.transaction();
    return snapshot.execute((trx) => writeBackup(trx, file));
  };
  return visitDatabase(settings, save, { mayBeOlder: true });
}

/** A server sees all of the old data or all of the new. */
export async function restore(settings: Settings, source: string, { replace = false }): Promise<string> {
  const name = source === PIPE ? "The input" : source;
  const [file, rescued] = [join(settings.dataDir, SQLITE_FILE), join(settings.dataDir, RESCUED_FILE)];
  const report: (string | undefined)[] = [];

  async function fill(copy: string): Promise<void> {
    await fetchBackup(source, copy);
    if (sizeOf(copy) === 0) throw new StartError(`${name} is empty. Nothing has been changed.`);
  }

  async function overwrite(backup: Database, trx: Database): Promise<RowCounts> {
    await holdWrites(trx);
    if (await hasHistory(trx)) {
      if (!replace)
        throw new StartError("The database has races, decks or pictures already. To replace them, add --replace.");
      const kept = join(settings.dataDir, datedName("before-restore"));
      report.push(`Saved the ${describe(await writeBackup(trx, kept))} that were there to ${kept}`);
    }
    await eraseData(trx);
    return copyData(backup, trx);
  }

  const isRescued = !settings.databaseUrl && existsSync(rescued);
  const counts = await readBackup(name, fill, (backup) => {
    // A server that has lost its file takes up the next to appear, which must therefore appear whole.
    if (!settings.databaseUrl && !existsSync(file)) return writeBackup(backup, file);
    const load = (db: Database): Promise<RowCounts> => db.transaction().execute((trx) => overwrite(backup, trx));
    return visitDatabase(settings, load, { create: true });
  });

  report.push(`Restored ${describe(counts)}.`, noteDatabase(settings));
  if (isRescued) report.push(`The server adds what it had saved since, which it rescued to ${rescued}`);
  return report.filter(Boolean).join("\n");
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

/** Windows allows no colon in a name. */
export function datedName(stem: string): string {
  return `${stem}-${new Date().toISOString().replaceAll(/[:.]/g, "-")}.sqlite`;
}

function describe({ races, players, pictures, decks }: RowCounts): string {
  const some = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
  return `${some(races, "race")}, ${some(players, "player")}${decks > 0 ? `, ${some(decks, "deck")}` : ""} and ${some(pictures, "picture")}`;
}
