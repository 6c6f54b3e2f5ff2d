import type { Millis } from "@tilerace/engine";
import type { ServerMessage } from "@tilerace/protocol";

/** One open socket. It is opaque to rooms and races, which only pass it to the transport. */
export type Socket = object;

/** How rooms and races write to sockets. */
export interface Transport {
  /** The message is encoded once, however many sockets get it. */
  send(message: ServerMessage, sockets: Iterable<Socket>): void;
  disconnect(socket: Socket): void;
  /** Times a WebSocket ping, which the client's WebSocket library answers without asking its program. */
  measureRoundTrip(socket: Socket, onMeasured: (roundTrip: Millis) => void): void;
}
