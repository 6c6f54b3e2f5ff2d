import type { Millis } from "@tilerace/engine";
import type { ClassRoster } from "../classes/queries.ts";
import { withTimeout } from "../timeout.ts";

/** A tournament in use reads its roster this often, in case a notification was lost. */
const ROSTER_MAX_AGE: Millis = 60_000;
/** An idle one does so after one to two of these, at random, so that after a restart they do not all read at once. */
const IDLE_ROSTER_MAX_AGE: Millis = 10 * 60_000;
const RETRY_INTERVAL: Millis = 3000;
/** After this, requests go on with the roster that the tournament has. */
const READ_TIMEOUT: Millis = 1000;

export interface RosterReaderParts {
  now: () => Millis;
  /** Gives undefined if the class has been deleted. It never rejects. */
  read: () => Promise<ClassRoster | undefined | "database-down">;
  onRead: (roster: ClassRoster | undefined) => void;
  failed: (error: unknown) => void;
}

/** Keeps a class's tournament supplied with its roster. */
export class RosterReader {
  readonly #parts: RosterReaderParts;
  /** What requests wait for: the reads, or their timeout. */
  #reading: Promise<unknown> | undefined;
  #reads: Promise<void> | undefined;
  #isDue = false;
  #readAt: Millis = -Infinity;
  #hasFailed = false;
  readonly #idleMaxAge: Millis = IDLE_ROSTER_MAX_AGE * (1 + Math.random());

  constructor(parts: RosterReaderParts) {
    this.#parts = parts;
  }

  /** Reads it now, or after the read that is on its way. Deleting a class calls this once for each pupil. */
  refresh(): Promise<unknown> {
    [this.#readAt, this.#hasFailed, this.#isDue] = [this.#parts.now(), false, true];
    this.#reads ??= this.#readWhileDue().catch(this.#parts.failed);
    return (this.#reading = withTimeout(this.#reads, READ_TIMEOUT));
  }

  async #readWhileDue(): Promise<void> {
    let roster;
    do {
      this.#isDue = false;
      roster = await this.#parts.read();
    } while (this.#isDue);
    this.#reads = undefined;
    if (roster === "database-down") this.#hasFailed = true;
    else this.#parts.onRead(roster);
  }

  /** Resolves once the tournament has every change of which it has been notified. */
  async untilCurrent(): Promise<void> {
    if (this.#parts.now() >= this.#readAt + ROSTER_MAX_AGE) void this.refresh();
    for (let awaited; awaited !== this.#reading;) await (awaited = this.#reading);
  }

  /** Call it on each tick. It retries a read that has failed, and replaces a roster that is old. */
  refreshIfStale(): void {
    if (this.#parts.now() >= this.#readAt + (this.#hasFailed ? RETRY_INTERVAL : this.#idleMaxAge)) void this.refresh();
  }
}
