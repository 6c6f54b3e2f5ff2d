import type { Server } from "node:http";
import { MOST_FRAME_BYTES, ROOM_CODE_LENGTH, ROOM_CODE_SIGNS } from "@tilerace/protocol";
import { matchMaker, WebSocketTransport } from "colyseus";
import { customAlphabet } from "nanoid";
import type { Guest } from "../match/member.ts";
import { RaceRoom, type RoomOrder, type RoomServices } from "./race-room.ts";

const ROOM_TYPE = "race";
const newCode = customAlphabet(ROOM_CODE_SIGNS, ROOM_CODE_LENGTH);

/** Opens and finds rooms. Colyseus's matchmaker is one per process, and so is this. */
export interface Directory {
  open(order: Omit<RoomOrder, "code">): Promise<string>;
  /** Undefined if there is no such room. */
  reserve(code: string, guest: Guest): Promise<matchMaker.ISeatReservation | undefined>;
  close(): Promise<void>;
}

/**
 * Colyseus's `Server` is left out on purpose. It would add public routes that create rooms with any options, read
 * bodies of any size and answer every origin.
 */
export async function openDirectory(http: Server, services: RoomServices): Promise<Directory> {
  const transport = new WebSocketTransport({ noServer: true, maxPayload: MOST_FRAME_BYTES }).attachToServer(http);
  await matchMaker.setup();
  matchMaker.defineRoomType(
    ROOM_TYPE,
    class extends RaceRoom {
      protected readonly services = services;
    },
  );
  await matchMaker.accept();

  return {
    async open(order) {
      let code = newCode();
      while (await matchMaker.getRoomById(code)) code = newCode();
      await matchMaker.createRoom(ROOM_TYPE, { ...order, code });
      return code;
    },
    async reserve(code, guest) {
      const room = await matchMaker.getRoomById(code);
      return room ? matchMaker.reserveSeatFor(room, guest) : undefined;
    },
    async close() {
      await matchMaker.gracefullyShutdown();
      transport.shutdown();
      matchMaker.presence.shutdown();
    },
  };
}
