import type { Game } from "@tilerace/engine";
import { classicSettings, ROOM_CODE_LENGTH } from "@tilerace/protocol";
import { matchMaker, ServerError, type IRoomCache } from "colyseus";
import { Queue } from "../queue/queue.ts";
import { RoomMoving, type Directory, type FoundRoom } from "../room/directory.ts";
import type { Connections } from "../limits/connections.ts";
import { newCode } from "../secrets.ts";
import type { Person } from "../person.ts";
import type { News } from "../room/apply.ts";
import type { RoomOptions } from "../room/state.ts";
import type { Listing } from "../room/view.ts";
import { QUEUE_TYPE, QueueLine, QueueRoom } from "./queue-room.ts";
import { RACE_TYPE, RaceRoom, type RoomServices } from "./race-room.ts";

const NEWS = "tilerace:news";

/** What the directory must know of rooms that the matchmaker cannot reach. */
export interface Reach {
  /** False while Redis is away, and once the process is stopping. */
  isReachable: () => boolean;
  /** Whether a room that is not listed is on its way back. */
  isExpected: (code: string) => Promise<boolean>;
}

export async function defineRooms(services: RoomServices): Promise<void> {
  matchMaker.defineRoomType(
    RACE_TYPE,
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
  await matchMaker.presence.subscribe(NEWS, (news: News) => {
    for (const code of services.journal.codes) (matchMaker.getLocalRoomById(code) as RaceRoom | undefined)?.hear(news);
  });
}

/**
 * Colyseus's `Server` is left out on purpose. It would add public routes that create rooms with any options, read
 * bodies of any size and answer every origin.
 */
export function openDirectory(connections: Connections, { isReachable, isExpected }: Reach): Directory {
  const queue = new QueueLine();

  async function reach<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
    if (!isReachable()) throw moving();
    return ask();
  }

  return {
    connections,
    open: (options) => reach(() => open(options)),
    async find(code) {
      const room = await reach(() => matchMaker.getRoomById(code));
      if (room) return found(room);
      if (await isExpected(code)) throw moving();
      return undefined;
    },
    stillOpen: async (codes) => new Set((await reach(() => matchMaker.findRoomsByIds(codes))).keys()),
    announce: (news) => void matchMaker.presence.publish(NEWS, news),
    load: () => ({ rooms: matchMaker.stats.local.roomCount, connections: matchMaker.stats.local.ccu }),
    async listed() {
      const rooms = await reach(() => matchMaker.query({ name: RACE_TYPE }));
      return rooms.flatMap(({ metadata }: { metadata?: Listing }) => (metadata?.isOnWatchList ? [metadata.room] : []));
    },
    queue: {
      ask: (ticket) => reach(() => answerOf(queue.ask(ticket))),
      leave: (key, game) => reach(() => answerOf(queue.leave(key, game))),
    },
  };
}

/** Colyseus puts the room on the process that has the fewest. */
async function open(options: RoomOptions): Promise<string> {
  let code = newCode(ROOM_CODE_LENGTH);
  while (await matchMaker.getRoomById(code)) code = newCode(ROOM_CODE_LENGTH);
  await matchMaker.createRoom(RACE_TYPE, { code, options });
  await answerOf(matchMaker.remoteRoomCall<RaceRoom, "secure">(code, "secure", []));
  return code;
}

/** Public, and with no chat, as there is no host to keep order. */
function openQuickMatch(game: Game, reserved: Person[]): Promise<string> {
  const settings = { ...classicSettings(game), listed: true, chat: false };
  return open({ kind: "quick", settings, reserved });
}

function found(room: IRoomCache): FoundRoom {
  return {
    summary: (room.metadata as Listing).room,
    // A process's address is for the other processes. The client dials the site.
    reserve: (guest) =>
      matchMaker
        .reserveSeatFor({ ...room, publicAddress: undefined }, guest)
        .catch((error: unknown) => Promise.reject(moving(error))),
    membershipOf: (person) =>
      answerOf(matchMaker.remoteRoomCall<RaceRoom, "membershipOf">(room.roomId, "membershipOf", [person])),
  };
}

/** From a call to a room, a ServerError means that its process did not answer. */
async function answerOf<Answer>(call: Promise<Answer>): Promise<Answer> {
  try {
    return await call;
  } catch (error) {
    throw error instanceof ServerError ? moving(error) : error;
  }
}

function moving(cause?: unknown): RoomMoving {
  return new RoomMoving("A room, or its process, is out of reach", { cause });
}
