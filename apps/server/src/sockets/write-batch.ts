import type { Writable } from "node:stream";
import type { Millis } from "@tilerace/engine";
import type { Clock } from "@tilerace/protocol";

const PERIOD: Millis = 1000;
/** Writes are delayed by one millisecond for every this many frames that arrived in the last period. */
const FRAMES_PER_MILLISECOND = 600;
const MAX_WRITE_DELAY: Millis = 5;

/**
 * On a busy process, holds the sockets' writes for a moment and makes them together. A socket's several messages are
 * then one packet, and whoever reads them is woken once. A quiet process writes at once.
 */
export class WriteBatch {
  readonly #clock: Clock;
  readonly #corked = new Set<Writable>();
  #delay: Millis = 0;
  #frames = 0;
  #periodStart: Millis = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  countFrame(now: Millis): void {
    this.#frames++;
    const elapsed = now - this.#periodStart;
    if (elapsed < PERIOD) return;
    this.#delay = Math.min(MAX_WRITE_DELAY, Math.floor((this.#frames * PERIOD) / elapsed / FRAMES_PER_MILLISECOND));
    this.#frames = 0;
    this.#periodStart = now;
  }

  /** Must be called before a write. */
  cork(stream: Writable): void {
    if (this.#delay === 0 || this.#corked.has(stream)) return;
    if (this.#corked.size === 0) this.#clock.after(this.#delay, () => this.#flush());
    this.#corked.add(stream);
    stream.cork();
  }

  /** Must be called before a stream is destroyed, which would discard what is corked. */
  uncork(stream: Writable): void {
    if (this.#corked.delete(stream)) stream.uncork();
  }

  #flush(): void {
    for (const stream of this.#corked) this.uncork(stream);
  }
}
