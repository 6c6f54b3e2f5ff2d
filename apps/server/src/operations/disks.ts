import { stat, statfs } from "node:fs/promises";
import { dirname } from "node:path";
import type { Disk } from "@tilerace/protocol";
import { COPIES_NEEDED, estimateBackupBytes } from "../database/backup-folder.ts";
import type { Settings } from "../settings.ts";

/** A disk is low with less than this free, beyond what a backup needs. */
const RESERVE_BYTES = 500 * 2 ** 20;

/** The disks that hold SQLite's file and the backups. One that does not tell its size is left out. */
export async function readDisks(settings: Settings): Promise<Disk[]> {
  const { dataDir, databaseUrl, backups } = settings;
  const disks = new Map<number, Disk>();

  async function add(use: Disk["holds"][number], folder: string, needed: number): Promise<void> {
    const { device, free, size } = await measure(folder);
    const holds = [...(disks.get(device)?.holds ?? []), use];
    if (size > 0) disks.set(device, { holds, free, size, isLow: free < RESERVE_BYTES + needed });
  }

  if (!databaseUrl) await add("database", dataDir, 0);
  if (backups) {
    // The backups' own status says so if their folder cannot be read.
    const bytes = await estimateBackupBytes(settings, backups).catch(() => 0);
    await add("backups", backups.folder, COPIES_NEEDED * bytes);
  }
  return [...disks.values()];
}

/** A folder that has not been made yet will be on its parent's disk. */
async function measure(folder: string): Promise<{ device: number; free: number; size: number }> {
  try {
    const [{ dev }, { bavail, blocks, bsize }] = await Promise.all([stat(folder), statfs(folder)]);
    return { device: dev, free: bavail * bsize, size: blocks * bsize };
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT" && dirname(folder) !== folder;
    return isMissing ? measure(dirname(folder)) : { device: 0, free: 0, size: 0 };
  }
}
