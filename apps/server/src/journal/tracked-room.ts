import type { Millis } from "@tilerace/engine";
import type { Saved } from "@tilerace/protocol";
import type { StoppedRoom } from "./lease-queries.ts";
import type { Claim, RoomDelta } from "./queries.ts";

const FIRST_OWNER = 1;

/** What the journal needs from a room or a tournament. */
export interface Journalled {
  /** Plain JSON data: everything needed to restore the room, except its log. It is the same object until it changes. */
  checkpoint(): object;
  /** Its latest race's events, or a tournament's results. It is the same array for as long as it only grows. */
  log(): object[] | undefined;
  isRacing(): boolean;
  /** Moving it to another process now would disturb a race. */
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

/** Tracks how much of one room has been written. A move costs it nothing: it reads the log when a write is due. */
export class TrackedRoom {
  readonly room: Journalled;
  readonly claim: Claim;
  /** When the room was stopped to be handed over. Its next delta frees it for another process. */
  releasedAt: Millis | undefined;
  /** How much of the room the database has. */
  #written: { checkpoint?: object; log?: object[]; events: number };
  /** Callbacks that wait for the next delta to be written. */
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

  /** True if the room has changed, is racing (its clock moves), or is closed and still has a row. */
  get needsWrite(): boolean {
    return this.hasChanged || this.room.isRacing() || this.room.isOver();
  }

  /** Calls back once the room's current state has been written, however long that takes. */
  afterWrite(run: () => void): void {
    this.#waiting.add(run);
  }

  /** The next delta, and what to call once it is written. A closed room keeps its row while jobs still need its claim. */
  nextDelta(hasJobs: boolean): { delta: RoomDelta; onWritten: () => void } {
    const before = this.#written;
    const [checkpoint, log] = [this.room.checkpoint(), this.room.log()];
    const events = log?.length ?? 0;
    const start = log === before.log ? before.events : 0;
    const waiting = [...this.#waiting];
    return {
      delta: {
        code: this.claim.code,
        owner: this.claim.owner,
        isFirst: this.claim.owner === FIRST_OWNER && !before.checkpoint,
        isClosed: this.room.isOver() && !hasJobs,
        releasedAt: this.releasedAt,
        state: this.hasChanged ? JSON.stringify(checkpoint) : undefined,
        isNewRace: log !== before.log,
        start,
        events: JSON.stringify(log?.slice(start) ?? []),
      },
      onWritten: () => {
        this.#written = { checkpoint, log, events };
        for (const run of waiting) if (this.#waiting.delete(run)) run();
      },
    };
  }
}
