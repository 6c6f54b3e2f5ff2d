import type { Millis } from "@tilerace/engine";
import type { ServerMessage } from "@tilerace/protocol";

/** One open socket. Rooms and races only ever hand it back. */
export type Socket = object;

/** The way to the sockets. */
export interface Transport {
  /** The message is encoded once, however many peers get it. */
  send(message: ServerMessage, sockets: Iterable<Socket>): void;
  disconnect(socket: Socket): void;
  /** Times a ping that the peer's WebSocket answers by itself, with no say for the program above it. */
  measureRoundTrip(socket: Socket, timed: (roundTrip: Millis) => void): void;
}
