import { execFile } from "node:child_process";
import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Millis } from "@tilerace/engine";
import { Alarm, type Cancel, type Clock } from "@tilerace/protocol";
import type { Logger } from "pino";
import type { Settings } from "../settings.ts";
import { makePrivateFolder } from "../store/sqlite.ts";
import { datedName } from "./backup.ts";

const STEM = "scheduled";
/** Nothing else in the folder is ever deleted. */
const OWN_NAME = new RegExp(`^${STEM}-[\\dT-]+Z\\.sqlite$`);
/** A backup that failed is tried again this soon, and a machine that has slept is not late for long. */
const LONGEST_WAIT: Millis = 10 * 60_000;

export interface ScheduleParts {
  clock: Clock;
  log: Logger;
  /** The script of the `tilerace` command. */
  command: string;
}

/**
 * Makes a backup whenever the newest is older than BACKUP_HOURS, so restarts neither skip one nor add one. The command
 * makes it in a process of its own, as a copy on this thread would stall the races. Gives the way to stop.
 */
export function scheduleBackups(settings: Settings, { clock, log, command }: ScheduleParts): Cancel {
  const { every, keep, folder } = settings.backups!;
  const next = new Alarm(clock);
  const stopping = new AbortController();

  /** Gives the time until the next is due. */
  async function backUpIfDue(): Promise<Millis> {
    makePrivateFolder(folder);
    const names = (await readdir(folder)).filter((name) => OWN_NAME.test(name)).toSorted();
    // One from the future, made under a wrong clock, must not hold up the rest.
    const ages = await Promise.all(names.map(async (name) => Date.now() - (await stat(join(folder, name))).mtimeMs));
    const age = Math.min(...ages.map(Math.abs));
    if (age < every) return every - age;

    const file = join(folder, datedName(STEM));
    const env = { ...process.env, DATA_DIR: settings.dataDir, DATABASE_URL: settings.databaseUrl };
    await promisify(execFile)(process.execPath, [command, "backup", file], {
      env,
      cwd: folder,
      signal: stopping.signal,
    });
    for (const name of names.slice(0, Math.max(0, names.length + 1 - keep)))
      await rm(join(folder, name), { force: true });
    log.info({ file }, "Made a backup");
    return every;
  }

  async function look(): Promise<void> {
    const wait = await backUpIfDue().catch((error: unknown) => {
      if (!stopping.signal.aborted) log.error({ err: error }, "A scheduled backup failed, and will be tried again");
      return every;
    });
    if (!stopping.signal.aborted) next.set(Math.min(wait, LONGEST_WAIT), () => void look());
  }

  void look();
  return () => {
    stopping.abort();
    next.clear();
  };
}
