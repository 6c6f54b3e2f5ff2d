import type { Millis } from "@tilerace/engine";
import type { ServerMessage } from "@tilerace/protocol";

/** One open socket. Rooms and races only ever hand it back. */
export type Peer = object;

/** The way to the sockets. */
export interface Wire {
  /** The message is encoded once, however many peers get it. */
  send(message: ServerMessage, peers: Iterable<Peer>): void;
  hangUp(peer: Peer): void;
  /** Times a ping that the peer's WebSocket answers by itself, with no say for the program above it. */
  time(peer: Peer, timed: (roundTrip: Millis) => void): void;
}
