import { statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { StartError, type Settings } from "../settings.ts";
import { readBackup, writeBackup } from "../store/backup-file.ts";
import { copyData, eraseData, hasHistory, holdWrites, type RowCounts } from "../store/copy.ts";
import type { Database } from "../store/tables.ts";
import { visitDatabase } from "../store/visit.ts";
import { sizeOf } from "./text-file.ts";

/** `target` is a new file, or a folder to make one in. */
export async function backUp(settings: Settings, target = "."): Promise<string> {
  const isFolder = /[\\/]$/.test(target) || statSync(target, { throwIfNoEntry: false })?.isDirectory();
  const file = isFolder ? join(target, datedName("tilerace")) : target;
  const counts = await visitDatabase(settings, (db) => {
    // Every table is read as of one moment, and no writer waits. SQLite's transactions are like that unasked.
    const snapshot = settings.databaseUrl ? db.transaction().setIsolationLevel("repeatable read") : db.transaction();
    return snapshot.execute((trx) => writeBackup(trx, file));
  });
  return `Saved ${describe(counts)} to ${file}`;
}

/** One transaction, so a server sees all of the old data or all of the new. */
export async function restore(settings: Settings, file: string, { replace = false }): Promise<string> {
  if (sizeOf(file) === 0) throw new StartError(`${file} is empty. Nothing has been changed.`);

  async function load(backup: Database, trx: Database): Promise<string> {
    const report: string[] = [];
    await holdWrites(trx, settings.databaseUrl !== undefined);
    if (await hasHistory(trx)) {
      if (!replace) throw new StartError("The database has races or pictures already. To replace them, add --replace.");
      const kept = join(settings.dataDir, datedName("before-restore"));
      report.push(`Saved the ${describe(await writeBackup(trx, kept))} that were there to ${kept}`);
    }
    await eraseData(trx);
    report.push(`Restored ${describe(await copyData(backup, trx))}.`);
    return report.join("\n");
  }

  return readBackup(file, tmpdir(), (backup) =>
    visitDatabase(settings, (db) => db.transaction().execute((trx) => load(backup, trx)), { create: true }),
  );
}

/** Windows allows no colon in a name. */
function datedName(stem: string): string {
  return `${stem}-${new Date().toISOString().replaceAll(/[:.]/g, "-")}.sqlite`;
}

function describe({ races, players, pictures }: RowCounts): string {
  const some = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
  return `${some(races, "race")}, ${some(players, "player")} and ${some(pictures, "picture")}`;
}
