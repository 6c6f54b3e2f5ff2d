import type { Millis } from "@tilerace/engine";
import type { ClassRoster } from "../classes/queries.ts";
import { withTimeout } from "../timeout.ts";

/** A tournament in use reads its roster this often, in case a notification was lost. */
const ROSTER_MAX_AGE: Millis = 60_000;
const RETRY_INTERVAL: Millis = 3000;
/** After this, requests go on with the roster that the tournament has. */
const READ_TIMEOUT: Millis = 1000;

export interface RosterReaderParts {
  now: () => Millis;
  /** Undefined if the class has been deleted. */
  read: () => Promise<ClassRoster | undefined | "database-down">;
  onRead: (roster: ClassRoster | undefined) => void;
  failed: (error: unknown) => void;
}

/** Keeps a class's tournament supplied with its roster. */
export class RosterReader {
  readonly #parts: RosterReaderParts;
  #reading: Promise<unknown> | undefined;
  #reads = 0;
  #readAt: Millis = -Infinity;
  #hasFailed = false;

  constructor(parts: RosterReaderParts) {
    this.#parts = parts;
  }

  /** Reads it now. An earlier read that is still on its way is ignored. */
  refresh(): Promise<unknown> {
    const { now, read, onRead, failed } = this.#parts;
    const number = ++this.#reads;
    [this.#readAt, this.#hasFailed] = [now(), false];
    const reading = read().then((roster) => {
      if (number !== this.#reads) return;
      if (roster === "database-down") this.#hasFailed = true;
      else onRead(roster);
    });
    return (this.#reading = withTimeout(reading.catch(failed), READ_TIMEOUT));
  }

  /** Resolves once the tournament has every change of which it has been notified. */
  async untilCurrent(): Promise<void> {
    if (this.#parts.now() >= this.#readAt + ROSTER_MAX_AGE) void this.refresh();
    for (let awaited; awaited !== this.#reading;) await (awaited = this.#reading);
  }

  retryIfFailed(): void {
    if (this.#hasFailed && this.#parts.now() >= this.#readAt + RETRY_INTERVAL) void this.refresh();
  }
}
