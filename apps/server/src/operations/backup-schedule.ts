import type { Millis } from "@tilerace/engine";
import { Alarm, type Clock } from "@tilerace/protocol";
import type { Logger } from "pino";

/** This lets races resume first, and keeps a server that crashes on start from making backups. */
export const START_DELAY: Millis = 15_000;
/** The longest wait between checks, so that a machine that has slept is not late for long. */
export const CHECK_INTERVAL: Millis = 10 * 60_000;
/** The wait after a first failure, and while another process of the cluster is making its backup. */
export const RETRY_DELAY: Millis = 5000;

interface ScheduleParts {
  clock: Clock;
  log: Logger;
  /** Ends the schedule. */
  signal: AbortSignal;
}

/** Calls `backUpIfDue` again and again. It gives the time until the next backup is due, or throws. */
export function scheduleBackups(
  every: Millis,
  backUpIfDue: () => Promise<Millis>,
  { clock, log, signal }: ScheduleParts,
): void {
  const next = new Alarm(clock);
  let failures = 0;

  async function check(): Promise<void> {
    try {
      checkAfter(await backUpIfDue());
      failures = 0;
    } catch (error) {
      if (signal.aborted) return;
      // A short database outage fails a backup too, so it is an error only once the quick retries have run out.
      const wait = RETRY_DELAY * 2 ** failures++;
      const level = wait < CHECK_INTERVAL ? "warn" : "error";
      log[level]({ err: error }, "A scheduled backup failed, and will be tried again");
      checkAfter(wait);
    }
  }

  function checkAfter(wait: Millis): void {
    if (!signal.aborted) next.set(Math.min(wait, CHECK_INTERVAL), () => void check());
  }

  checkAfter(Math.min(every, START_DELAY));
  signal.addEventListener("abort", () => next.clear());
}
