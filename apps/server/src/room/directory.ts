import type { AdminRoom, LiveRoom } from "@tilerace/protocol";
import type { Broadcaster } from "../broadcast/broadcaster.ts";
import type { SocketLimiter } from "../limits/socket-limiter.ts";
import type { RoomLimiter } from "../limits/room-limiter.ts";
import type { Notification } from "../notifications.ts";
import type { Person } from "../person.ts";
import type { Queue } from "../queue/queue.ts";
import type { Guest } from "./members.ts";
import type { RoomOptions } from "./state.ts";
import type { Membership, OccupantRecord } from "./view.ts";

/** Opens and finds rooms, on any process. A call throws RoomMoving while a room, or its process, is out of reach. */
export interface Directory {
  /** Gives the new room's code. */
  open(options: RoomOptions): Promise<string>;
  find(code: string): Promise<FoundRoom | undefined>;
  /** Of a room or a tournament. */
  findBroadcast(code: string): Promise<FoundBroadcast | undefined>;
  /** The best rooms and tournaments for the Watch page. Those of other processes may be two seconds old. */
  listed(): Promise<LiveRoom[]>;
  /** Every room and tournament, for the operator. */
  all(): Promise<AdminRoom[]>;
  /** Tells the rooms and tournaments of every process. */
  notifyAllProcesses(notification: Notification): void;
  /** Listens to what `notifyAllProcesses` sends, from any process. */
  onNotification(listener: (notification: Notification) => void): Promise<void>;
  /** Tells those of this process alone. */
  notify(notification: Notification): void;
  /** Tells the lobby of every process that something has changed for the browsers with these keys. */
  notifyBrowsers(keys: string[]): void;
  onBrowsersNotified(listener: (keys: string[]) => void): Promise<void>;
  /** What this process holds. */
  load(): { rooms: number; connections: number };
  status(): ProcessStatus;
  queue: Pick<Queue, "poll" | "leave" | "sizes">;
  connections: SocketLimiter;
  rooms: RoomLimiter;
}

/** This process's state in its cluster. */
export interface ProcessStatus {
  id: string;
  /** It is being drained, or is cut off from what the others can reach. The proxy should send it nothing new. */
  isOutOfRotation: boolean;
  canReachOthers: boolean;
}

export interface FoundRoom {
  summary: LiveRoom;
  isForClass: boolean;
  /** Gives what a client needs to open its socket. */
  reserve(guest: Guest): Promise<{ sessionId: string }>;
  membershipOf(person: Person): Promise<Membership>;
  occupants(): Promise<OccupantRecord[]>;
  quote(line: number): Promise<Quote | undefined>;
}

export type BroadcastCall = "tuneIn" | "read" | "count" | "say" | "control" | "quote";

/** Calls a method of a broadcast. */
export type FoundBroadcast = <Name extends BroadcastCall>(
  method: Name,
  ...args: Parameters<Broadcaster[Name]>
) => Promise<Awaited<ReturnType<Broadcaster[Name]>>>;

/** A line of chat, and who wrote it. */
export interface Quote {
  person: Person;
  name: string;
  text: string;
}

export class RoomMoving extends Error {}
