import type { Millis } from "@tilerace/engine";
import type { ServerMessage } from "@tilerace/protocol";

const FIRST_VOLLEY = 5;
/** A later volley can only lower what the first one found. */
const LATER_VOLLEY = 2;

/** Finds a connection's smallest round trip. Anything above the smallest was a queue, not distance. */
export class RoundTrip {
  #smallest: Millis | undefined;
  #id = 0;
  #sentAt: Millis | undefined;
  #left = 0;

  get smallest(): Millis {
    return this.#smallest ?? 0;
  }

  /** The first ping of a volley. */
  measure(now: Millis): ServerMessage {
    this.#left = this.#smallest === undefined ? FIRST_VOLLEY : LATER_VOLLEY;
    return this.#ping(now);
  }

  /** Takes a pong, and gives the volley's next ping if there is one. */
  answer(id: number, now: Millis): ServerMessage | undefined {
    if (id !== this.#id || this.#sentAt === undefined) return undefined;
    this.note(now - this.#sentAt);
    this.#sentAt = undefined;
    return --this.#left > 0 ? this.#ping(now) : undefined;
  }

  note(roundTrip: Millis): void {
    this.#smallest = Math.min(this.#smallest ?? Infinity, roundTrip);
  }

  #ping(now: Millis): ServerMessage {
    this.#sentAt = now;
    return { type: "ping", id: ++this.#id, roundTrip: this.smallest };
  }
}
