import type { Game, Millis } from "@tilerace/engine";
import { classicSettings, RATED_ROOM, ROOM_CODE_LENGTH } from "@tilerace/protocol";
import { matchMaker, type IRoomCache } from "colyseus";
import type { Notification } from "../notifications.ts";
import type { LocalRooms } from "../erasure/watcher.ts";
import type { Person } from "../person.ts";
import { Queue, type TicketStore } from "../queue/queue.ts";
import type { Directory, FoundRoom } from "../room/directory.ts";
import type { RoomOptions } from "../room/state.ts";
import { adminRoomOf, type Listing } from "../room/view.ts";
import { newCode } from "../secrets.ts";
import type { FoundTournament, IsTaken, Tournaments } from "../tournament/directory.ts";
import type { TournamentOptions } from "../tournament/state.ts";
import type { TournamentListing } from "../tournament/view.ts";
import { remoteRoom, createRoom, findListing, roomMoving, type Reachability } from "./calls.ts";
import { RACE_TYPE, RaceRoom, type RoomServices } from "./race-room.ts";
import { TOURNAMENT_TYPE, TournamentRoom, type TournamentServices } from "./tournament-room.ts";

const NOTIFICATIONS = "tilerace:news";
const BROWSER_NOTIFICATIONS = "tilerace:browsers";
/** A tournament answers a command once its rooms have followed it. */
const COMMAND_TIMEOUT: Millis = 5000;
/** The answer for the next piece waits until it is published. */
const BROADCAST_TIMEOUT: Millis = 3000;

/** Registers both room types, and gives a function that notifies this process's rooms and tournaments. */
export async function defineRooms(services: RoomServices & TournamentServices): Promise<LocalRooms["notify"]> {
  matchMaker.defineRoomType(
    RACE_TYPE,
    class extends RaceRoom {
      protected readonly services = services;
    },
  );
  matchMaker.defineRoomType(
    TOURNAMENT_TYPE,
    class extends TournamentRoom {
      protected readonly services = services;
    },
  );

  function notify(
    notification: Notification,
    only = notification.type === "closed" ? notification.code : undefined,
  ): void {
    for (const code of only === undefined ? services.journal.codes : [only])
      (matchMaker.getLocalRoomById(code) as RaceRoom | TournamentRoom | undefined)?.onNotification(notification);
  }
  await matchMaker.presence.subscribe(NOTIFICATIONS, (notification: Notification) => notify(notification));
  return notify;
}

export interface DirectoryParts extends Pick<Directory, "connections" | "rooms" | "notify" | "listed" | "status"> {
  reachability: Reachability;
  tickets: TicketStore;
}

/**
 * Colyseus's `Server` is left out on purpose. It would add public routes that create rooms with any options, read
 * bodies of any size and answer every origin.
 */
export function openDirectory({ reachability, tickets, ...given }: DirectoryParts): Directory & Tournaments {
  async function ifReachable<Answer>(call: () => Promise<Answer>): Promise<Answer> {
    if (!reachability.isReachable()) throw roomMoving();
    return call();
  }

  return {
    ...given,
    queue: new Queue(tickets, (game, pair) => ifReachable(() => openQuickMatch(game, pair))),
    open: (options) => ifReachable(() => open(RACE_TYPE, options)),
    openTournament: (options, isTaken) => ifReachable(() => open(TOURNAMENT_TYPE, options, isTaken)),
    async restoreTournament(code, state) {
      if (!(await findListing(code, reachability))) await createRoom(TOURNAMENT_TYPE, code, state);
    },
    async find(code) {
      const listing = await findListing(code, reachability);
      return listing?.name === RACE_TYPE ? foundRoom(listing) : undefined;
    },
    async findTournament(code) {
      const listing = await findListing(code, reachability);
      return listing?.name === TOURNAMENT_TYPE ? foundTournament(code) : undefined;
    },
    async findBroadcast(code) {
      if (!(await findListing(code, reachability))) return undefined;
      const call = remoteRoom<RaceRoom | TournamentRoom>(code, BROADCAST_TIMEOUT);
      return (method, ...args) => call("callBroadcast", method, args) as never;
    },
    notifyAllProcesses: (notification) => void matchMaker.presence.publish(NOTIFICATIONS, notification),
    async onNotification(listener) {
      await matchMaker.presence.subscribe(NOTIFICATIONS, listener);
    },
    notifyBrowsers: (keys) => void matchMaker.presence.publish(BROWSER_NOTIFICATIONS, keys),
    async onBrowsersNotified(listener) {
      await matchMaker.presence.subscribe(BROWSER_NOTIFICATIONS, listener);
    },
    load: () => ({ rooms: matchMaker.stats.local.roomCount, connections: matchMaker.stats.local.ccu }),
    all: async () =>
      (await ifReachable(() => matchMaker.query()))
        .toSorted((a, b) => Number(a.name === RACE_TYPE) - Number(b.name === RACE_TYPE))
        .map(({ name, metadata }) =>
          name === RACE_TYPE ? adminRoomOf(metadata as Listing) : (metadata as TournamentListing).admin,
        ),
  };
}

/** Rooms and tournaments share one set of codes. */
async function open(type: string, options: RoomOptions | TournamentOptions, isTaken?: IsTaken): Promise<string> {
  let code = newCode(ROOM_CODE_LENGTH);
  while ((await isTaken?.(code)) || (await matchMaker.getRoomById(code))) code = newCode(ROOM_CODE_LENGTH);
  await createRoom(type, code, options);
  return code;
}

function openQuickMatch(game: Game, reserved: Person[]): Promise<string> {
  return open(RACE_TYPE, { kind: "quick", settings: { ...classicSettings(game), ...RATED_ROOM }, reserved });
}

function foundRoom(room: IRoomCache): FoundRoom {
  const call = remoteRoom<RaceRoom>(room.roomId);
  return {
    summary: (room.metadata as Listing).room,
    isForClass: (room.metadata as Listing).isForClass === true,
    // A process's address is for the other processes. The client connects to the site.
    reserve: (guest) =>
      matchMaker
        .reserveSeatFor({ ...room, publicAddress: undefined }, guest)
        .catch((error: unknown) => Promise.reject(roomMoving(error))),
    membershipOf: (person) => call("membershipOf", person),
    occupants: () => call("occupants"),
    quote: (line) => call("quote", line),
  };
}

function foundTournament(code: string): FoundTournament {
  const call = remoteRoom<TournamentRoom>(code);
  return {
    view: (wanted) => call("view", wanted),
    ask: (request) => remoteRoom<TournamentRoom>(code, COMMAND_TIMEOUT)("ask", request),
    contest: () => call("contest"),
    entrants: () => call("entrants"),
    occupants: () => call("occupants"),
  };
}
