import type { ClientMessage, MessageRefusal } from "@tilerace/protocol";

/** "undelivered" if the connection was down for so long that the server may never get the message. */
export type RequestFailure = MessageRefusal | "undelivered";

export class RequestError extends Error {
  readonly reason: RequestFailure;

  constructor(reason: RequestFailure) {
    super(reason);
    this.reason = reason;
  }
}

interface Pending {
  message: ClientMessage;
  settle: (failure?: RequestFailure) => void;
}

/** The commands that await an answer. They are safe to resend, as the server runs each request number once. */
export class PendingRequests {
  readonly #send: (message: ClientMessage & { request: number }) => void;
  readonly #pending = new Map<number, Pending>();
  /** Starts at random, so that a reloaded page or a second tab does not reuse numbers. */
  #lastNumber = Math.floor(Math.random() * 2 ** 48);

  constructor(send: (message: ClientMessage & { request: number }) => void) {
    this.#send = send;
  }

  add(message: ClientMessage, settle: Pending["settle"]): void {
    this.#pending.set(++this.#lastNumber, { message, settle });
    this.#send({ ...message, request: this.#lastNumber });
  }

  resend(): void {
    for (const [request, { message }] of this.#pending) this.#send({ ...message, request });
  }

  settle(request: number, failure?: RequestFailure): void {
    const pending = this.#pending.get(request);
    this.#pending.delete(request);
    pending?.settle(failure);
  }

  failAll(): void {
    for (const request of Array.from(this.#pending.keys())) this.settle(request, "undelivered");
  }
}
