import type { Millis } from "@tilerace/engine";
import type { Saved } from "@tilerace/protocol";
import type { StoppedRoom } from "./lease-queries.ts";
import type { Claim, Page } from "./queries.ts";

const FIRST_OWNER = 1;

/** A room or a tournament, as the journal reads it. */
export interface Journalled {
  /** Plain JSON data: all that brings the room back, but for its race's log. It is the same object until it changes. */
  checkpoint(): object;
  /** Its latest race's events, or a tournament's results. It is the same array for as long as it only grows. */
  log(): object[] | undefined;
  isRacing(): boolean;
  /** To move it to another process now would disturb a race. */
  isBusy?(): boolean;
  /** Someone in its race has lost their socket. */
  isRacerAway?(): boolean;
  /** It is closed, and has no result left to save. */
  isOver(): boolean;
  saved(race: string, saved: Saved): void;
  /** From now on nothing in the room may change. */
  halt(): void;
  /** Another process has the room now. */
  disown(): void;
}

/** One room's place in the journal. A move costs it nothing: it reads the log when a page is due. */
export class Entry {
  readonly room: Journalled;
  readonly claim: Claim;
  /** When it was stopped, to be left to another process with its next page. */
  releasedAt: Millis | undefined;
  /** How much of the room the database has. */
  #written: { checkpoint?: object; log?: object[]; events: number };
  /** Those that wait for the next page to be written. */
  readonly #waiting = new Set<() => void>();

  /** `origin` is a new room's code, or a room that was claimed. */
  constructor(room: Journalled, origin: string | StoppedRoom) {
    const { code, owner, log } = typeof origin === "string" ? { code: origin, owner: FIRST_OWNER, log: [] } : origin;
    this.room = room;
    this.claim = { code, owner };
    this.#written = { log: log.length > 0 ? log : undefined, events: log.length };
  }

  get hasChanged(): boolean {
    return this.room.checkpoint() !== this.#written.checkpoint;
  }

  /** A running race always has news, as its clock has moved. So has a closed room, until its row is deleted. */
  get hasNews(): boolean {
    return this.hasChanged || this.room.isRacing() || this.room.isOver();
  }

  /** Calls back once a page that is drafted from now on has been written, however long that takes. */
  afterWrite(run: () => void): void {
    this.#waiting.add(run);
  }

  /** What is new, and what to call once that is written. A write needs the room's row, so that stays while one waits. */
  draft(isWriting: boolean): { page: Page; written: () => void } {
    const before = this.#written;
    const [checkpoint, log] = [this.room.checkpoint(), this.room.log()];
    const events = log?.length ?? 0;
    const start = log === before.log ? before.events : 0;
    const waiting = [...this.#waiting];
    return {
      page: {
        code: this.claim.code,
        owner: this.claim.owner,
        isFirst: this.claim.owner === FIRST_OWNER && !before.checkpoint,
        isClosed: this.room.isOver() && !isWriting,
        releasedAt: this.releasedAt,
        state: this.hasChanged ? JSON.stringify(checkpoint) : undefined,
        isNewRace: log !== before.log,
        start,
        events: log?.slice(start) ?? [],
      },
      written: () => {
        this.#written = { checkpoint, log, events };
        for (const run of waiting) if (this.#waiting.delete(run)) run();
      },
    };
  }
}
