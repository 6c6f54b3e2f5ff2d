import type { Seat, Seconds, Strength } from "@tilerace/engine";
import type { ContestView } from "./contest.ts";
import type { PartyView } from "./party.ts";
import type { RoomSettings } from "./settings.ts";

export const PHASES = ["waiting", "countdown", "racing"] as const;

export type Phase = (typeof PHASES)[number];

/** Only a room of friends has a host. In the others, the first race starts by itself. A `duel` comes from a challenge. */
export const ROOM_KINDS = ["friends", "quick", "duel", "daily", "ghost", "heat", "homework"] as const;

export type RoomKind = (typeof ROOM_KINDS)[number];

export type Role = "racer" | "spectator";

/** A ninth bot is "Pip 2". A page may show each name in its own language. */
export const BOT_NAMES = ["Pip", "Mochi", "Bolt", "Tofu", "Pixel", "Bao", "Widget", "Yuzu"] as const;

export interface MemberView {
  id: string;
  name: string;
  role: Role;
  /** An index into the page's colours. No two racers share one. */
  colour: number;
  /** A face of Link's animal set, or 0 for someone who has picked none. */
  avatar: number;
  /** Empty for a person. */
  bot: Strength | "";
  /** A program that has declared itself. It joins as a person does. */
  isBotAccount: boolean;
  /** A recorded run, in the name of whoever made it. */
  ghost: boolean;
  connected: boolean;
  ready: boolean;
  muted: boolean;
  /** Has the host's controls. */
  coHost: boolean;
  /** The name is not the one that they typed: theirs was taken, the room or the host gave them this one, or they are a pupil. */
  alias: boolean;
  /** Joined through the spectators' link, and so cannot be seated or made host. */
  watchingOnly: boolean;
  /** The seats are closed to them, or the host has moved them to the audience. */
  keptOut: boolean;
  team: number;
  headStartSeconds: Seconds;
  /** Races won in this room. */
  wins: number;
}

/** A side is a member's id or, with teams, `teamSide(team)`. */
export interface SeriesView {
  wins: Record<string, number>;
  champion?: string;
}

/** What everyone in a room knows about it. Colyseus's state sync carries this. */
export interface RoomView {
  kind: RoomKind;
  phase: Phase;
  settings: RoomSettings;
  /** The current host, who may be standing in for the maker. */
  host: string;
  /** Whoever opened the room. Nobody can remove or mute them. */
  maker: string;
  /** Every racer, and the first spectators. */
  members: MemberView[];
  /** Members who left with wins, points or a seat in the latest race. They get their wins back if they return. */
  departed: MemberView[];
  /** The members who watch, and the broadcast's viewers. */
  spectators: number;
  contest?: ContestView;
  series: SeriesView;
  party?: PartyView;
}

/** A room's view as it is synced: members by id, and the small nested parts as JSON. */
export interface SyncedRoom extends Omit<
  RoomView,
  "members" | "departed" | "settings" | "contest" | "series" | "party"
> {
  members: Record<string, MemberView>;
  departed: string;
  /** Empty before the room's first race. */
  contest: string;
  /** Empty in a room with no Party. */
  party: string;
  settings: string;
  series: string;
}

/** The member id for a watch-only tab of someone who also races. It matches no seat in a race. */
export function watcherId(member: string): string {
  return `${member}-watching`;
}

export function teamSide(team: number): string {
  return `team-${team}`;
}

/** The seats that these members would race in. The longest head start begins at 0. */
export function seatsFor(members: readonly Pick<MemberView, "team" | "headStartSeconds">[]): Seat[] {
  const longest = Math.max(...members.map((member) => member.headStartSeconds));
  return members.map(({ team, headStartSeconds }) => ({ team, startsAt: (longest - headStartSeconds) * 1000 }));
}

/** Includes those who have left, as their names, wins and points are still shown. */
export function everyoneIn({ members, departed }: Pick<RoomView, "members" | "departed">): MemberView[] {
  return [...members, ...departed];
}
