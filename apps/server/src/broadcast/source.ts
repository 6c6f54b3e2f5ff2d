import type { BroadcastNotes, RequestRefusal, RoomSettings } from "@tilerace/protocol";
import type { Participant } from "../participants/participant.ts";
import type { Person } from "../person.ts";
import type { Frame } from "./frame.ts";

/** The facts about a room or a tournament that its broadcast depends on. */
export interface About extends Pick<BroadcastNotes, "title" | "match" | "hasFreeSeat"> {
  settings: RoomSettings;
  /** Passes and tags are derived from it. */
  secret: string;
  /** How often it has been taken off the Watch list. Each time voids the viewers' passes. */
  unlistings: number;
  isTournament: boolean;
  /** Chat needs the operator's leave, and someone to keep order. */
  mayChat: boolean;
  racing: Person[];
}

export interface Standing {
  isInCharge: boolean;
  /** They need no pass. */
  isMember: boolean;
  isMuted: boolean;
  /** Why they may not watch. A pass gets past `locked` alone. */
  refusal?: RequestRefusal;
}

export interface Camera {
  shoot(): Frame;
  /** Is called after each change, for what would be gone by the next frame. */
  follow?(): void;
  /** Fetches what the next frame needs from other rooms. */
  refresh?(): Promise<void>;
}

/** A room or a tournament, as its broadcast sees it. */
export interface Source {
  about(): About;
  /** True while moves are being made that a viewer who comes later must see after the delay. */
  mustRecord(): boolean;
  /** Each tape has its own. */
  openCamera(): Camera;
  standingOf(person: Person | undefined): Standing;
  participantWith(member: string): Participant | undefined;
}
