import { MAX_RACERS, range, type Millis, type Strength } from "@tilerace/engine";
import { BOT_NAMES, HOST_TIMEOUT, maxRacersWith, TEAM_COUNT, type Dismissal } from "@tilerace/protocol";
import type { SeatRecord } from "../records/record.ts";
import { participantOf, RANK, updateShownName, type Roster } from "../participants/participant.ts";
import { isSamePerson, NOBODY, type Person } from "../person.ts";
import { isInContest } from "./contest.ts";
import { forfeit, handleReturn } from "./races.ts";
import {
  isInCharge,
  isInRoom,
  isRacing,
  KINDS,
  memberWith,
  racersIn,
  seatOf,
  type Member,
  type Room,
  type Step,
} from "./state.ts";

/** Past this many, a room forgets the earliest of those who have left. */
const MAX_DEPARTED = 256;

/** Someone who asks to join. */
export interface Guest {
  person: Person;
  name: string;
  avatar?: number;
  isBotAccount?: boolean;
  isPupil?: boolean;
  watch: boolean;
  /** Their page has not asked them for a name, and will if the room wants one. */
  canAskName?: boolean;
}

export function memberOf(room: Room, person: Person): Member | undefined {
  return participantOf(room.members, person);
}

export function rosterOf(room: Room): Roster<Member> {
  return {
    participants: room.members,
    nameRules: room.settings,
    teams: TEAM_COUNT,
    rankOf: ({ id }) => (id === room.maker ? RANK.owner : id === room.appointed ? RANK.appointed : RANK.guest),
    // A ghost bears the name of its player, who may be racing it.
    isShown: (member) => !member.ghost && (isInRoom(member) || isRacing(room, member)),
    nameSeedOf: ({ id }) => `${room.secret} ${id}`,
  };
}

/** Why a guest may not join. Earlier members and the founder can always rejoin, unless removed. */
export function refusalToJoin(room: Room, { person, watch, canAskName }: Guest): Dismissal | undefined {
  const known = memberOf(room, person);
  if (room.status !== "open") return room.status === "called-off" ? "no-show" : "idle";
  if (isOutsider(room, person)) return "private";
  if (known?.isRemoved || isRemovedFromTournament(room, person)) return "removed";
  if ((known && !known.isStranger) || isInvited(room, person)) return undefined;

  if (KINDS[room.kind].isPrivate) return "private";
  if (known && watch) return room.settings.listed ? undefined : "unlisted";
  // A tournament's projector watches its heats, locked or not.
  if (room.settings.locked && !(room.orders && watch)) return "locked";
  const asksName = room.kind === "friends" && room.settings.asksNames && room.settings.names !== "generated";
  return asksName && canAskName && !watch ? "name-needed" : undefined;
}

/** A class's heat is closed to all but its racers and the class. */
export function isOutsider(room: Room, person: Person | undefined): boolean {
  const members = room.orders?.classMembers;
  return members !== undefined && !(person?.id && (members.includes(person.id) || isInvited(room, person)));
}

export function isRemovedFromTournament({ orders }: Room, person: Person | undefined): boolean {
  return orders?.removed?.some((each) => isSamePerson(person, each)) ?? false;
}

export function join(step: Step, { person, name, avatar, isBotAccount, isPupil, watch }: Guest): void {
  const { room } = step;
  const known = memberOf(room, person);
  const member = known ?? addMember(room, { name, isStranger: room.settings.listed && !isInvited(room, person) });
  member.person = { id: person.id ?? member.person?.id, key: person.key };
  if (isBotAccount) member.isBotAccount = true;
  if (isPupil) member.isPupil = true;
  if (avatar && (!watch || !known)) member.avatar = avatar;
  if (isSamePerson(room.founder, person)) room.maker ??= member.id;
  if (watch) {
    if (!isInRoom(member)) updateShownName(rosterOf(room), member);
    member.screens++;
    return;
  }

  const isArriving = member.presence === "gone";
  Object.assign(member, { presence: "connected", isStranger: false, isExpected: undefined });
  handleReturn(step, member);
  if (!isArriving) return;

  room.activeAt = step.now;
  if (member.muted) updateShownName(rosterOf(room), member);
  else rename(step, member, name);
  const { hasHost, hasRematches } = KINDS[room.kind];
  const isWelcome = hasHost
    ? !member.prefersWatching && !isKeptOut(room, member)
    : (!room.race || hasRematches) && isInvited(room, person);
  if (!isWelcome || !hasFreeSeat(room)) return;
  const { team } = member;
  seat(room, member);
  // A series between teams keeps its score by team, and there is no host to put the sides right.
  if (hasRematches && room.race) member.team = team;
}

/** The member's playing tab has disconnected. Their seat is kept for a while. */
export function markAway({ room, now }: Step, member: Member): void {
  Object.assign(member, { presence: "away", awaySince: now });
  room.leftAt = now;
}

/** The member gives up their seat and forfeits any race. Their watching tabs stay connected. */
export function depart(step: Step, member: Member): void {
  const { room, now } = step;
  if (member.role === "racer") member.seatRight = "keeps";
  Object.assign(member, { presence: "gone", role: "spectator", ready: false, headStartSeconds: 0 });
  if (room.appointed === member.id) room.appointed = undefined;
  room.leftAt = now;
  forfeit(step, member);
}

export function dismiss(step: Step, member: Member, reason: Dismissal): void {
  if (!isInRoom(member)) return;
  step.effects.push({ type: "dismiss", member: member.id, reason });
  member.screens = 0;
  depart(step, member);
}

/** Also stores the name, except for a spectator who has no player record: watching does not create one. */
export function rename({ room, effects }: Step, member: Member, name: string): void {
  const { person, presence } = member;
  updateShownName(rosterOf(room), member, name);
  if (person && (person.id || presence !== "gone"))
    effects.push({ type: "write", write: { type: "name", person, name } });
}

/** Takes a deleted player's name and identity out of everything that the room holds. */
export function erasePlayer(room: Room, person: Person): void {
  const isTheirs = (id?: string): boolean => id !== undefined && id === person.id;
  const blank = (record: SeatRecord): SeatRecord => {
    if (isTheirs(record.ghostOf)) return { ...record, name: "", ghostOf: undefined };
    return isSamePerson(record.person, person) ? { ...record, name: "", person: NOBODY } : record;
  };

  for (const member of room.members) {
    if (member.ghost && isTheirs(room.ghost?.player)) member.name = "";
  }
  if (room.orders) {
    const racers = room.orders.racers.map((racer, index) =>
      isSamePerson(room.reserved![index], person) ? { name: "", muted: false, isRemoved: racer.isRemoved } : racer,
    );
    room.orders = { ...room.orders, racers };
  }
  if (room.ghost && isTheirs(room.ghost.player)) room.ghost = { ...room.ghost, name: "", player: undefined };
  if (isSamePerson(room.founder, person))
    Object.assign(room, { founder: NOBODY, settings: { ...room.settings, title: "" } });
  room.reserved &&= room.reserved.map((each) => (isSamePerson(each, person) ? NOBODY : each));
  room.unsaved = room.unsaved.map(({ seats, delay, match, ...record }) => ({
    ...record,
    seats: seats.map(blank),
    match: match && isSamePerson(match.title?.owner, person) ? { ...match, title: undefined } : match,
    delay: delay && { ...delay, hosts: delay.hosts.filter((host) => !isSamePerson(host, person)) },
  }));
  if (!room.race) return;

  const { card, saved } = room.race;
  const seats = room.race.seats.map(blank);
  const entrants = card.entrants.map((entrant, index) => {
    const { name } = seats[index]!;
    return { ...entrant, name, avatar: name ? entrant.avatar : undefined };
  });
  Object.assign(room.race, { seats, card: { ...card, entrants } });
  if (!saved) return;
  const savedSeats = saved.seats.map((each) => (isTheirs(each.player) ? { ...each, player: undefined } : each));
  room.race.saved = { ...saved, seats: savedSeats };
}

/** Whether anything in the room is this person's. */
export function involvesPerson(room: Room, person: Person): boolean {
  const isGhost = person.id !== undefined && room.ghost?.player === person.id;
  return isGhost || isInvited(room, person) || memberOf(room, person) !== undefined;
}

export function addMember(room: Room, fields: Partial<Member>): Member {
  const departed = room.members.filter((each) => mayBeForgotten(room, each));
  if (departed.length >= MAX_DEPARTED) room.members = room.members.filter((each) => each !== departed[0]);

  const member: Member = {
    id: String(++room.lastId),
    name: "",
    person: undefined,
    role: "spectator",
    colour: 0,
    bot: "",
    ghost: false,
    ready: false,
    muted: false,
    team: 0,
    headStartSeconds: 0,
    wins: 0,
    presence: "gone",
    awaySince: 0,
    screens: 0,
    isStranger: false,
    isRemoved: false,
    ...fields,
  };
  room.members.push(member);
  return member;
}

export function addBot(room: Room, strength: Strength): void {
  const taken = new Set(room.members.filter(isInRoom).map((member) => member.name));
  const names = range(MAX_RACERS / BOT_NAMES.length + 1).flatMap((round) =>
    BOT_NAMES.map((name) => (round === 0 ? name : `${name} ${round + 1}`)),
  );
  const name = names.find((each) => !taken.has(each)) ?? BOT_NAMES[0];
  seat(room, addMember(room, { name, bot: strength, ready: true, presence: "connected" }));
}

/** Whether only the host can give this member a seat. */
export function isKeptOut(room: Room, member: Member): boolean {
  if (member.role === "racer" || member.id === room.maker || isInCharge(room, member)) return false;
  return member.seatRight === "lost" || (room.settings.seats === "closed" && member.seatRight !== "keeps");
}

export function isOpenToRacers(room: Room): boolean {
  return KINDS[room.kind].hasHost && !room.settings.locked && room.settings.seats === "open" && hasFreeSeat(room);
}

export function hasFreeSeat(room: Room): boolean {
  const { reserved, ghost, settings } = room;
  return racersIn(room).length < (reserved ? reserved.length + Number(!!ghost) : maxRacersWith(settings));
}

/** Gives a free colour, their old one if it can be, and a place in the smaller of the first two teams. */
export function seat(room: Room, member: Member): void {
  const others = racersIn(room);
  const sizeOf = (team: number): number => others.filter((other) => other.team === team).length;
  const isFree = (colour: number): boolean => others.every((other) => other.colour !== colour);
  member.colour = [member.colour, ...range(MAX_RACERS)].find(isFree) ?? 0;
  member.team = sizeOf(1) < sizeOf(0) ? 1 : 0;
  member.role = "racer";
  member.seatRight = undefined;
}

/**
 * The first present of: the appointed host, the maker, a co-host, the stand-in, the earliest member. A host who
 * disconnects keeps the role for `HOST_TIMEOUT`, and a new room waits as long for its founder.
 */
export function hostOf(room: Room, now: Millis): Member | undefined {
  if (!KINDS[room.kind].hasHost || (!room.maker && !room.host && now < HOST_TIMEOUT)) return undefined;

  const isHere = ({ id, person, presence, awaySince }: Member): boolean =>
    presence === "away" ? id === room.host && now < awaySince + HOST_TIMEOUT : presence === "connected" && !!person;
  const named = (...ids: (string | undefined)[]): Member[] => ids.flatMap((id) => memberWith(room, id) ?? []);
  const rightful = [...named(room.appointed, room.maker), ...room.members.filter((member) => member.coHost)];
  // A stand-in could end the delay, or unseat the racers of a match that is on air.
  if (!room.settings.standIns || room.settings.delay > 0) return rightful.find(isHere) ?? rightful[0];
  return [...rightful, ...named(room.host)].find(isHere) ?? room.members.find(isHere);
}

function isInvited({ founder, reserved = [] }: Room, person: Person): boolean {
  return [founder, ...reserved].some((each) => isSamePerson(each, person));
}

function mayBeForgotten(room: Room, member: Member): boolean {
  const { id, person, isRemoved, muted, coHost, givenName } = member;
  // A bot cannot come back, and a heat's visitors are all muted.
  const isMarked =
    (person && isRemoved) ||
    (muted && !room.orders) ||
    coHost ||
    member.seatRight === "lost" ||
    givenName !== undefined ||
    id === room.maker;
  return !isInRoom(member) && !isMarked && seatOf(room, id) === undefined && !isInContest(room, id);
}
