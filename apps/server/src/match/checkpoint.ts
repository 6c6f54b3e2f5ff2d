import type { Millis, RaceEvent } from "@tilerace/engine";
import type { RoomSettings, Saved, SeriesView } from "@tilerace/protocol";
import type { Draw } from "./draw.ts";
import { newMember, type Member } from "./member.ts";
import type { ClockCheckpoint } from "./race-clock.ts";
import type { RaceRecord } from "../competition/record.ts";

/** All of a match that outlives its process, but for its race's log. Plain JSON data. */
export interface Checkpoint {
  settings: RoomSettings;
  series: SeriesView;
  restarts: number;
  isCalledOff: boolean;
  roster: RosterCheckpoint;
  runner?: RunnerCheckpoint;
  /** Results that the store has yet to confirm. */
  unsaved: RaceRecord[];
}

export interface RosterCheckpoint {
  members: MemberCheckpoint[];
  host?: string;
  founder?: string;
  lastId: number;
  barred: string[];
  muted: string[];
}

export interface RunnerCheckpoint {
  /** It has its own copy of each member, as a racer may have left the room. */
  draw: Omit<Draw, "members"> & { members: MemberCheckpoint[] };
  clock: ClockCheckpoint;
  saved?: Saved;
}

export type MemberCheckpoint = Omit<Member, "peer" | "roundTrip" | "allowances">;

/** What a match is brought back from. */
export interface Remains {
  checkpoint: Checkpoint;
  log: RaceEvent[];
  /** The last known reading of the old process's clock. */
  stoppedAt: Millis;
}

export function checkpointOf(member: Member): MemberCheckpoint {
  const { id, player, name, role, colour, bot, run, ready, watchingOnly, team, headStartSeconds, wins } = member;
  return { id, player, name, role, colour, bot, run, ready, watchingOnly, team, headStartSeconds, wins };
}

export function memberFrom(checkpoint: MemberCheckpoint): Member {
  const { id, player, name } = checkpoint;
  return Object.assign(newMember(id, { player, name, watch: false }), checkpoint);
}
