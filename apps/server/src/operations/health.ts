import type { Millis } from "@tilerace/engine";
import { Alarm, type Clock } from "@tilerace/protocol";
import type { Logger } from "pino";
import { tryWriting } from "../store/faults.ts";
import type { Store } from "../store/store.ts";

export const CHECK_INTERVAL: Millis = 1000;

/** Watches whether the database takes writes, even while nobody plays, and logs each change. */
export class Health {
  readonly #store: Store;
  readonly #log: Logger;
  readonly #next: Alarm;
  #fault: Error | undefined;
  #isStopped = false;

  constructor(store: Store, { clock, log }: { clock: Clock; log: Logger }) {
    this.#store = store;
    this.#log = log;
    this.#next = new Alarm(clock);
    this.#schedule();
  }

  /** Checking a database that is down can be slow, so that is left to the timer. */
  async isDatabaseUp(): Promise<boolean> {
    if (!this.#fault) await this.#check();
    return !this.#fault;
  }

  stop(): void {
    this.#isStopped = true;
    this.#next.clear();
  }

  #schedule(): void {
    if (!this.#isStopped) this.#next.set(CHECK_INTERVAL, () => void this.#check().then(() => this.#schedule()));
  }

  async #check(): Promise<void> {
    const fault = await tryWriting(this.#store);
    if (this.#isStopped) return;
    if (fault && fault.message !== this.#fault?.message) {
      this.#log.warn({ err: fault }, "The database takes no writes. Races go on, and their results wait");
    }
    if (!fault && this.#fault) this.#log.info("The database takes writes again");
    this.#fault = fault;
  }
}
