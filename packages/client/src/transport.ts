import type { BodyOf, ClientMessage, RoomView, ServerMessage } from "@tilerace/protocol";
import type { SeatReservation } from "colyseus.js";
import type { Api } from "./api.ts";

export interface Transport {
  send(message: ClientMessage): void;
  /** Closing on purpose gives the seat up. The listener gets no calls after this. */
  close(onPurpose: boolean): void;
}

export interface TransportListener {
  /** Called first. */
  opened(transport: Transport): void;
  message(message: ServerMessage): void;
  view(view: RoomView): void;
  closed(): void;
}

/** Opens one connection to a room. It rejects with an ApiError if the server refuses. */
export type OpenTransport = (listener: TransportListener) => Promise<void>;

/** Colyseus is loaded on demand, as it is large and solo play does not need it. */
export function loadColyseus(): Promise<typeof import("./colyseus.ts")> {
  return import("./colyseus.ts");
}

/** Joins a room over a real socket. `guest` is called at each attempt, as the name can change. */
export function dialRoom(api: Api, code: string, guest: () => BodyOf<"POST rooms/:code/join">): OpenTransport {
  return async (listener) => {
    const reserving = api.call("POST rooms/:code/join", { code, body: guest() });
    const [reservation, { connect }] = await Promise.all([reserving, loadColyseus()]);
    await connect(api.site, reservation as unknown as SeatReservation, listener);
  };
}
