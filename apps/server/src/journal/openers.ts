import type { Millis } from "@tilerace/engine";
import { Alarm, type Clock } from "@tilerace/protocol";
import type { Logger } from "pino";
import QuickLRU from "quick-lru";
import { MAX_TRACKED_SOURCES } from "../limits/rate-limiter.ts";
import type { OpenerStore } from "../limits/room-limiter.ts";
import type { Store } from "../store/store.ts";

const RETRY_INTERVAL: Millis = 1000;
const CACHE_TTL: Millis = 10_000;

export interface OpenersParts {
  store: Store;
  clock: Clock;
  log: Logger;
  stillOpen: (codes: string[]) => Promise<Set<string>>;
}

/** Stores who opened each room, so that a restart does not reset room quotas. No room waits for these writes. */
export class Openers implements OpenerStore {
  readonly #parts: OpenersParts;
  readonly #retry: Alarm;
  /** By code. */
  readonly #unwritten = new Map<string, string>();
  readonly #cache = new QuickLRU<string, Promise<string | undefined>>({
    maxSize: MAX_TRACKED_SOURCES,
    maxAge: CACHE_TTL,
  });
  #writing: Promise<void> | undefined;
  #isStopped = false;

  constructor(parts: OpenersParts) {
    this.#parts = parts;
    this.#retry = new Alarm(parts.clock);
  }

  list(): ReturnType<OpenerStore["list"]> {
    return this.#parts.store.leases.listOpeners();
  }

  /** Undefined while the database is down, and for a room of an earlier release. */
  async find(code: string): Promise<string | undefined> {
    const { store, log } = this.#parts;
    if (!this.#cache.has(code)) {
      const finding = store.leases.findOpener(code).catch((error: unknown) => {
        log.debug({ err: error }, "A room's opener could not be read");
        return undefined;
      });
      this.#cache.set(code, finding);
    }
    return this.#unwritten.get(code) ?? this.#cache.get(code);
  }

  add(code: string, opener: string): void {
    this.#unwritten.set(code, opener);
    this.#cache.set(code, Promise.resolve(opener));
    if (!this.#retry.isSet && !this.#isStopped) this.#write();
  }

  /** Call it after the journal's last write, when every room has its row. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#retry.clear();
    await this.#writing;
    this.#write();
    await this.#writing;
  }

  #write(): void {
    this.#writing ??= this.#writeAll()
      .catch((error: unknown) => this.#parts.log.debug({ err: error }, "A room's opener could not be written"))
      .finally(() => {
        this.#writing = undefined;
        if (this.#unwritten.size > 0 && !this.#isStopped) this.#retry.set(RETRY_INTERVAL, () => this.#write());
      });
  }

  async #writeAll(): Promise<void> {
    const { store, stillOpen } = this.#parts;
    for (const [code, opener] of this.#unwritten) {
      if ((await store.leases.writeOpener(code, opener)) || !(await stillOpen([code])).has(code))
        this.#unwritten.delete(code);
    }
  }
}
