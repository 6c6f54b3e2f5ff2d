import { MAX_RACERS, type Millis } from "@tilerace/engine";

/** A write costs some microseconds, so this many hold a racer's move up by well under a millisecond. */
const READERS_PER_TURN = 16;
/** With no pause, the process would keep its core for the whole crowd, and a proxy beside it would wait. */
const PAUSE: Millis = 1;

export interface Reader {
  enqueueRaw(frame: Buffer): void;
}

/**
 * Sends to a crowd a few sockets at a time, with a pause in between, so that no move in any room waits
 * for a thousand writes. Each reader gets its frames in order.
 */
export class FanOut {
  readonly #owed = new Map<Reader, Buffer[]>();

  /** What may be for a race's racers leaves at once. */
  send(frame: Buffer, readers: Reader[]): void {
    if (readers.length > MAX_RACERS) return this.#owe(frame, readers);
    for (const reader of readers) {
      if (this.#owed.size > 0) this.#settle(reader);
      reader.enqueueRaw(frame);
    }
  }

  #owe(frame: Buffer, readers: Reader[]): void {
    if (this.#owed.size === 0) setTimeout(() => this.#takeTurn(), PAUSE);
    for (const reader of readers) {
      const frames = this.#owed.get(reader);
      if (frames) frames.push(frame);
      else this.#owed.set(reader, [frame]);
    }
  }

  #takeTurn(): void {
    let served = 0;
    for (const reader of this.#owed.keys()) {
      if (served++ === READERS_PER_TURN) return void setTimeout(() => this.#takeTurn(), PAUSE);
      this.#settle(reader);
    }
  }

  #settle(reader: Reader): void {
    for (const frame of this.#owed.get(reader) ?? []) reader.enqueueRaw(frame);
    this.#owed.delete(reader);
  }
}
