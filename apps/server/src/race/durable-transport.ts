import type { Millis } from "@tilerace/engine";
import { Alarm, type Clock, type ServerMessage } from "@tilerace/protocol";
import type { Socket, Transport } from "./transport.ts";

/** A write that takes this long is overdue. It is less than a countdown, so a race stays stopped while one is. */
const WRITE_TIMEOUT: Millis = 2000;

/** Calls back once the journal has written the room as it is at the end of this turn of the event loop. */
export type AfterWrite = (run: () => void) => void;

/** A transport that can hold messages back, in order, until the journal has written the events that they confirm. */
export class DurableTransport implements Transport {
  readonly #transport: Transport;
  readonly #afterWrite: AfterWrite;
  readonly #onOverdue: () => void;
  readonly #timeout: Alarm;
  /** One batch for each write that is awaited, oldest first. */
  readonly #batches: (() => void)[][] = [];

  /** `onOverdue` is called repeatedly for as long as a write is overdue. */
  constructor(transport: Transport, clock: Clock, afterWrite: AfterWrite, onOverdue: () => void) {
    this.#transport = transport;
    this.#afterWrite = afterWrite;
    this.#onOverdue = onOverdue;
    this.#timeout = new Alarm(clock);
  }

  holdUntilWritten(): void {
    const batch: (() => void)[] = [];
    this.#batches.push(batch);
    if (!this.#timeout.isSet) this.#startTimeout();
    this.#afterWrite(() => {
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

  measureRoundTrip(socket: Socket, onMeasured: (roundTrip: Millis) => void): void {
    this.#transport.measureRoundTrip(socket, onMeasured);
  }

  #startTimeout(): void {
    this.#timeout.set(WRITE_TIMEOUT, () => {
      this.#startTimeout();
      this.#onOverdue();
    });
  }
}
