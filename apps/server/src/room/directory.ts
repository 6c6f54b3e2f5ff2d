import type { Game } from "@tilerace/engine";
import type { AdminRoom, LiveRoom, QueueReply } from "@tilerace/protocol";
import type { Connections } from "../limits/connections.ts";
import type { News } from "../news.ts";
import type { Person } from "../person.ts";
import type { Ticket } from "../queue/queue.ts";
import type { Guest } from "./members.ts";
import type { RoomOptions } from "./state.ts";
import type { Membership, Presence } from "./view.ts";

/** Opens and finds rooms, on any process. A call throws RoomMoving while a room, or its process, is out of reach. */
export interface Directory {
  /** Gives the new room's code. */
  open(options: RoomOptions): Promise<string>;
  find(code: string): Promise<FoundRoom | undefined>;
  /** Those of these codes whose rooms are open. */
  stillOpen(codes: string[]): Promise<Set<string>>;
  listed(): Promise<LiveRoom[]>;
  /** Every room and tournament, for the operator. */
  all(): Promise<AdminRoom[]>;
  /** Tells the rooms and tournaments of every process. */
  announce(news: News): void;
  /** Tells those of this process alone. */
  tell(news: News): void;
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
  membershipOf(person: Person): Promise<Membership>;
  occupants(): Promise<Presence[]>;
  quote(line: number): Promise<Quote | undefined>;
}

/** A line of chat, and who wrote it. */
export interface Quote {
  person: Person;
  name: string;
  text: string;
}

export class RoomMoving extends Error {}
