import { MAX_RACERS, type Millis } from "@tilerace/engine";

/** A write costs some microseconds, so this many delay a racer's move by well under a millisecond. */
const READERS_PER_TURN = 16;
/** With no pause, the process would keep its core for the whole crowd, and a proxy beside it would wait. */
const PAUSE: Millis = 1;

/**
 * Sends to a crowd a few sockets at a time, with a pause in between, so that no move in any room waits
 * for a thousand writes. Each reader gets its frames in order.
 */
export class FanOut<Reader, Frame> {
  readonly #queues = new Map<Reader, Frame[]>();
  readonly #write: (reader: Reader, frame: Frame) => void;

  constructor(write: (reader: Reader, frame: Frame) => void) {
    this.#write = write;
  }

  /** A frame for no more readers than a race has racers is written at once. */
  send(frame: Frame, readers: Reader[]): void {
    if (readers.length > MAX_RACERS) return this.#enqueue(frame, readers);
    for (const reader of readers) {
      if (this.#queues.size > 0) this.#flush(reader);
      this.#write(reader, frame);
    }
  }

  #enqueue(frame: Frame, readers: Reader[]): void {
    if (this.#queues.size === 0) setTimeout(() => this.#flushSome(), PAUSE);
    for (const reader of readers) {
      const frames = this.#queues.get(reader);
      if (frames) frames.push(frame);
      else this.#queues.set(reader, [frame]);
    }
  }

  #flushSome(): void {
    let served = 0;
    for (const reader of this.#queues.keys()) {
      if (served++ === READERS_PER_TURN) return void setTimeout(() => this.#flushSome(), PAUSE);
      this.#flush(reader);
    }
  }

  #flush(reader: Reader): void {
    for (const frame of this.#queues.get(reader) ?? []) this.#write(reader, frame);
    this.#queues.delete(reader);
  }
}
