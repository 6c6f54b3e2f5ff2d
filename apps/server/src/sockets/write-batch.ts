import type { Writable } from "node:stream";
import type { Millis } from "@tilerace/engine";
import type { Clock } from "@tilerace/protocol";

const PERIOD: Millis = 1000;
/** Writes wait a millisecond for each so many frames that came in during the last period. */
const FRAMES_PER_MILLISECOND = 600;
const MAX_WRITE_DELAY: Millis = 5;

/**
 * On a busy process, holds the sockets' writes for a moment and makes them together. A socket's several messages are
 * then one packet, and whoever reads them is woken once. A quiet process writes at once.
 */
export class WriteBatch {
  readonly #clock: Clock;
  readonly #corked = new Set<Writable>();
  #wait: Millis = 0;
  #frames = 0;
  #periodStart: Millis = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  countFrame(now: Millis): void {
    this.#frames++;
    const elapsed = now - this.#periodStart;
    if (elapsed < PERIOD) return;
    this.#wait = Math.min(MAX_WRITE_DELAY, Math.floor((this.#frames * PERIOD) / elapsed / FRAMES_PER_MILLISECOND));
    this.#frames = 0;
    this.#periodStart = now;
  }

  /** Comes before a write. */
  hold(stream: Writable): void {
    if (this.#wait === 0 || this.#corked.has(stream)) return;
    if (this.#corked.size === 0) this.#clock.after(this.#wait, () => this.#flush());
    this.#corked.add(stream);
    stream.cork();
  }

  /** Comes before a stream is destroyed, which would drop its last words. */
  release(stream: Writable): void {
    if (this.#corked.delete(stream)) stream.uncork();
  }

  #flush(): void {
    for (const stream of this.#corked) this.release(stream);
  }
}
