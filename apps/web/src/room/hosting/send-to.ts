import type { ClientMessage } from "@tilerace/protocol";
import type { Room } from "../use-room.ts";

/** Sends a command to a room, and gives whether it was carried out. The room's screen tells of a failure. */
export function sendTo({ player }: Room): (command: ClientMessage) => Promise<boolean> {
  return (command) =>
    player.request(command).then(
      () => true,
      () => false,
    );
}
