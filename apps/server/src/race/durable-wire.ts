import type { Millis } from "@tilerace/engine";
import type { ServerMessage } from "@tilerace/protocol";
import type { Peer, Wire } from "./wire.ts";

/** A wire that can hold its messages back, in order, until the journal has what they tell of. */
export class DurableWire implements Wire {
  readonly #wire: Wire;
  readonly #afterWrite: (run: () => void) => void;
  /** One batch for each write that is awaited, oldest first. */
  readonly #batches: (() => void)[][] = [];

  /** `afterWrite` calls back once the journal has the room as it stands at the end of this turn. */
  constructor(wire: Wire, afterWrite: (run: () => void) => void) {
    this.#wire = wire;
    this.#afterWrite = afterWrite;
  }

  holdUntilWritten(): void {
    const batch: (() => void)[] = [];
    this.#batches.push(batch);
    this.#afterWrite(() => {
      for (const send of this.#batches.splice(0, this.#batches.indexOf(batch) + 1).flat()) send();
    });
  }

  send(message: ServerMessage, peers: Iterable<Peer>): void {
    const batch = this.#batches.at(-1);
    if (!batch) return this.#wire.send(message, peers);
    const readers = [...peers];
    batch.push(() => this.#wire.send(message, readers));
  }

  hangUp(peer: Peer): void {
    const batch = this.#batches.at(-1);
    if (batch) batch.push(() => this.#wire.hangUp(peer));
    else this.#wire.hangUp(peer);
  }

  time(peer: Peer, timed: (roundTrip: Millis) => void): void {
    this.#wire.time(peer, timed);
  }
}
