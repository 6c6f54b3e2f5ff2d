import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Millis } from "@tilerace/engine";
import { Alarm, type Clock, type Instant } from "@tilerace/protocol";
import type { Logger } from "pino";
import type { Backups, Settings } from "../settings.ts";
import { tryLockPostgres } from "../database/locks.ts";
import {
  addBackup,
  BACKUP_LOCK,
  deleteBackups,
  deleteDrafts,
  listBackups,
  listAutomaticBackups,
} from "../database/backup-folder.ts";
import type { Store } from "../store/store.ts";

const DAY: Millis = 24 * 60 * 60_000;
/** This lets races resume first, and keeps a server that crashes on start from making backups. */
export const START_DELAY: Millis = 15_000;
/** The longest wait between checks, so that a machine that has slept is not late for long. */
export const CHECK_INTERVAL: Millis = 10 * 60_000;
/** An erasure takes a while to reach every replay, so a copy begun just after it may hold some of the data. */
const ERASURE_DURATION: Millis = 10 * 60_000;
/** The wait after a first failure, and while another process of the cluster is making its backup. */
export const RETRY_DELAY: Millis = 5000;

export interface ScheduleParts {
  store: Store;
  clock: Clock;
  now: () => Instant;
  log: Logger;
  /** The script of the `tilerace` command. */
  command: string;
}

/**
 * Makes a backup whenever the newest is older than BACKUP_HOURS, so restarts neither skip one nor add one. A cluster's
 * processes take turns, so those that share a folder make one between them. Returns a function that stops it.
 */
export function scheduleBackups(settings: Settings, backups: Backups, parts: ScheduleParts): () => Promise<void> {
  const { store, clock, now, log, command } = parts;
  const { every, keep, days, folder } = backups;
  const next = new Alarm(clock);
  const stopping = new AbortController();
  let checking: Promise<void> | undefined;
  let failures = 0;

  /** A child process makes the copy. In the store it would block the journal, and here it would block the races. */
  async function runBackup(file: string): Promise<void> {
    const env = { ...process.env, DATA_DIR: settings.dataDir, DATABASE_URL: settings.databaseUrl };
    const options = { env, cwd: folder, signal: stopping.signal };
    await promisify(execFile)(process.execPath, [command, "backup", file], options);
  }

  /** Returns the time until the next is due. */
  async function backUpIfDue(): Promise<Millis> {
    await deleteDrafts(backups);
    const [newest] = await listBackups(backups, now());
    const age = newest ? Math.abs(now() - newest.at) : Infinity;
    const file = age >= every && (await addBackup(settings, backups, { stem: "scheduled", at: now() }, runBackup));
    await deleteBackups((await listBackups(backups, now())).slice(keep));
    // Only now, so that a server whose backups fail is never left with none.
    await deleteExpired();
    if (file) log.info({ file }, "Made a backup");
    return file ? every : every - age;
  }

  /** On a server that is often off, the last seven can span months, and a deleted player was promised fewer days. */
  async function deleteExpired(): Promise<void> {
    const erasedAt = await store.erasures.lastErasureBefore(now() - days * DAY + CHECK_INTERVAL);
    const copies = [
      ...(await listAutomaticBackups(folder, now())),
      ...(await listAutomaticBackups(settings.dataDir, now())),
    ];
    await deleteBackups(copies.filter(({ at }) => at <= erasedAt + ERASURE_DURATION));
  }

  async function checkWithLock(): Promise<Millis> {
    const lock = settings.databaseUrl ? await tryLockPostgres(settings, BACKUP_LOCK) : undefined;
    if (settings.databaseUrl && !lock) return RETRY_DELAY;
    return backUpIfDue().finally(() => lock?.release());
  }

  async function check(): Promise<void> {
    try {
      checkAfter(await checkWithLock());
      failures = 0;
    } catch (error) {
      if (stopping.signal.aborted) return;
      // A short database outage fails a backup too, so it is an error only once the quick retries have run out.
      const wait = RETRY_DELAY * 2 ** failures++;
      const level = wait < CHECK_INTERVAL ? "warn" : "error";
      log[level]({ err: error }, "A scheduled backup failed, and will be tried again");
      checkAfter(wait);
    }
  }

  function checkAfter(wait: Millis): void {
    if (!stopping.signal.aborted) next.set(Math.min(wait, CHECK_INTERVAL), () => void (checking = check()));
  }

  checkAfter(Math.min(every, START_DELAY));
  return async () => {
    stopping.abort();
    next.clear();
    await checking;
  };
}
