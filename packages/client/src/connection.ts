import type { ClientMessage, RoomView, ServerMessage } from "@tilerace/protocol";

export interface Connection {
  send(message: ClientMessage): void;
  /** Leaving on purpose gives the seat up. Nothing is heard from a connection after this. */
  close(onPurpose: boolean): void;
}

export interface ConnectionListener {
  /** Comes before everything else. */
  opened(connection: Connection): void;
  message(message: ServerMessage): void;
  view(view: RoomView): void;
  closed(): void;
}

/** Opens one connection to a room. It rejects with an ApiError if the server refuses. */
export type Dial = (listener: ConnectionListener) => Promise<void>;
