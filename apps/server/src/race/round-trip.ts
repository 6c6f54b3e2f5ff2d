import type { Millis } from "@tilerace/engine";
import type { ServerMessage } from "@tilerace/protocol";

const FIRST_PING_COUNT = 5;
/** Later series can only lower the result, so they are shorter. */
const LATER_PING_COUNT = 2;

/** Finds a connection's smallest round trip. Any time above the smallest comes from queueing, not distance. */
export class RoundTrip {
  #smallest: Millis | undefined;
  #id = 0;
  #sentAt: Millis | undefined;
  #pingsLeft = 0;

  get smallest(): Millis {
    return this.#smallest ?? 0;
  }

  /** Starts a series of pings, and gives the first. */
  measure(now: Millis): ServerMessage {
    this.#pingsLeft = this.#smallest === undefined ? FIRST_PING_COUNT : LATER_PING_COUNT;
    return this.#ping(now);
  }

  /** Gives the next ping of the series, if there is one. */
  onPong(id: number, now: Millis): ServerMessage | undefined {
    if (id !== this.#id || this.#sentAt === undefined) return undefined;
    this.note(now - this.#sentAt);
    this.#sentAt = undefined;
    return --this.#pingsLeft > 0 ? this.#ping(now) : undefined;
  }

  note(roundTrip: Millis): void {
    this.#smallest = Math.min(this.#smallest ?? Infinity, roundTrip);
  }

  #ping(now: Millis): ServerMessage {
    this.#sentAt = now;
    return { type: "ping", id: ++this.#id, roundTrip: this.smallest };
  }
}
