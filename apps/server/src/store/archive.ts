import type { Millis } from "@tilerace/engine";
import { Alarm, type Clock, type Instant, type Saved } from "@tilerace/protocol";
import type { Logger } from "pino";
import type { RaceRecord, RaceStart, Store } from "../competition/record.ts";
import { beginAttempt } from "./daily.ts";
import { isWritable } from "./database.ts";
import { NotOwner, type Claim } from "./journal.ts";
import { namePlayer } from "./players.ts";
import { saveRace } from "./results.ts";
import type { Database } from "./tables.ts";
import { lightTransaction } from "./transactions.ts";

export const RETRY_AFTER: Millis = 1000;

type Write = () => Promise<unknown>;

/** The matches' way to the database. Writes go in order, off the races' path, and wait in memory while it is down. */
export class Archive implements Store {
  readonly #db: Database;
  readonly #now: () => Instant;
  readonly #log: Logger;
  readonly #retry: Alarm;
  /** By what each is about: a later write about the same thing replaces the earlier. */
  readonly #waiting = new Map<string, Write>();
  readonly #reported = new WeakSet<Write>();
  #writing: Promise<void> = Promise.resolve();
  #isClosed = false;

  constructor(db: Database, { clock, now, log }: { clock: Clock; now: () => Instant; log: Logger }) {
    this.#db = db;
    this.#now = now;
    this.#log = log;
    this.#retry = new Alarm(clock);
  }

  named(key: string, name: string): void {
    this.#add(`name ${key}`, () => lightTransaction(this.#db, (trx) => namePlayer(trx, key, name, this.#now())));
  }

  started(start: RaceStart): void {
    const startedAt = this.#now();
    if (start.daily) this.#add(`start ${start.id}`, () => beginAttempt(this.#db, start, startedAt));
  }

  /** If the claim no longer stands, the result is for the room's new owner to save, and this never resolves. */
  finished(record: RaceRecord, claim?: Claim): Promise<Saved> {
    const endedAt = this.#now();
    return new Promise((resolve) => {
      this.#add(`result ${record.id}`, async () => {
        try {
          resolve(await saveRace(this.#db, record, endedAt, claim));
        } catch (error) {
          if (!(error instanceof NotOwner)) throw error;
        }
      });
    });
  }

  /** Tries all that is waiting, now. */
  flush(): Promise<void> {
    return (this.#writing = this.#writing.then(() => this.#writeAll()));
  }

  /** Tries once more, and takes nothing after that. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.flush();
    if (this.#waiting.size > 0) this.#log.error({ writes: this.#waiting.size }, "Stopped with writes unsaved");
  }

  #add(subject: string, write: Write): void {
    if (this.#isClosed) return;
    const isIdle = this.#waiting.size === 0;
    this.#waiting.delete(subject);
    this.#waiting.set(subject, write);
    if (isIdle) void this.flush();
  }

  async #writeAll(): Promise<void> {
    this.#retry.clear();
    // A map's iterator also visits what is added on the way.
    for (const [subject, write] of this.#waiting) {
      try {
        await write();
        if (this.#waiting.get(subject) === write) this.#waiting.delete(subject);
      } catch (error) {
        if (!this.#reported.has(write)) this.#log.warn({ err: error }, "A write failed, and will be tried again");
        this.#reported.add(write);
        // While the database is down the order is kept. A write that fails by itself must not hold up the rest.
        if (!(await isWritable(this.#db))) break;
      }
    }
    if (this.#waiting.size > 0 && !this.#isClosed) this.#retry.set(RETRY_AFTER, () => void this.flush());
  }
}
