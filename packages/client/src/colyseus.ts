import { CHANNEL, type JoinRequest, type RoomView, type ServerMessage, type SyncedRoom } from "@tilerace/protocol";
import { Client, type SeatReservation } from "colyseus.js";
import type { Api } from "./api.ts";
import type { Dial } from "./connection.ts";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Dials a room over a real socket. `guest` is asked at each attempt, as a name can change. */
export function dialRoom(api: Api, code: string, guest: () => JoinRequest): Dial {
  return async (listener) => {
    const reservation = await api.request<SeatReservation>("POST", `rooms/${encodeURIComponent(code)}/join`, guest());
    const room = await new Client(new URL("socket", api.site).href).consumeSeatReservation<{ toJSON(): SyncedRoom }>(
      reservation,
    );
    // Every return takes the one path of a fresh join, which also works after a reload or a server's restart.
    room.reconnection.enabled = false;

    listener.opened({
      send: (message) => room.sendBytes(CHANNEL, encoder.encode(JSON.stringify(message))),
      close(onPurpose) {
        room.removeAllListeners();
        room.onMessage("*", () => {});
        void room.leave(onPurpose);
      },
    });
    room.onMessage(CHANNEL, (bytes: Uint8Array) =>
      listener.message(JSON.parse(decoder.decode(bytes)) as ServerMessage),
    );
    room.onStateChange((state) => listener.view(viewOf(state.toJSON())));
    room.onLeave(() => listener.closed());
  };
}

function viewOf({ members, departed, settings, series, party, ...plain }: SyncedRoom): RoomView {
  return {
    ...plain,
    members: Object.values(members),
    departed: JSON.parse(departed ?? "[]"),
    settings: JSON.parse(settings),
    series: JSON.parse(series),
    ...(party && { party: JSON.parse(party) }),
  };
}
