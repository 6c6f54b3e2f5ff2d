import type { Instant } from "@tilerace/protocol";
import type { Logger } from "pino";
import { StartError, type Backups, type Settings } from "../settings.ts";
import { writeSnapshot } from "../store/backup-file.ts";
import { tryLockPostgres, waitForLock } from "../store/locks.ts";
import { countMigrations, migrate } from "../store/migrate.ts";
import { MIGRATIONS } from "../store/migrations/index.ts";
import type { Database } from "../store/tables.ts";
import { addBackup, BACKUP_LOCK, deleteCopies, listBackups } from "./backup-folder.ts";

interface UpgradeParts {
  log: Logger;
  now: () => Instant;
}

/** Brings a database's tables up to date, after a backup that the older release can restore. */
export async function upgrade(db: Database, settings: Settings, parts: UpgradeParts): Promise<void> {
  const { backups, databaseUrl } = settings;
  if (!backups || !isOlder(await countMigrations(db))) return migrate(db);

  const lock = databaseUrl ? await waitForLock(() => tryLockPostgres(db, BACKUP_LOCK), Infinity) : undefined;
  try {
    // Another process of the cluster may have been first.
    const migrations = await countMigrations(db);
    if (isOlder(migrations)) await backUp(db, { ...settings, backups }, `before-upgrade-${migrations}`, parts);
    await migrate(db);
  } finally {
    await lock?.release();
  }
}

function isOlder(migrations: number): boolean {
  return migrations > 0 && migrations < Object.keys(MIGRATIONS).length;
}

async function backUp(
  db: Database,
  settings: Settings & { backups: Backups },
  stem: string,
  { log, now }: UpgradeParts,
): Promise<void> {
  const { backups } = settings;
  try {
    const earlier = await listBackups(backups, now());
    const file = await addBackup(settings, backups, { stem, at: now() }, (draft) => writeSnapshot(db, draft));
    // An upgrade that fails at every start leaves one copy, and pushes out no other.
    await deleteCopies(earlier.filter((copy) => copy.stem === stem));
    log.info({ file }, "Made a backup before the upgrade");
  } catch (cause) {
    throw new StartError(
      `The data has not been upgraded, as no backup could be made in ${backups.folder}: ${(cause as Error).message}. ` +
        "Set BACKUP_DIR to another folder, or BACKUPS=off to upgrade without one.",
      { cause },
    );
  }
}
