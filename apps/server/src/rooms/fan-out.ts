import { MOST_RACERS } from "@tilerace/engine";

/** A write costs some microseconds, so this many hold a racer's move up by well under a millisecond. */
const WRITES_PER_TURN = 8;

export interface Reader {
  enqueueRaw(frame: Buffer): void;
}

/**
 * Sends to a crowd a few sockets at a time, with a turn of the event loop in between, so that no move in any room waits
 * for a thousand writes. Each reader gets its frames in order.
 */
export class FanOut {
  readonly #owed = new Map<Reader, Buffer[]>();

  /** What may be for a race's racers leaves at once. */
  send(frame: Buffer, readers: Reader[]): void {
    if (readers.length > MOST_RACERS) return this.#owe(frame, readers);
    for (const reader of readers) {
      if (this.#owed.size > 0) this.#settle(reader);
      reader.enqueueRaw(frame);
    }
  }

  #owe(frame: Buffer, readers: Reader[]): void {
    if (this.#owed.size === 0) setImmediate(() => this.#takeTurn());
    for (const reader of readers) {
      const frames = this.#owed.get(reader);
      if (frames) frames.push(frame);
      else this.#owed.set(reader, [frame]);
    }
  }

  #takeTurn(): void {
    let served = 0;
    for (const reader of this.#owed.keys()) {
      if (served++ === WRITES_PER_TURN) return void setImmediate(() => this.#takeTurn());
      this.#settle(reader);
    }
  }

  #settle(reader: Reader): void {
    for (const frame of this.#owed.get(reader) ?? []) reader.enqueueRaw(frame);
    this.#owed.delete(reader);
  }
}
