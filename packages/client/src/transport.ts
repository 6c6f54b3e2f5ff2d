import type { ClientMessage, JoinRequest, RoomView, ServerMessage } from "@tilerace/protocol";
import type { SeatReservation } from "colyseus.js";
import type { Api } from "./api.ts";

export interface Transport {
  send(message: ClientMessage): void;
  /** Leaving on purpose gives the seat up. Nothing is heard from a connection after this. */
  close(onPurpose: boolean): void;
}

export interface TransportListener {
  /** Comes before everything else. */
  opened(connection: Transport): void;
  message(message: ServerMessage): void;
  view(view: RoomView): void;
  closed(): void;
}

/** Opens one connection to a room. It rejects with an ApiError if the server refuses. */
export type OpenTransport = (listener: TransportListener) => Promise<void>;

/** Colyseus is most of a room's code. A page asks for its seat while this loads, and solo play does without. */
export function loadColyseus(): Promise<typeof import("./colyseus.ts")> {
  return import("./colyseus.ts");
}

/** Dials a room over a real socket. `guest` is asked at each attempt, as a name can change. */
export function dialRoom(api: Api, code: string, guest: () => JoinRequest): OpenTransport {
  return async (listener) => {
    const reserving = api.call("POST rooms/:code/join", { code, body: guest() });
    const [reservation, { connect }] = await Promise.all([reserving, loadColyseus()]);
    await connect(api.site, reservation as unknown as SeatReservation, listener);
  };
}
