import type { Millis } from "@tilerace/engine";
import { Alarm, type Clock, type Instant } from "@tilerace/protocol";
import type { Logger } from "pino";
import { nextTurn } from "../limits/turns.ts";
import type { Notification } from "../notifications.ts";
import type { Erasure } from "./queries.ts";
import { idsIn } from "../secrets.ts";
import type { Store } from "../store/store.ts";

export const ERASURE_CHECK_INTERVAL: Millis = 500;
/** An erasure stays open at least this long, which outlasts any request or seat reservation that began before it. */
export const MIN_ERASURE_AGE: Millis = 10 * 60_000;
/** Anyone can cause an erasure, so the costly steps run at most this often. */
export const VACUUM_INTERVAL: Millis = 60_000;
/** A slow vacuum waits until nobody has been connected for this long. */
export const QUIET_BEFORE_VACUUM: Millis = 10 * 60_000;

/** An erasure is durable once written. Its reply waits this long for the cleanup, as a deck may be in many replays. */
export const CLEANUP_TIMEOUT: Millis = 3000;

/** This process's rooms and tournaments. */
export interface LocalRooms {
  /** Notifies the one with this code, or else all of them. */
  notify(notification: Notification, code?: string): void;
  /** Writes their checkpoints and waiting writes. It throws if it cannot. */
  flush(): Promise<void>;
  hasConnections(): boolean;
}

export interface ErasureWatcherParts {
  store: Store;
  isPostgres: boolean;
  clock: Clock;
  now: () => Instant;
  log: Logger;
  rooms: LocalRooms;
}

/**
 * Finishes each erasure in this process: in its rooms, in replays and reports, and in the database's files. Every step
 * is safe to repeat, and an erasure stays open in the database until all are done, so a crash only delays them.
 */
export class ErasureWatcher {
  readonly #parts: ErasureWatcherParts;
  readonly #next: Alarm;
  /** Oldest first. */
  #open = new Map<string, Erasure>();
  #bySubject = new Map<string, Erasure>();
  /** A room's checkpoint may hold a relinked key for days. Only the first time that it is notified starts a scrub. */
  readonly #notifiedRooms = new WeakMap<Erasure, Set<string | undefined>>();
  #reading: Promise<void> = Promise.resolve();
  #cleaning: Promise<void> | undefined;
  #isScrubDue = false;
  #isVacuumDue = false;
  #vacuumedAt = -Infinity;
  #closedAt: Millis;
  #busyAt: Millis;
  #hasWarned = false;
  #isStopped = false;

  constructor(parts: ErasureWatcherParts) {
    this.#parts = parts;
    this.#next = new Alarm(parts.clock);
    this.#closedAt = this.#busyAt = parts.clock.now();
  }

  /** Notifies the rooms of new erasures, starts the clean-up, and schedules the next check. It never rejects. */
  check(): Promise<void> {
    return (this.#reading = this.#reading
      .then(() => (this.#isStopped ? undefined : this.#read()))
      .catch((error: unknown) => this.#parts.log.debug({ err: error }, "The erasures could not be read"))
      .then(() => {
        if (this.#isStopped) return;
        this.#next.set(ERASURE_CHECK_INTERVAL, () => void this.check());
        this.#cleaning ??= this.#clean().finally(() => (this.#cleaning = undefined));
      }));
  }

  /** Checks, and waits for the clean-up. */
  async finish(): Promise<void> {
    await this.check();
    await this.#cleaning;
  }

  /** Notifies a restored room of every open erasure, which its last process may have missed. */
  catchUp(code: string): void {
    for (const erasure of this.#open.values()) this.#notify(erasure, code);
  }

  /** If a checkpoint that is about to be written names anything erased, notifies its room and returns true. */
  checkCheckpoint(code: string, checkpoint: string): boolean {
    const erasures = this.#namedIn(checkpoint);
    for (const erasure of erasures) this.#notify(erasure, code);
    return erasures.size > 0;
  }

  /** Call it after the rooms' last write. It vacuums SQLite if that is due, however long it takes. */
  async stop(): Promise<void> {
    const { store, log } = this.#parts;
    this.#isStopped = true;
    this.#next.clear();
    if (this.#parts.isPostgres) return;
    await this.#cleaning;
    if (!this.#isVacuumDue) return;
    try {
      await store.maintenance.vacuum();
      if (!this.#isScrubDue) await this.#closeFinished();
    } catch (error) {
      log.warn({ err: error }, "Stopped before the database was vacuumed");
    }
  }

  async #read(): Promise<void> {
    const { store } = this.#parts;
    const ids = await store.erasures.listOpenErasures();
    if (ids.length === this.#open.size && ids.every((id) => this.#open.has(id))) return;

    const known = this.#open;
    const read = [];
    for (const id of ids) read.push(known.get(id) ?? (await store.erasures.readErasure(id)));
    const erasures = read.filter((erasure) => erasure !== undefined);
    this.#open = new Map(erasures.map((erasure) => [erasure.id, erasure]));
    this.#bySubject = new Map(erasures.flatMap((erasure) => erasure.subjects.map((id) => [id, erasure])));
    for (const [index, erasure] of erasures.filter(({ id }) => !known.has(id)).entries()) {
      // A deleted class has one for each pupil, with a notification for each of their devices.
      if (index > 0) await nextTurn();
      this.#notify(erasure);
    }
  }

  #notify(erasure: Erasure, code?: string): void {
    const notified = this.#notifiedRooms.get(erasure) ?? new Set();
    if (!notified.has(code)) this.#isScrubDue = this.#isVacuumDue = true;
    this.#notifiedRooms.set(erasure, notified.add(code));
    for (const notification of erasure.notifications) this.#parts.rooms.notify(notification, code);
  }

  #namedIn(checkpoint: string): Set<Erasure> {
    const ids = this.#bySubject.size > 0 ? idsIn(checkpoint) : [];
    return new Set(ids.flatMap((id) => this.#bySubject.get(id) ?? []));
  }

  async #clean(): Promise<void> {
    const { clock, log, rooms } = this.#parts;
    if (rooms.hasConnections()) this.#busyAt = clock.now();
    try {
      do {
        while (this.#isScrubDue && !this.#isStopped) await this.#scrub();
        if (this.#isStopped) return;
        await (this.#isVacuumDue ? this.#vacuumIfAllowed() : this.#closeFinished());
      } while (this.#isScrubDue);
      this.#hasWarned = false;
    } catch (error) {
      if (!this.#hasWarned && !this.#isStopped)
        log.warn({ err: error }, "An erasure could not be finished, and will be tried again");
      this.#hasWarned = true;
    }
  }

  /** The flush comes first, as a write that was already on its way may hold an erased deck's words. */
  async #scrub(): Promise<void> {
    const { store, rooms } = this.#parts;
    this.#isScrubDue = false;
    try {
      await rooms.flush();
      while (await store.erasedDecks.scrubErasedDeck()) if (this.#isStopped) return void (this.#isScrubDue = true);
      await store.maintenance.truncateLog();
    } catch (error) {
      this.#isScrubDue = true;
      throw error;
    }
  }

  async #vacuumIfAllowed(): Promise<void> {
    const { store, clock } = this.#parts;
    if (clock.now() - this.#vacuumedAt < VACUUM_INTERVAL) return;
    const isQuiet = clock.now() - Math.max(this.#busyAt, this.#vacuumedAt) >= QUIET_BEFORE_VACUUM;
    if (!isQuiet && !(await store.maintenance.isVacuumQuick())) return;

    this.#vacuumedAt = clock.now();
    await store.maintenance.vacuum();
    this.#isVacuumDue = this.#isScrubDue;
  }

  /** An erasure that some checkpoint still names stays open for whichever process takes that room. */
  async #closeFinished(): Promise<void> {
    const { store, clock, now } = this.#parts;
    if (clock.now() - this.#closedAt < VACUUM_INTERVAL) return;
    this.#closedAt = clock.now();
    const old = [...this.#open.values()].filter(({ at }) => now() - at >= MIN_ERASURE_AGE);
    if (old.length === 0) return;

    const named = new Set((await store.leases.listJournalled()).flatMap(({ state }) => [...this.#namedIn(state)]));
    for (const erasure of old) if (!named.has(erasure)) await store.erasures.closeErasure(erasure.id);
  }
}
