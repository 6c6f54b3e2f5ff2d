import { existsSync, statSync } from "node:fs";
import { readdir, rename, rm, stat, utimes } from "node:fs/promises";
import { join } from "node:path";
import type { Instant } from "@tilerace/protocol";
import type { Backups } from "../settings.ts";
import { datedName } from "./backup-file.ts";
import type { DataLocation } from "./connection.ts";
import { hasSpace, makePrivateFolder, SQLITE_FILE } from "./sqlite.ts";

export const BACKUP_LOCK = "backup";
const DRAFTS = ".unfinished";
/** No file with another name is ever deleted. */
const AUTOMATIC_NAME = /^(?<stem>scheduled|before-upgrade-\d+|before-restore)-[\dT-]+Z\.sqlite$/;

/** A backup that Tilerace made by itself. */
export interface BackupFile {
  file: string;
  stem: string;
  /** When it was begun. */
  at: Instant;
}

/** The nearest to `now` come first, so that copies from a clock that ran ahead cannot push out later ones. */
export async function listAutomaticBackups(folder: string, now: Instant): Promise<BackupFile[]> {
  const copies: BackupFile[] = [];
  for (const name of existsSync(folder) ? await readdir(folder) : []) {
    const [file, stem] = [join(folder, name), AUTOMATIC_NAME.exec(name)?.groups!.stem];
    if (stem) copies.push({ file, stem, at: (await stat(file)).mtimeMs });
  }
  return copies.toSorted((a, b) => Math.abs(now - a.at) - Math.abs(now - b.at) || b.file.localeCompare(a.file));
}

/** Those that count towards BACKUP_KEEP. */
export async function listBackups({ folder }: Backups, now: Instant): Promise<BackupFile[]> {
  return (await listAutomaticBackups(folder, now)).filter(({ stem }) => stem !== "before-restore");
}

export async function deleteBackups(copies: BackupFile[]): Promise<void> {
  for (const { file } of copies) await rm(file, { force: true });
}

/** Removes what a killed process left half written. The caller holds BACKUP_LOCK. */
export function deleteDrafts({ folder }: Backups): Promise<void> {
  return rm(join(folder, DRAFTS), { recursive: true, force: true });
}

/** `write` makes a draft, which is moved into the folder once it is complete. The caller holds BACKUP_LOCK. */
export async function addBackup(
  { dataDir, databaseUrl }: DataLocation,
  backups: Backups,
  { stem, at }: Omit<BackupFile, "file">,
  write: (draft: string) => Promise<unknown>,
): Promise<string> {
  const { folder } = backups;
  await deleteDrafts(backups);
  makePrivateFolder(folder);
  // A backup that filled the disk would stop results from being saved.
  if (!databaseUrl && !hasSpace(folder, 2 * statSync(join(dataDir, SQLITE_FILE)).size)) {
    throw new Error(`The disk that holds ${folder} is too full for a backup`);
  }

  const name = datedName(stem, at);
  const [draft, file] = [join(folder, DRAFTS, name), join(folder, name)];
  try {
    await write(draft);
    await utimes(draft, new Date(at), new Date(at));
    await rename(draft, file);
    return file;
  } finally {
    await deleteDrafts(backups);
  }
}
