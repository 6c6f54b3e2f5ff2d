import { setTimeout as sleep } from "node:timers/promises";
import type { Millis } from "@tilerace/engine";
import type { Instant } from "@tilerace/protocol";
import type { Backups, Settings } from "../settings.ts";
import { StartError } from "../start-error.ts";
import { writeSnapshot } from "./backup-file.ts";
import { listProcesses } from "../journal/lease-queries.ts";
import { tryLockPostgres, waitForLock } from "./locks.ts";
import { countMigrations, migrate } from "./migrate.ts";
import { MIGRATIONS } from "./migrations/index.ts";
import type { Database } from "./tables.ts";
import { addBackup, BACKUP_LOCK, deleteBackups, listBackups } from "./backup-folder.ts";

const FIRST_WITH_JOURNAL = 3;
/** A process of a cluster writes its clock every second. */
const HEARTBEAT_WAIT: Millis = 2500;

interface UpgradeParts {
  now: () => Instant;
  onBackup: (file: string) => void;
}

/** Brings a database's tables up to date, after a backup that the older release can restore. */
export async function upgrade(db: Database, settings: Settings, parts: UpgradeParts): Promise<void> {
  const { backups, databaseUrl } = settings;
  if (!isOlder(await countMigrations(db))) return migrate(db);

  const lock = databaseUrl ? await waitForLock(() => tryLockPostgres(settings, BACKUP_LOCK), Infinity) : undefined;
  try {
    // Another process of the cluster may have been first.
    const migrations = await countMigrations(db);
    if (!isOlder(migrations)) return;
    if (databaseUrl && migrations >= FIRST_WITH_JOURNAL) await requireNoOlderProcess(db);
    if (backups) await backUp(db, { ...settings, backups }, `before-upgrade-${migrations}`, parts);
    await migrate(db);
  } finally {
    await lock?.release();
  }
}

function isOlder(migrations: number): boolean {
  return migrations > 0 && migrations < Object.keys(MIGRATIONS).length;
}

/** An older process would go on writing to the old schema, and discard the rooms that it cannot read. */
async function requireNoOlderProcess(db: Database): Promise<void> {
  const before = new Map((await listProcesses(db)).map(({ id, clock }) => [id, clock]));
  if (before.size === 0) return;
  await sleep(HEARTBEAT_WAIT);
  if ((await listProcesses(db)).every(({ id, clock }) => before.get(id) === clock)) return;
  throw new StartError(
    "This release changes the tables, and a process of an older one is still using them. Stop every process, and then start the new release.",
  );
}

async function backUp(
  db: Database,
  settings: Settings & { backups: Backups },
  stem: string,
  { now, onBackup }: UpgradeParts,
): Promise<void> {
  const { backups } = settings;
  try {
    const earlier = await listBackups(backups, now());
    const file = await addBackup(settings, backups, { stem, at: now() }, (draft) => writeSnapshot(db, draft));
    // An upgrade that fails at every start must not push the other backups out.
    await deleteBackups(earlier.filter((copy) => copy.stem === stem));
    onBackup(file);
  } catch (cause) {
    throw new StartError(
      `The data has not been upgraded, as no backup could be made in ${backups.folder}: ${(cause as Error).message}. ` +
        "Set BACKUP_DIR to another folder, or BACKUPS=off to upgrade without one.",
      { cause },
    );
  }
}
