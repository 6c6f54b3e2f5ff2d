import { CHANNEL, type RoomView, type ServerMessage, type SyncedRoom } from "@tilerace/protocol";
import { Client, type SeatReservation } from "colyseus.js";
import type { TransportListener } from "./transport.ts";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Takes a seat that has been reserved, over a real socket. */
export async function connect(site: string, reservation: SeatReservation, listener: TransportListener): Promise<void> {
  const room = await new Client(new URL("socket", site).href).consumeSeatReservation<{ toJSON(): SyncedRoom }>(
    reservation,
  );
  // RoomConnection reconnects by joining afresh, which also works after a reload or a server restart.
  room.reconnection.enabled = false;

  listener.opened({
    send: (message) => room.sendBytes(CHANNEL, encoder.encode(JSON.stringify(message))),
    close(onPurpose) {
      room.removeAllListeners();
      room.onMessage("*", () => {});
      void room.leave(onPurpose);
    },
  });
  room.onMessage(CHANNEL, (bytes: Uint8Array) => listener.message(JSON.parse(decoder.decode(bytes)) as ServerMessage));
  room.onStateChange((state) => listener.view(viewOf(state.toJSON())));
  room.onLeave(() => listener.closed());
}

function viewOf({ members, departed, settings, series, party, contest, ...plain }: SyncedRoom): RoomView {
  return {
    ...plain,
    members: Object.values(members),
    departed: JSON.parse(departed),
    settings: JSON.parse(settings),
    series: JSON.parse(series),
    ...(contest && { contest: JSON.parse(contest) }),
    ...(party && { party: JSON.parse(party) }),
  };
}
