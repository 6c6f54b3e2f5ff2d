import type { Saved } from "@tilerace/protocol";
import type { RaceRecord, RaceStart, Store } from "../competition/record.ts";
import type { Runner } from "../match/runner.ts";
import type { Archive } from "../store/archive.ts";
import type { StoppedRoom } from "../store/custody.ts";
import type { Claim, Page } from "../store/journal.ts";

const FIRST_OWNER = 1;

/** A room, as the journal reads it. */
export interface Journalled {
  /** Plain JSON data: all that brings the room back, but for its race's log. */
  state(): unknown;
  runner(): Runner | undefined;
  /** From now on nothing in the room may change. */
  halt(): void;
  /** Another process has the room now. */
  disown(): void;
}

/** How an entry asks to be written before the next tick. */
export interface Urging {
  soon(): void;
  now(): void;
}

/** A page, and what to do once it is written. */
export interface Draft {
  page: Page;
  written: () => void;
}

/** One room's place in the journal, and its way to the archive. A move costs it nothing: it reads the log when asked. */
export class Entry implements Store {
  readonly room: Journalled;
  readonly claim: Claim;

  readonly #archive: Archive;
  readonly #write: Urging;
  #changes = 1;
  /** How much of the room the database has. */
  #written: { changes: number; log?: unknown[]; events: number };
  #waiting: (() => void)[] = [];
  #resultsUnsaved = 0;
  #isClosing = false;

  constructor(room: Journalled, origin: string | StoppedRoom, archive: Archive, write: Urging) {
    const { code, owner, log } = typeof origin === "string" ? { code: origin, owner: FIRST_OWNER, log: [] } : origin;
    this.room = room;
    this.claim = { code, owner };
    this.#archive = archive;
    this.#write = write;
    this.#written = { changes: 0, log: log.length > 0 ? log : undefined, events: log.length };
  }

  /** A running race always has news, as its clock has moved. */
  get hasNews(): boolean {
    return this.#changes > this.#written.changes || this.#isClosing || this.room.runner()?.phase === "racing";
  }

  changed(): void {
    this.#changes++;
  }

  hurry(): void {
    this.#write.soon();
  }

  /** Resolves once the room as it now stands is in the journal, however long that takes. */
  secure(): Promise<void> {
    this.changed();
    this.#write.now();
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** The room is over for good. It stays in the journal until its results are saved. */
  close(): void {
    this.#isClosing = true;
  }

  named(key: string, name: string): void {
    this.#archive.named(key, name);
  }

  started(start: RaceStart): void {
    this.#archive.started(start);
  }

  /** The end goes into the journal first, so that no restart can resume a race whose result has been counted. */
  async finished(record: RaceRecord): Promise<Saved> {
    this.#resultsUnsaved++;
    await this.secure();
    const saved = await this.#archive.finished(record, this.claim);
    this.#resultsUnsaved--;
    return saved;
  }

  draft(): Draft {
    const before = this.#written;
    const log = this.room.runner()?.log;
    const now = { changes: this.#changes, log, events: log?.length ?? 0 };
    const start = log === before.log ? before.events : 0;
    const waiters = this.#waiting.length;
    return {
      page: {
        code: this.claim.code,
        owner: this.claim.owner,
        isFirst: this.claim.owner === FIRST_OWNER && before.changes === 0,
        isClosed: this.#isClosing && this.#resultsUnsaved === 0,
        state: now.changes > before.changes ? JSON.stringify(this.room.state()) : undefined,
        isNewRace: log !== before.log,
        start,
        events: log?.slice(start) ?? [],
      },
      written: () => {
        this.#written = now;
        for (const resolve of this.#waiting.splice(0, waiters)) resolve();
      },
    };
  }
}
