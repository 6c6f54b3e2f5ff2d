import { readdir, rename, rm, stat, utimes } from "node:fs/promises";
import { join } from "node:path";
import type { Instant } from "@tilerace/protocol";
import type { Backups } from "../settings.ts";
import { datedName } from "./backup-file.ts";
import type { DataLocation } from "./connection.ts";
import { hasSpace, makePrivateFolder, MIN_FREE_BYTES, SQLITE_FILE } from "./sqlite.ts";

export const BACKUP_LOCK = "backup";
/** The stem of a backup that the operator asked for. */
export const MANUAL = "manual";
/** A backup or a check must find room for this many copies of the data. */
export const COPIES_NEEDED = 2;
const DRAFTS = ".unfinished";
/** No file with another name is ever deleted. */
const AUTOMATIC_NAME = /^(?<stem>scheduled|manual|before-upgrade-\d+|before-restore)-[\dT-]+Z\.sqlite$/;

/** A backup that Tilerace made and named. */
export interface BackupFile {
  file: string;
  stem: string;
  /** When it was begun. */
  at: Instant;
  bytes: number;
}

/** The nearest to `now` come first, so that copies from a clock that ran ahead cannot push out later ones. */
export async function listAutomaticBackups(folder: string, now: Instant): Promise<BackupFile[]> {
  const copies: BackupFile[] = [];
  for (const name of (await readdir(folder).catch(unlessMissing)) ?? []) {
    const [file, stem] = [join(folder, name), AUTOMATIC_NAME.exec(name)?.groups!.stem];
    // Another process may delete it meanwhile.
    const stats = stem ? await stat(file).catch(unlessMissing) : undefined;
    if (stem && stats?.isFile()) copies.push({ file, stem, at: stats.mtimeMs, bytes: stats.size });
  }
  return copies.toSorted((a, b) => Math.abs(now - a.at) - Math.abs(now - b.at) || b.file.localeCompare(a.file));
}

/** Those that the schedule counts, for BACKUP_HOURS and BACKUP_KEEP. */
export async function listBackups({ folder }: Backups, now: Instant): Promise<BackupFile[]> {
  return (await listAutomaticBackups(folder, now)).filter(({ stem }) => stem !== "before-restore" && stem !== MANUAL);
}

export async function deleteBackups(copies: BackupFile[]): Promise<void> {
  for (const { file } of copies) await rm(file, { force: true });
}

/** Removes what a killed process left half written. The caller holds BACKUP_LOCK. */
export function deleteDrafts({ folder }: Backups): Promise<void> {
  return rm(join(folder, DRAFTS), { recursive: true, force: true });
}

/** `work` gets an empty folder, with room for copies of so many bytes. The caller holds BACKUP_LOCK. */
export async function inDrafts<Result>(
  backups: Backups,
  { bytes, purpose }: { bytes: number; purpose: string },
  work: (drafts: string) => Promise<Result>,
): Promise<Result> {
  const { folder } = backups;
  await deleteDrafts(backups);
  makePrivateFolder(folder);
  // A copy that filled the disk would stop results from being saved.
  const needed = COPIES_NEEDED * bytes + MIN_FREE_BYTES;
  if (!hasSpace(folder, needed)) {
    const megabytes = Math.ceil(needed / 1e6);
    throw new Error(`The disk that holds ${folder} is too full for ${purpose}, which needs ${megabytes} MB`);
  }
  try {
    makePrivateFolder(join(folder, DRAFTS));
    return await work(join(folder, DRAFTS));
  } finally {
    await deleteDrafts(backups);
  }
}

/** PostgreSQL's own size says little about a backup's, so there it is the size of the last one. */
export async function estimateBackupBytes(
  { dataDir, databaseUrl }: DataLocation,
  { folder }: Backups,
): Promise<number> {
  if (!databaseUrl) return (await stat(join(dataDir, SQLITE_FILE))).size;
  return (await listAutomaticBackups(folder, Date.now()))[0]?.bytes ?? 0;
}

/** `write` makes a draft, which is moved into the folder once it is complete. The caller holds BACKUP_LOCK. */
export async function addBackup(
  location: DataLocation,
  backups: Backups,
  { stem, at }: Pick<BackupFile, "stem" | "at">,
  write: (draft: string) => Promise<unknown>,
): Promise<string> {
  const name = datedName(stem, at);
  const bytes = await estimateBackupBytes(location, backups);
  return inDrafts(backups, { bytes, purpose: "a backup" }, async (drafts) => {
    const [draft, file] = [join(drafts, name), join(backups.folder, name)];
    await write(draft);
    await utimes(draft, new Date(at), new Date(at));
    await rename(draft, file);
    return file;
  });
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}
