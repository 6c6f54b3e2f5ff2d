import type { DrawnHand, Millis, Run, Strength } from "@tilerace/engine";
import {
  CHALLENGER_TIMEOUT,
  RIVAL_TIMEOUT,
  type Dismissal,
  type MemberView,
  type PartyView,
  type Phase,
  type RoomKind,
  type RoomSettings,
  type Saved,
  type Stakes,
} from "@tilerace/protocol";
import type { RaceRecord } from "../records/record.ts";
import type { Write } from "../journal/writes.ts";
import type { Participant } from "../participants/participant.ts";
import type { Person } from "../person.ts";
import type { Deal, RacePlan } from "../race/deal.ts";
import type { Drops } from "../race/drop-detector.ts";
import type { GhostRun } from "../race/ghost.ts";
import type { RoomContest } from "./contest.ts";

/** The rules that differ between kinds of room. */
export interface KindRules {
  /** A room without a host has fixed settings, and its first race starts when its reserved players are there. */
  hasHost: boolean;
  /** With no host: it has another race whenever its reserved players are all ready. */
  hasRematches?: boolean;
  /** Nobody else comes in, even to watch. */
  isPrivate: boolean;
  /** The countdown is called off if its one racer goes, and begins again on their return. */
  waitsForRacer: boolean;
  /** Its race starts when its tournament says, with all its racers, there or not. */
  waitsForOrder?: boolean;
  /** The room is called off if no race has begun by then. */
  startTimeout: Millis;
}

export const KINDS: Record<RoomKind, KindRules> = {
  friends: { hasHost: true, isPrivate: false, waitsForRacer: false, startTimeout: Infinity },
  quick: { hasHost: false, hasRematches: true, isPrivate: false, waitsForRacer: false, startTimeout: RIVAL_TIMEOUT },
  duel: {
    hasHost: false,
    hasRematches: true,
    isPrivate: false,
    waitsForRacer: false,
    startTimeout: CHALLENGER_TIMEOUT,
  },
  daily: { hasHost: false, isPrivate: true, waitsForRacer: true, startTimeout: Infinity },
  ghost: { hasHost: false, hasRematches: true, isPrivate: false, waitsForRacer: true, startTimeout: Infinity },
  heat: { hasHost: false, isPrivate: false, waitsForRacer: false, waitsForOrder: true, startTimeout: Infinity },
  homework: { hasHost: false, isPrivate: true, waitsForRacer: true, startTimeout: Infinity },
};

/** The state that a tournament wants a heat's room to be in. It is sent whole each time, so none can be lost. */
export interface HeatOrders {
  /** Its tournament's id, a space, and its number there. */
  heat: string;
  go: boolean;
  isPaused: boolean;
  /** The race is to end now, with its result as it stands. */
  isCutShort: boolean;
  extra: Millis;
  /** Replaces the usual grace period, unless everyone may finish. */
  grace?: Millis;
  /** The first finish in any heat of the round. */
  firstFinishAt?: Millis;
  /** The settings that can change during a race. */
  settings: Partial<RoomSettings>;
  /** In the order of `reserved`. */
  racers: Pick<Participant, "name" | "ownName" | "avatar" | "muted" | "isRemoved">[];
  /** Everyone who has been removed from the tournament. They may not even watch. */
  removed?: Person[];
  /** In a class's tournament: the players who may come in besides its racers. */
  classMembers?: string[];
  /** With a delay: who is in charge of the tournament, and not racing. */
  overseers?: Person[];
  /** The tournament is on Watch, though its rooms are not. */
  isListed?: true;
}

/** What a room is opened with. Written by the server alone, as plain JSON data that can cross to another process. */
export interface RoomOptions {
  kind: RoomKind;
  settings: RoomSettings;
  /** Whoever asked for the room. */
  founder?: Person;
  /** In a room with no host, those who have its seats. */
  reserved?: Person[];
  /** A challenge's room may be rated. A quick match always is. */
  isRated?: boolean;
  /** A fixed board. Without it, each race's board is dealt from the settings. */
  deal?: Deal;
  /** While the board has a deck, the next race's pairs. The deck itself is too large to keep here. */
  nextHand?: DrawnHand;
  ghost?: GhostRun;
  bot?: Strength;
  /** In a tournament's room. */
  orders?: HeatOrders;
  stakes?: Stakes;
}

/** What the operator has set for every room. */
export interface Policy {
  chat: boolean;
  publicRooms: boolean;
  countdown: Millis;
  /** How long a room waits for its people after an outage. */
  resume: Millis;
}

/** A room, as plain JSON data. This is also its checkpoint. Its times are on the room's own clock, which starts at 0. */
export interface Room extends Omit<RoomOptions, "bot"> {
  status: "open" | "called-off" | "closed";
  policy: Policy;
  /** Seeds and race ids are derived from it, so that `apply` is deterministic. */
  secret: string;
  secretsDrawn: number;
  /** How many times the room has come back from the journal. */
  restarts: number;
  /** How often it has been taken off the Watch list. */
  unlistings?: number;

  /** Members who have left stay listed, to keep their wins and any removal. */
  members: Member[];
  lastId: number;
  /** The founder's member, once they have arrived. */
  maker?: string;
  /** The member whom the maker has made host. */
  appointed?: string;
  /** Whoever hosts now, who may be a stand-in. */
  host?: string;

  /** The contest of the latest race. A room with no host has one only for a series or a Party. */
  contest?: RoomContest;
  party?: Party;
  /** The pairs that its races have had since they last got through their deck. */
  dealt?: string[];
  /** Its tournament has the result, and needs the room no more. */
  isReleased?: boolean;
  /** The race that is on, or else the last one. */
  race?: RoomRace;
  /** Results that the store has yet to confirm. */
  unsaved: RaceRecord[];

  /** When someone last raced, spoke or changed anything. An open tab alone does not keep a room. */
  activeAt: Millis;
  /** When someone last dropped out or left. */
  leftAt: Millis;
  /** After a restart, no race starts before this time unless every racer has reconnected. */
  regatherUntil: Millis;
}

/** The next race of a Party, and the break before it. Its points are the contest's. */
export interface Party extends Pick<PartyView, "twist" | "secondsLeft"> {
  /** When `secondsLeft` next falls. */
  ticksAt: Millis;
}

/** A person, a bot or a ghost. One person is one member, on any number of tabs and devices. */
export interface Member
  extends
    Participant,
    Omit<MemberView, "connected" | "watchingOnly" | "keptOut" | "avatar" | "coHost" | "alias" | "isBotAccount"> {
  team: number;
  isBotAccount?: boolean;
  /** Has given up their seat, and is not seated again on a return. */
  prefersWatching?: boolean;
  /** A racer who drops out `keeps` a right to a seat when the seats close. One whom the host moved out has `lost` it. */
  seatRight?: "keeps" | "lost";
  /** A tournament has given them a seat, and they have yet to come. */
  isExpected?: boolean;
  /** The state of their playing tab. An `away` member's seat is kept for a while. */
  presence: "connected" | "away" | "gone";
  awaySince: Millis;
  /** How many of their tabs only watch, as a projector does. */
  screens: number;
  /** Has only ever watched, and came while the room was listed. */
  isStranger: boolean;
}

/** A race's clock runs from `zero`, or stands at a time until its countdown is over. */
export type RaceClock = { zero: Millis } | { standsAt: Millis; startsAt: Millis };

/** What the room knows of its race. The boards and the log are the race runner's, so a move changes nothing here. */
export interface RoomRace extends RacePlan {
  clock: RaceClock;
  /** The seats that start up to this time have been given their boards. It is -1 until the first has. */
  signalled: Millis;
  /** Set while the clock stands because the server was away. `awaited` are the seats that have not come back. */
  outage?: { since: Millis; awaited: number[] };
  /** The racers whose own connections are down. It is kept here so that their missed moves outlive a restart. */
  drops?: Drops;
  /** The clock stands until whoever is in charge lets it go on. */
  isPaused?: boolean;
  /** The host has ended the race early, and its result counts. */
  isCutShort?: boolean;
  /** The time that the host has added. */
  extra?: Millis;
  /** How many outages it has been through. */
  restarts: number;
  /** The seats whose members have left, in the order of their going. */
  leavers: number[];
  /** False if the race would be nobody's win or loss: none of its people came back, or it had none and was abandoned. */
  isAttended: boolean;
  isOver: boolean;
  /** Set when a homework board ends: whether its racer was away then, and their answers if it is on a deck. */
  homework?: { isInterrupted: boolean; answers?: Run["answers"] };
  saved?: Saved;
}

/** A side effect of an input. The runner performs them in order. */
export type Effect =
  /** Closes all of a member's sockets. */
  | { type: "dismiss"; member: string; reason: Dismissal }
  /** The room has a new race, or has none any more. */
  | { type: "race-changed" }
  /** The next hand must be drawn anew, from the deck as it is now. */
  | { type: "read-deck" }
  /** The race is gone, with no result. */
  | { type: "announce-stop"; race: string }
  /** The race's clock has stopped at this time, for an outage or a pause. */
  | { type: "hold"; since: Millis }
  /** The countdown has changed, and must be sent again. */
  | { type: "count-down" }
  /** The race's clock has started, or has reached a later seat's start. */
  | { type: "signal" }
  | { type: "forfeit"; seat: number }
  | { type: "abandon" }
  | { type: "announce-result" }
  | { type: "announce-saved"; race: string; saved: Saved }
  | { type: "write"; write: Write }
  /** Write the room now, without waiting for the journal's next tick. */
  | { type: "flush-soon" }
  | { type: "close" };

/** One input's work in progress. `room` is a copy, down to its members and its race, and the rules change it in place. */
export interface Step {
  room: Room;
  now: Millis;
  effects: Effect[];
}

export function tournamentIdOf({ heat }: HeatOrders): string {
  return heat.split(" ")[0]!;
}

export function isRated({ kind, isRated: wasAgreed }: Room): boolean {
  return kind === "quick" || wasAgreed === true;
}

export function phaseOf({ race }: Room): Phase {
  if (!race || race.isOver) return "waiting";
  return "zero" in race.clock ? "racing" : "countdown";
}

/** A timer can fire a millisecond early, so a running clock never reads less than its latest signal. */
export function raceTime({ clock, signalled }: RoomRace, now: Millis): Millis {
  return "zero" in clock ? Math.max(now - clock.zero, signalled) : clock.standsAt;
}

/** In the race that is on, or else the last one. */
export function seatOf({ race }: Room, member: string): number | undefined {
  const seat = race?.card.entrants.findIndex((entrant) => entrant.member === member) ?? -1;
  return seat < 0 ? undefined : seat;
}

export function isRacing(room: Room, member: Member): boolean {
  return phaseOf(room) !== "waiting" && seatOf(room, member.id) !== undefined;
}

/** Nobody loses their seat by being away in a pause. */
export function isPaused({ race, orders }: Room): boolean {
  return race ? !race.isOver && race.isPaused === true : orders?.isPaused === true;
}

export function isInCharge(room: Room, member: Member): boolean {
  return member.id === room.host || member.coHost === true;
}

/** A stand-in is in charge only by chance, and so gets no way round a delay. */
export function isTrusted({ maker, appointed }: Room, { id, coHost }: Member): boolean {
  return id === maker || id === appointed || coHost === true;
}

export function memberWith(room: Room, id: string | undefined): Member | undefined {
  return room.members.find((member) => member.id === id);
}

export function isInRoom({ presence, screens }: Member): boolean {
  return presence !== "gone" || screens > 0;
}

export function isConnected({ presence, screens }: Member): boolean {
  return presence === "connected" || screens > 0;
}

export function racersIn(room: Room): Member[] {
  return room.members.filter((member) => member.role === "racer");
}
