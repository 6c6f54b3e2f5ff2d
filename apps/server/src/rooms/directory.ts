import type { Server } from "node:http";
import type { Game } from "@tilerace/engine";
import { classicSettings, ROOM_CODE_LENGTH, type LiveRoom, type QueueReply } from "@tilerace/protocol";
import { matchMaker } from "colyseus";
import { Queue, type Ticket } from "../competition/queue.ts";
import type { Guest } from "../match/member.ts";
import { newCode } from "../secrets.ts";
import type { Settings } from "../settings.ts";
import type { Listing } from "./listing.ts";
import { QueueRoom } from "./queue-room.ts";
import { RaceRoom, type Footing, type RoomOrder, type RoomServices } from "./race-room.ts";
import { openTransport } from "./transport.ts";

const ROOM_TYPE = "race";
const QUEUE_TYPE = "queue";

/** Opens and finds rooms. Colyseus's matchmaker is one per process, and so is this. */
export interface Directory {
  open(order: Omit<RoomOrder, "code">): Promise<string>;
  /** Undefined if there is no such room. */
  find(code: string): Promise<FoundRoom | undefined>;
  listed(): Promise<LiveRoom[]>;
  queue: {
    ask(ticket: Ticket): Promise<QueueReply>;
    leave(key: string, game: Game): Promise<void>;
  };
  close(): Promise<void>;
}

export interface FoundRoom {
  summary: LiveRoom;
  reserve(guest: Guest): Promise<matchMaker.ISeatReservation>;
  footingOf(player: string): Promise<Footing>;
}

/**
 * Colyseus's `Server` is left out on purpose. It would add public routes that create rooms with any options, read
 * bodies of any size and answer every origin.
 */
export async function openDirectory(http: Server, settings: Settings, services: RoomServices): Promise<Directory> {
  const transport = openTransport(http, settings);
  await matchMaker.setup();
  matchMaker.defineRoomType(
    ROOM_TYPE,
    class extends RaceRoom {
      protected readonly services = services;
    },
  );
  matchMaker.defineRoomType(
    QUEUE_TYPE,
    class extends QueueRoom {
      protected readonly queue = new Queue(services.clock, openQuickMatch);
    },
  );
  await matchMaker.accept();

  return {
    open,
    find,
    async listed() {
      const rooms = await matchMaker.query({ name: ROOM_TYPE });
      return rooms.flatMap(({ metadata }: { metadata?: Listing }) => (metadata?.isOnWatchList ? [metadata.room] : []));
    },
    queue: {
      ask: async (ticket) => matchMaker.remoteRoomCall<QueueRoom, "ask">(await queueId(), "ask", [ticket]),
      leave: async (key, game) =>
        matchMaker.remoteRoomCall<QueueRoom, "withdraw">(await queueId(), "withdraw", [key, game]),
    },
    async close() {
      await matchMaker.gracefullyShutdown();
      transport.shutdown();
      matchMaker.presence.shutdown();
    },
  };
}

async function open(order: Omit<RoomOrder, "code">): Promise<string> {
  let code = newCode(ROOM_CODE_LENGTH);
  while (await matchMaker.getRoomById(code)) code = newCode(ROOM_CODE_LENGTH);
  await matchMaker.createRoom(ROOM_TYPE, { ...order, code });
  return code;
}

/** Public, and with no chat, as there is no host to keep order. */
function openQuickMatch(game: Game, players: string[]): Promise<string> {
  const settings = { ...classicSettings(game), listed: true, chat: false };
  return open({ founder: "", settings, occasion: { kind: "quick", players } });
}

async function find(code: string): Promise<FoundRoom | undefined> {
  const room = await matchMaker.getRoomById(code);
  if (!room) return undefined;
  return {
    summary: (room.metadata as Listing).room,
    reserve: (guest) => matchMaker.reserveSeatFor(room, guest),
    footingOf: (player) => matchMaker.remoteRoomCall<RaceRoom, "footingOf">(code, "footingOf", [player]),
  };
}

/** The queue is opened on first use. If two are opened at once, everyone settles on the same one from then on. */
async function queueId(): Promise<string> {
  const queues = await matchMaker.query({ name: QUEUE_TYPE });
  const [first] = queues.map((queue) => queue.roomId).toSorted();
  return first ?? (await matchMaker.createRoom(QUEUE_TYPE, {})).roomId;
}
