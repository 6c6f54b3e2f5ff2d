import { MAX_RACERS } from "@tilerace/engine";
import type { AdminRoom, LiveRoom, MemberView, Occupant, RoomView } from "@tilerace/protocol";
import type { Person } from "../person.ts";
import { contestViewsOf } from "./contest-view.ts";
import { isKeptOut, isOpenToRacers, isOutsider, memberOf } from "./members.ts";
import {
  isConnected,
  isInCharge,
  isInRoom,
  KINDS,
  phaseOf,
  racersIn,
  seatOf,
  type Member,
  type Room,
} from "./state.ts";

/** The rest are only counted, so a crowd costs the racers nothing. */
const MAX_WATCHERS_NAMED = 24;
const MAX_DEPARTED_NAMED = 2 * MAX_RACERS;

/** What any process can learn about a room. It never holds a seed or a board. */
export interface Listing {
  isOnWatchList: boolean;
  /** Only its class may see `room`. */
  isForClass?: true;
  room: LiveRoom;
}

/** One person's rights in a room. */
export interface Membership {
  /** They have been in, and may come back. */
  isMember: boolean;
  isHost: boolean;
  /** The room is a class's, and they are not in that. */
  isOutsider: boolean;
  isListed: boolean;
}

/** Someone in a room or a tournament. `id` is what they are known by there. */
export interface OccupantRecord extends Omit<Occupant, "target"> {
  id: string;
  person: Person;
  /** The name that they typed, if the room shows another. */
  typedName?: string;
}

/** What everyone in the room is told. */
export function viewOf(room: Room, viewers = 0): RoomView {
  const { kind, settings, host = "", maker = "" } = room;
  const scores = contestViewsOf(room);
  let watchers = 0;
  const named = room.members.filter(
    ({ presence, screens }) => presence !== "gone" || (screens > 0 && watchers++ < MAX_WATCHERS_NAMED),
  );
  const hasLeftMark = ({ id, wins }: Member): boolean =>
    wins > 0 || !!scores.party?.points[id] || seatOf(room, id) !== undefined;
  const departed = room.members.filter((member) => !isInRoom(member) && !member.isRemoved && hasLeftMark(member));
  return {
    kind,
    phase: phaseOf(room),
    settings,
    ...scores,
    host,
    maker: KINDS[kind].hasHost ? maker : "",
    members: named.map((member) => memberViewOf(room, member)),
    departed: departed.slice(-MAX_DEPARTED_NAMED).map((member) => memberViewOf(room, member)),
    spectators: spectatorsIn(room) + viewers,
  };
}

export function listingOf(room: Room, code: string, viewers = 0): Listing {
  const { game, rules, board, listed, locked, title } = room.settings;
  const racers = racersIn(room);
  const phase = phaseOf(room);
  const isOver = !KINDS[room.kind].hasHost && phase === "waiting";
  const hasRacers = racers.some((racer) => racer.presence === "connected" && !racer.bot);
  return {
    isOnWatchList: listed && !locked && !isOver && hasRacers,
    ...(room.orders?.classMembers && { isForClass: true }),
    room: {
      code,
      kind: room.kind,
      game,
      mode: rules.mode,
      size: { width: board.width, height: board.height },
      phase,
      racers: racers.map((racer) => racer.name),
      spectators: spectatorsIn(room) + viewers,
      ...(title && { title }),
      ...(isOpenToRacers(room) && { hasFreeSeat: true }),
    },
  };
}

export function adminRoomOf({ isOnWatchList, room: { code, kind, game, phase, racers, title } }: Listing): AdminRoom {
  return { code, kind, game, phase, isListed: isOnWatchList, names: title ? [title, ...racers] : racers };
}

export function membershipOf(room: Room, person: Person): Membership {
  const member = memberOf(room, person);
  return {
    isMember: member !== undefined && !member.isRemoved,
    isHost: member !== undefined && isInCharge(room, member),
    isOutsider: isOutsider(room, person),
    isListed: room.settings.listed,
  };
}

/** Everyone who is in it, for the operator. */
export function occupantsOf(room: Room): OccupantRecord[] {
  return room.members.flatMap((member) => {
    const { id, person, name, role } = member;
    if (!person || !isInRoom(member)) return [];
    const title = id === room.host ? "host" : member.coHost ? "co-host" : role;
    return [{ id, person, name, typedName: member.ownName, role: title, isConnected: isConnected(member) }];
  });
}

function spectatorsIn(room: Room): number {
  return room.members.filter((member) => member.role === "spectator" && isConnected(member)).length;
}

function memberViewOf(room: Room, member: Member): MemberView {
  const { id, name, role, colour, avatar = 0, bot, ghost, ready, muted, team, headStartSeconds, wins } = member;
  const copied = { id, name, role, colour, avatar, bot, ghost, ready, muted, team, headStartSeconds, wins };
  const watchingOnly = member.presence === "gone" && member.screens > 0;
  const connected = member.presence === "connected" || watchingOnly;
  const alias = member.isPupil === true || (member.ownName ?? member.givenName) !== undefined;
  return {
    ...copied,
    connected,
    watchingOnly,
    alias,
    isBotAccount: member.isBotAccount === true,
    keptOut: isKeptOut(room, member),
    coHost: member.coHost === true,
  };
}
