import type { ServerMessage } from "@tilerace/protocol";

/** One open socket. A match only ever hands it back. */
export type Peer = object;

/** A match's way to the outside. */
export interface Wire {
  /** The message is encoded once, however many peers get it. */
  send(message: ServerMessage, peers: Iterable<Peer>): void;
  hangUp(peer: Peer): void;
  /** The match's `view()` or `checkpoint()` is different now. */
  changed(): void;
  /** Something has happened that should not wait for the journal's next tick. */
  hurry(): void;
  /** Nobody is left, and nobody is expected back. */
  close(): void;
}
