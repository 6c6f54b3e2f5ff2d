import type { Game } from "@tilerace/engine";
import type { LiveRoom, QueueReply } from "@tilerace/protocol";
import type { Connections } from "../limits/connections.ts";
import type { Ticket } from "../queue/queue.ts";
import type { RoomOptions } from "../rooms/race-room.ts";

/** Opens and finds rooms, on any process. A call throws RoomMoving while a room, or its process, is out of reach. */
export interface Directory {
  /** Gives the new room's code. */
  open(options: Omit<RoomOptions, "code">): Promise<string>;
  find(code: string): Promise<FoundRoom | undefined>;
  /** Those of these codes whose rooms are open. */
  stillOpen(codes: string[]): Promise<Set<string>>;
  listed(): Promise<LiveRoom[]>;
  /** What this process holds. */
  load(): { rooms: number; connections: number };
  queue: {
    ask(ticket: Ticket): Promise<QueueReply>;
    leave(key: string, game: Game): Promise<void>;
  };
  connections: Connections;
}

export interface FoundRoom {
  summary: LiveRoom;
  /** Gives what a client needs to open its socket. */
  reserve(guest: Guest): Promise<{ sessionId: string }>;
  membershipOf(player: string): Promise<Membership>;
}

/** Someone who asks for a seat. `player` is the hash of their token, and the same whatever the socket. */
export interface Guest {
  player: string;
  name: string;
  watch: boolean;
}

/** How one person stands in a room. */
export interface Membership {
  isMember: boolean;
  isHost: boolean;
  isListed: boolean;
}

export class RoomMoving extends Error {}
