import { setTimeout as sleep } from "node:timers/promises";
import type { Millis } from "@tilerace/engine";
import type { Logger } from "pino";
import type { Settings } from "../settings.ts";
import { StartError } from "../start-error.ts";
import { cannotOpen, nameOf } from "./connection.ts";
import { tryLockFolder, tryLockPostgres, waitForLock, type Lock } from "./locks.ts";

/** Longer than PostgreSQL takes to drop the lock of a machine that has lost power. */
const LOCK_TIMEOUT: Millis = 6000;
const CHECK_INTERVAL: Millis = 1000;

function tryServerLock(settings: Settings, isShared = false): Promise<Lock | undefined> {
  return settings.databaseUrl ? tryLockPostgres(settings, "serve", { isShared }) : tryLockFolder(settings.dataDir);
}

/** Whether a server is running on this data. It checks the lock, since a killed server's rows stay in the database. */
export async function isServing(settings: Settings): Promise<boolean> {
  const lock = await tryServerLock(settings);
  await lock?.release();
  return lock === undefined;
}

/**
 * A server that runs alone takes every room in its database, so it must have the database to itself. The processes of
 * a cluster share the lock. Returns a function that releases it.
 */
export async function lockDatabase(settings: Settings, log: Logger): Promise<() => Promise<void>> {
  const isShared = settings.redisUrl !== undefined;
  const tryLock = (): Promise<Lock | undefined> => tryServerLock(settings, isShared);

  let lock: Lock | undefined;
  try {
    lock = await waitForLock(tryLock, LOCK_TIMEOUT);
    if (!lock) {
      throw new StartError(
        `Another Tilerace server is using ${nameOf(settings)}. Stop it first, or give this one other data. ` +
          "Processes can share a database only as a cluster, with REDIS_URL.",
      );
    }
  } catch (error) {
    throw cannotOpen(settings, error);
  }

  const stopping = new AbortController();
  async function retakeAfterOutages(): Promise<void> {
    while (await sleep(CHECK_INTERVAL, true, { signal: stopping.signal, ref: false }).catch(() => false)) {
      if (lock?.isHeld) continue;
      try {
        lock = await tryLock();
      } catch (error) {
        // The health check logs the outage.
        log.debug({ err: error }, "The database cannot be locked");
      }
    }
  }
  const retaking = retakeAfterOutages();

  return async () => {
    stopping.abort();
    await retaking;
    await lock?.release();
  };
}
