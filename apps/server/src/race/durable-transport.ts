import type { Millis } from "@tilerace/engine";
import { Alarm, type Clock, type ServerMessage } from "@tilerace/protocol";
import type { Socket, Transport } from "./transport.ts";

/** A write that takes this long is overdue. It is less than a countdown, so a race stays stopped while one is. */
const WRITE_TIMEOUT: Millis = 2000;

interface Journal {
  /** Calls back once the journal has the room as it stands at the end of this turn. */
  afterWrite(run: () => void): void;
  /** Is called again and again for as long as a write is overdue. */
  overdue(): void;
}

/** A wire that can hold its messages back, in order, until the journal has what they tell of. */
export class DurableTransport implements Transport {
  readonly #transport: Transport;
  readonly #journal: Journal;
  readonly #timeout: Alarm;
  /** One batch for each write that is awaited, oldest first. */
  readonly #batches: (() => void)[][] = [];

  constructor(transport: Transport, clock: Clock, journal: Journal) {
    this.#transport = transport;
    this.#journal = journal;
    this.#timeout = new Alarm(clock);
  }

  holdUntilWritten(): void {
    const batch: (() => void)[] = [];
    this.#batches.push(batch);
    if (!this.#timeout.isSet) this.#startTimeout();
    this.#journal.afterWrite(() => {
      for (const send of this.#batches.splice(0, this.#batches.indexOf(batch) + 1).flat()) send();
      if (this.#batches.length > 0) this.#startTimeout();
      else this.#timeout.clear();
    });
  }

  stop(): void {
    this.#timeout.clear();
  }

  send(message: ServerMessage, sockets: Iterable<Socket>): void {
    const batch = this.#batches.at(-1);
    if (!batch) return this.#transport.send(message, sockets);
    const readers = [...sockets];
    batch.push(() => this.#transport.send(message, readers));
  }

  disconnect(socket: Socket): void {
    const batch = this.#batches.at(-1);
    if (batch) batch.push(() => this.#transport.disconnect(socket));
    else this.#transport.disconnect(socket);
  }

  measureRoundTrip(socket: Socket, timed: (roundTrip: Millis) => void): void {
    this.#transport.measureRoundTrip(socket, timed);
  }

  #startTimeout(): void {
    this.#timeout.set(WRITE_TIMEOUT, () => {
      this.#startTimeout();
      this.#journal.overdue();
    });
  }
}
