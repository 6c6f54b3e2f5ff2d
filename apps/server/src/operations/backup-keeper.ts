import { basename } from "node:path";
import type { Millis } from "@tilerace/engine";
import type { Backup, BackupStatus, Clock, Instant, JobOutcome } from "@tilerace/protocol";
import PQueue from "p-queue";
import type { Logger } from "pino";
import {
  addBackup,
  BACKUP_LOCK,
  deleteBackups,
  deleteDrafts,
  inDrafts,
  listAutomaticBackups,
  listBackups,
  MANUAL,
  type BackupFile,
} from "../database/backup-folder.ts";
import { tryLockPostgres, waitForLock, type Lock } from "../database/locks.ts";
import { hashOf } from "../secrets.ts";
import type { Backups, Settings } from "../settings.ts";
import type { Store } from "../store/store.ts";
import { CHECK_INTERVAL, RETRY_DELAY, scheduleBackups } from "./backup-schedule.ts";
import { runOwnCommand } from "./own-command.ts";

const DAY: Millis = 24 * 60 * 60_000;
/** An erasure takes a while to reach every replay, so a copy begun just after it may hold some of the data. */
const ERASURE_DURATION: Millis = 10 * 60_000;
/** A backup that is later than this is overdue. */
export const MAX_LATENESS: Millis = 2 * CHECK_INTERVAL;
/** How long the operator's job waits for another process of the cluster to finish its own. */
const LOCK_TIMEOUT: Millis = 30 * 60_000;

interface KeeperParts {
  store: Store;
  clock: Clock;
  now: () => Instant;
  log: Logger;
  /** The script of the `tilerace` command. Without it, no backup is scheduled. */
  command: string | undefined;
}

/**
 * Makes, checks and deletes the backups in the folder, for the schedule and for the operator. It does one job at a time,
 * and a cluster's processes take turns too, so those that share a folder make one backup between them.
 */
export class BackupKeeper {
  readonly #settings: Settings;
  readonly #backups: Backups;
  readonly #parts: KeeperParts;
  readonly #jobs = new PQueue({ concurrency: 1 });
  readonly #stopping = new AbortController();
  readonly #startedAt: Instant;
  #isRunning = false;
  #failure: { at: Instant; message: string } | undefined;

  constructor(settings: Settings, backups: Backups, parts: KeeperParts) {
    this.#settings = settings;
    this.#backups = backups;
    this.#parts = parts;
    this.#startedAt = parts.now();
    const { signal } = this.#stopping;
    if (parts.command) scheduleBackups(backups.every, () => this.#backUpIfDue(), { ...parts, signal });
  }

  async status(): Promise<BackupStatus> {
    const { folder, every, keep } = this.#backups;
    const status = { folder, every, keep, isRunning: this.#isRunning };
    try {
      const files = await this.#list();
      return { ...status, files: files.map(describe), problem: this.#problemWith(files[0]) };
    } catch (error) {
      return { ...status, files: [], problem: `The backups' folder cannot be read. ${sentenceOf(error)}` };
    }
  }

  /** An id is only ever compared with those of the folder's files, so none can lead elsewhere. */
  async find(id: string): Promise<BackupFile | undefined> {
    return (await this.#list()).find((backup) => idOf(backup) === id);
  }

  /** A backup that is finished while this waits for its turn will do, so two presses at once make one. */
  backUpNow(): Promise<JobOutcome> {
    return this.#outcomeOf("The operator's backup failed", async () => {
      const known = new Set((await this.#list()).map(({ file }) => file));
      const made = await this.#inTurn(LOCK_TIMEOUT, async () => {
        const fresh = (await this.#list()).find(({ file }) => !known.has(file));
        return fresh?.file ?? this.#backUp(MANUAL);
      });
      return made && `Saved ${basename(made)}.`;
    });
  }

  check({ file, bytes }: BackupFile): Promise<JobOutcome> {
    return this.#outcomeOf("A backup did not pass its check", () =>
      this.#inTurn(LOCK_TIMEOUT, () =>
        // In a container, the system's temporary folder is small, or cannot be written.
        inDrafts(this.#backups, { bytes, purpose: "a check" }, (drafts) =>
          this.#run(["check-backup", basename(file)], { TMPDIR: drafts, TEMP: drafts }),
        ),
      ),
    );
  }

  /** Kills the job that is running, and waits until its draft is deleted. */
  async stop(): Promise<void> {
    this.#stopping.abort(new Error("The server is stopping"));
    await this.#jobs.onIdle();
  }

  /** It goes by the files' dates, so restarts neither skip a backup nor add one. Gives the time until the next is due. */
  async #backUpIfDue(): Promise<Millis> {
    const { every } = this.#backups;
    const wait = await this.#inTurn(0, async () => {
      await deleteDrafts(this.#backups);
      const [newest] = await listBackups(this.#backups, this.#parts.now());
      const age = newest ? Math.abs(this.#parts.now() - newest.at) : Infinity;
      await (age >= every ? this.#backUp("scheduled") : this.#deleteOld());
      return age >= every ? every : every - age;
    });
    return wait ?? RETRY_DELAY;
  }

  async #backUp(stem: string): Promise<string> {
    const { dataDir: DATA_DIR, databaseUrl: DATABASE_URL } = this.#settings;
    const { now, log } = this.#parts;
    const write = (draft: string): Promise<string> => this.#run(["backup", draft], { DATA_DIR, DATABASE_URL });
    let file: string;
    this.#isRunning = true;
    try {
      file = await addBackup(this.#settings, this.#backups, { stem, at: now() }, write);
      this.#failure = undefined;
    } catch (error) {
      this.#failure = { at: now(), message: sentenceOf(error) };
      throw error;
    } finally {
      this.#isRunning = false;
    }
    // Only now, so that a server whose backups fail is never left with none.
    await this.#deleteOld().finally(() => log.info({ file }, "Made a backup"));
    return file;
  }

  async #deleteOld(): Promise<void> {
    const { keep, days, folder } = this.#backups;
    const now = this.#parts.now();
    // The operator's are counted apart, or a few presses would push out all the earlier days.
    const manual = (await this.#list()).filter(({ stem }) => stem === MANUAL);
    await deleteBackups([...(await listBackups(this.#backups, now)).slice(keep), ...manual.slice(keep)]);

    // On a server that is often off, the last seven can span months, and a deleted player was promised fewer days.
    const erasedAt = await this.#parts.store.erasures.lastErasureBefore(now - days * DAY + CHECK_INTERVAL);
    const copies = [
      ...(await listAutomaticBackups(folder, now)),
      ...(await listAutomaticBackups(this.#settings.dataDir, now)),
    ];
    await deleteBackups(copies.filter(({ at }) => at <= erasedAt + ERASURE_DURATION));
  }

  /** A child process does the work. In the store it would block the journal, and here it would block the races. */
  async #run(args: string[], environment: Record<string, string | undefined>): Promise<string> {
    const { command } = this.#parts;
    if (!command) throw new Error("This server was not started by the tilerace command, which makes the backups");
    return runOwnCommand(command, args, { cwd: this.#backups.folder, environment, signal: this.#stopping.signal });
  }

  /** Undefined if another process still holds the lock after `timeout`. */
  #inTurn<Result>(timeout: Millis, work: () => Promise<Result>): Promise<Result | undefined> {
    const tryLock = async (): Promise<Lock | undefined> => {
      this.#stopping.signal.throwIfAborted();
      // A SQLite file has only one server.
      if (!this.#settings.databaseUrl) return { isHeld: true, release: async () => {} };
      return tryLockPostgres(this.#settings, BACKUP_LOCK);
    };
    return this.#jobs.add(async () => {
      const lock = await waitForLock(tryLock, timeout);
      return lock && work().finally(() => lock.release());
    });
  }

  async #outcomeOf(warning: string, job: () => Promise<string | undefined>): Promise<JobOutcome> {
    const { signal } = this.#stopping;
    try {
      const summary = await job();
      return { ok: summary !== undefined, summary: summary ?? "Another process is still busy with the backups." };
    } catch (error) {
      if (!signal.aborted) this.#parts.log.warn({ err: error }, warning);
      return { ok: false, summary: sentenceOf(signal.aborted ? signal.reason : error) };
    }
  }

  async #list(): Promise<BackupFile[]> {
    const copies = await listAutomaticBackups(this.#backups.folder, this.#parts.now());
    return copies.filter(({ stem }) => stem !== "before-restore");
  }

  #problemWith(newest: BackupFile | undefined): string | undefined {
    // Another process may have succeeded since.
    if (this.#failure && this.#failure.at >= (newest?.at ?? 0))
      return `The last backup failed. ${this.#failure.message}`;
    // A server that has been off is not late until it has had time to catch up.
    const dueAt = Math.max(this.#startedAt, newest ? newest.at + this.#backups.every : 0);
    return this.#parts.now() - dueAt > MAX_LATENESS ? "The scheduled backup is overdue." : undefined;
  }
}

function idOf({ file }: BackupFile): string {
  return hashOf(basename(file)).slice(0, 20).toLowerCase();
}

function describe(backup: BackupFile): Backup {
  const { file, stem, at, bytes } = backup;
  const kind = stem === "scheduled" || stem === MANUAL ? stem : "before-upgrade";
  return { id: idOf(backup), name: basename(file), kind, at: Math.round(at), bytes };
}

function sentenceOf(error: unknown): string {
  return (error as Error).message.replace(/\.?$/, ".");
}
