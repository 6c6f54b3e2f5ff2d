import type { Millis } from "@tilerace/engine";
import { Alarm, type Clock } from "@tilerace/protocol";
import type { Logger } from "pino";
import type { AuditNotification } from "../notifications.ts";
import type { Store } from "../store/store.ts";

export const AUDIT_CHECK_EVERY: Millis = 500;
/** A server that starts goes over so many actions, as the command works while it is down. */
const CAUGHT_UP = 100;

export interface AuditWatchParts {
  store: Store;
  clock: Clock;
  log: Logger;
  /** Tells this process's rooms, or its lobby. */
  notify: (notification: AuditNotification) => void;
}

/** Carries the operator's actions to this process. The database is the one thing that every process and command shares. */
export class AuditWatch {
  /** The number of the latest action that has been seen. */
  latest: number | undefined;

  readonly #parts: AuditWatchParts;
  readonly #next: Alarm;
  #checks: Promise<void> = Promise.resolve();
  #isStopped = false;

  constructor(parts: AuditWatchParts) {
    this.#parts = parts;
    this.#next = new Alarm(parts.clock);
  }

  /** Looks now, and from then on by itself. It never fails: the health check tells of an outage. */
  check(): Promise<void> {
    return (this.#checks = this.#checks
      .then(() => (this.#isStopped ? undefined : this.#read()))
      .catch((error: unknown) => this.#parts.log.debug({ err: error }, "The audit log could not be read"))
      .then(() => (this.#isStopped ? undefined : this.#next.set(AUDIT_CHECK_EVERY, () => void this.check()))));
  }

  stop(): void {
    this.#isStopped = true;
    this.#next.clear();
  }

  async #read(): Promise<void> {
    const { store, notify } = this.#parts;
    const [seen, latest] = [this.latest, await store.audit.latestAuditId()];
    // After a restore, the log can be shorter than it was.
    const entries =
      seen === undefined || latest > seen ? await store.audit.readAuditAfter(seen ?? latest - CAUGHT_UP) : [];
    const notifications = (
      await Promise.all(entries.map((entry) => store.audit.notificationsOf(entry, seen === undefined)))
    ).flat();

    this.latest = entries.at(-1)?.id ?? latest;
    for (const each of notifications) notify(each);
  }
}
