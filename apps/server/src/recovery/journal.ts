import type { Millis } from "@tilerace/engine";
import { Alarm, type Clock } from "@tilerace/protocol";
import type { Logger } from "pino";
import type { Archive } from "../store/archive.ts";
import { evict, type StoppedRoom } from "../store/custody.ts";
import { writePages } from "../store/journal.ts";
import type { Database } from "../store/tables.ts";
import { Entry, type Journalled } from "./entry.ts";

/** Every room's news goes to the database this often, in one transaction. */
export const JOURNAL_TICK: Millis = 1000;
/** A finish waits this long, so that it and the end that may follow it are one write. */
const FINISH_DELAY: Millis = 10;
/** A busy process gathers what is urgent for a millisecond for each so many rooms, as one write costs much like ten. */
const ROOMS_PER_MILLISECOND = 10;

export interface JournalParts {
  db: Database;
  archive: Archive;
  clock: Clock;
  log: Logger;
  process: string;
  /** Other processes take a silent one for dead, so it writes at every tick. */
  isWatched: boolean;
}

/** Writes down the rooms of one process. While the database is down they go on, and it catches up afterwards. */
export class Journal {
  /** The latest write failed. */
  isBehind = false;

  readonly #parts: JournalParts;
  readonly #entries = new Map<string, Entry>();
  readonly #hurried = new Set<Entry>();
  readonly #tick: Alarm;
  readonly #hurry: Alarm;
  #writing: Promise<void> = Promise.resolve();
  #writtenAt: Millis | undefined;
  #isHalted = false;

  constructor(parts: JournalParts) {
    this.#parts = parts;
    this.#tick = new Alarm(parts.clock);
    this.#hurry = new Alarm(parts.clock);
    this.#awaitTick();
  }

  get codes(): string[] {
    return [...this.#entries.keys()];
  }

  has(code: string): boolean {
    return this.#entries.has(code);
  }

  /** `origin` is a new room's code, or a room that was claimed. */
  keep(room: Journalled, origin: string | StoppedRoom): Entry {
    const entry: Entry = new Entry(room, origin, this.#parts.archive, {
      soon: () => this.#urge(entry, FINISH_DELAY),
      now: () => this.#urge(entry, 0),
    });
    this.#entries.set(entry.claim.code, entry);
    return entry;
  }

  forget(code: string): void {
    this.#entries.delete(code);
  }

  /** Writes every room's news now. It never fails: see `isBehind`. */
  flush(): Promise<void> {
    return this.#inTurn(() => [...this.#entries.values()]);
  }

  /** Stops every room where it stands, and writes that down. */
  halt(): Promise<void> {
    this.#isHalted = true;
    this.#tick.clear();
    this.#hurry.clear();
    for (const { room } of this.#entries.values()) room.halt();
    return this.flush();
  }

  /** Leaves the halted rooms to the next process, which then need not wait to see that this one is gone. */
  async handOver(): Promise<void> {
    const { db, process, log } = this.#parts;
    if (this.#writtenAt === undefined) return;
    await evict(db, { id: process, clock: this.#writtenAt }).catch((error: unknown) =>
      log.warn({ err: error }, "Stopped without handing the rooms over"),
    );
  }

  #awaitTick(): void {
    if (this.#isHalted) return;
    this.#tick.set(JOURNAL_TICK, () => {
      const isDue = this.#parts.isWatched || [...this.#entries.values()].some((entry) => entry.hasNews);
      if (isDue) void this.flush().then(() => this.#awaitTick());
      else this.#awaitTick();
    });
  }

  #urge(entry: Entry, wait: Millis): void {
    this.#hurried.add(entry);
    const delay = wait + Math.floor(this.#entries.size / ROOMS_PER_MILLISECOND);
    if (delay === 0) this.#writeHurried();
    else if (!this.#hurry.isSet) this.#hurry.set(delay, () => this.#writeHurried());
  }

  /** While the database is down, the tick alone tries it. */
  #writeHurried(): void {
    if (this.isBehind || this.#isHalted) return;
    void this.#inTurn(() => (this.#hurried.size > 0 ? [...this.#hurried] : undefined));
  }

  #inTurn(choose: () => Entry[] | undefined): Promise<void> {
    return (this.#writing = this.#writing.then(async () => {
      const entries = choose()?.filter((entry) => this.#entries.get(entry.claim.code) === entry);
      if (!entries) return;
      this.#hurried.clear();
      try {
        await this.#write(entries);
        if (this.isBehind) this.#parts.log.info("The journal has caught up");
        this.isBehind = false;
      } catch (error) {
        if (!this.isBehind) this.#parts.log.warn({ err: error }, "The journal cannot be written, and will keep trying");
        this.isBehind = true;
      }
    }));
  }

  async #write(entries: Entry[]): Promise<void> {
    const { db, process, clock, log } = this.#parts;
    const now = clock.now();
    const drafts = entries.map((entry) => entry.draft());
    const pages = drafts.map((draft) => draft.page);
    const lost = await writePages(db, process, now, pages);
    this.#writtenAt = now;

    if (lost.size > 0) log.warn({ rooms: lost.size }, "Rooms were taken over by another process, and are closed here");
    for (const [index, { page, written }] of drafts.entries()) {
      if (lost.has(page.code) || page.isClosed) this.forget(page.code);
      if (lost.has(page.code)) entries[index]!.room.disown();
      else written();
    }
  }
}
