import { refuse, type Deck, type Millis, type Race, type RaceEvent, type Refusal } from "@tilerace/engine";
import {
  HOST_TIMEOUT,
  IDLE_ROOM_TIMEOUT,
  SEAT_TIMEOUT,
  withDefaults,
  type Dismissal,
  type MessageRefusal,
  type RoomSettings,
  type Saved,
} from "@tilerace/protocol";
import type { PlayerNotification } from "../notifications.ts";
import { isNobody } from "../person.ts";
import type { Drops } from "../race/drop-detector.ts";
import { handleCommand, type Command } from "./commands.ts";
import { closeOutdatedContest, reportEntrants } from "./contest.ts";
import { close, dismissEveryone } from "./controls.ts";
import { handlePlayerNotification, revokeFormerCoHosts, takeDown } from "./moderation.ts";
import { drawNextHand } from "./decks.ts";
import { reserveHeatSeats, syncEntrants, applyOrders } from "./heat.ts";
import * as members from "./members.ts";
import { nextTickOf, planParty, tickBreak } from "./party.ts";
import * as races from "./races.ts";
import {
  isConnected,
  isInRoom,
  isPaused,
  isRacing,
  KINDS,
  memberWith,
  phaseOf,
  racersIn,
  seatOf,
  type Effect,
  type Member,
  type HeatOrders,
  type Policy,
  type Room,
  type RoomOptions,
  type Step,
} from "./state.ts";

/** An empty room stays open this long, because its invitation may not have been opened yet. */
export const EMPTY_ROOM_TIMEOUT: Millis = 10 * 60_000;
/** A single-race room stays open this long after its race, to allow a reload. */
const FINISHED_ROOM_TIMEOUT: Millis = 30_000;
/** Both racers may be looking at the replay, and come back for a rematch. */
export const REMATCH_TIMEOUT: Millis = 3 * 60_000;
/** A page shows its heat's results for less than this, and then goes back to its tournament. */
export const COUNTED_HEAT_TIMEOUT: Millis = 8000;
/** With no person connected, bots race on for this long, to allow a reload. */
export const UNWATCHED_RACE_TIMEOUT: Millis = 10_000;

/** Every input to a room. Moves are not among them: they go straight to the race's runner. */
export type RoomInput =
  | { type: "tick" }
  | { type: "join"; guest: members.Guest }
  | { type: "leave"; member: string; isWatching: boolean; onPurpose: boolean }
  | { type: "command"; member: string; isWatching: boolean; command: Command }
  | { type: "spoke" }
  | { type: "deck-read"; deck: Deck }
  /** The race's time at which a racer's page stopped play in an outage. */
  | { type: "covered"; member: string; at: Millis }
  | { type: "drops"; drops: Drops }
  | { type: "ended"; result: Race; log: RaceEvent[] }
  | { type: "saved"; race: string; saved: Saved }
  /** The process was frozen. `unfinished` are the seats that were still racing. */
  | { type: "stalled"; unfinished: number[] }
  /** The room has been loaded by another process, and has no sockets. */
  | { type: "restarted"; unfinished: number[]; policy: Policy }
  | { type: "policy"; policy: Policy }
  | { type: "orders"; orders: HeatOrders }
  /** The tournament has recorded this heat's result. */
  | { type: "released" }
  /** Closed by the operator or by the room's tournament. */
  | { type: "closed"; reason: Dismissal }
  | { type: "taken-down"; ids: string[] }
  | PlayerNotification;

export type Applied = { ok: true; room: Room; effects: Effect[] } | Refusal<MessageRefusal | Dismissal>;

export function openRoom({ bot, ...options }: RoomOptions, policy: Policy, secret: string): Room {
  const room: Room = {
    ...options,
    settings: limitedByPolicy(withDefaults(options.settings), policy),
    status: "open",
    policy,
    secret,
    secretsDrawn: 0,
    restarts: 0,
    members: [],
    lastId: 0,
    unsaved: [],
    activeAt: 0,
    leftAt: 0,
    regatherUntil: 0,
  };
  if (bot) members.addBot(room, bot);
  if (room.ghost)
    members.seat(room, members.addMember(room, { name: room.ghost.name, ghost: true, presence: "connected" }));
  if (room.orders) reserveHeatSeats(room, room.orders);
  planParty(room);
  return room;
}

/** The room after one input, and what must be done about it. It never changes the room that it is given. */
export function apply(room: Room, input: RoomInput, now: Millis): Applied {
  const copy = { ...room, members: room.members.map((member) => ({ ...member })), race: room.race && { ...room.race } };
  const step: Step = { room: copy, now, effects: [] };
  const refusal = refusalOf(room, input) ?? handleInput(step, input);
  if (refusal) return refuse(refusal);

  if (step.room.status !== "closed") enforceRules(step);
  if (room.settings.listed && !step.room.settings.listed) step.room.unlistings = (room.unlistings ?? 0) + 1;
  // After a restart, send every entrant again: the crash may have lost the last write.
  reportEntrants(step, input.type === "restarted" ? undefined : room);
  revokeFormerCoHosts(step, room);
  return { ok: true, room: step.room, effects: step.effects };
}

/** When the room next needs a `tick`, if nothing else happens first. */
export function nextDeadline(room: Room, now: Millis): Millis {
  if (room.status === "closed") return Infinity;
  const hostExpiry = (memberWith(room, room.host)?.awaySince ?? 0) + HOST_TIMEOUT;
  const times = [hostExpiry, room.regatherUntil, ...DEADLINES.map(({ dueAt }) => dueAt(room))];
  return Math.min(...times.filter((time) => time > now));
}

function refusalOf(room: Room, input: RoomInput): MessageRefusal | Dismissal | undefined {
  if (input.type === "join") return members.refusalToJoin(room, input.guest);
  return input.type === "ended" && phaseOf(room) !== "racing" ? "too-late" : undefined;
}

/** Only a command can be refused part way through. `apply` then discards its copy of the room. */
function handleInput(step: Step, input: RoomInput): MessageRefusal | void {
  const { room, now } = step;
  if (input.type === "command" || input.type === "spoke") room.activeAt = now;
  switch (input.type) {
    case "tick":
    case "spoke":
      return;
    case "join":
      return members.join(step, input.guest);
    case "leave":
      return leave(step, memberWith(room, input.member)!, input);
    case "command":
      return handleCommand(step, memberWith(room, input.member)!, input.command, input.isWatching);
    case "deck-read":
      return drawNextHand(room, input.deck);
    case "covered":
      return races.handleReturn(step, memberWith(room, input.member)!, input.at);
    case "drops":
      return races.noteDrops(step, input.drops);
    case "ended":
      return races.finishRace(step, input.result, input.log);
    case "saved":
      return races.markSaved(step, input.race, input.saved);
    case "stalled":
      return races.beginOutage(step, input.unfinished);
    case "restarted":
      return restart(step, input.policy, input.unfinished);
    case "policy":
      return applyPolicy(room, input.policy);
    case "orders":
      return applyOrders(step, input.orders);
    case "released":
      Object.assign(room, { isReleased: true, activeAt: now });
      for (const member of room.members) if (member.presence === "away") members.depart(step, member);
      return;
    case "closed":
      return room.status === "closed" ? undefined : close(step, input.reason);
    case "taken-down":
      return takeDown(step, input.ids);
    default:
      return handlePlayerNotification(step, input);
  }
}

function leave(step: Step, member: Member, how: { isWatching: boolean; onPurpose: boolean }): void {
  step.room.leftAt = step.now;
  // Otherwise a rated rematch could begin the moment that they came back to look at the results.
  if (KINDS[step.room.kind].hasRematches && !how.isWatching) member.ready = false;
  if (how.isWatching) member.screens--;
  else if (how.onPurpose) members.depart(step, member);
  else members.markAway(step, member);
}

function restart(step: Step, policy: Policy, unfinished: number[]): void {
  const { room, now, effects } = step;
  applyPolicy(room, policy);
  Object.assign(room, { restarts: room.restarts + 1, leftAt: now, regatherUntil: now + policy.resume });
  for (const member of room.members) {
    if (member.person && member.presence === "connected") members.markAway(step, member);
    member.screens = 0;
  }
  races.beginOutage(step, unfinished);
  if (room.nextHand) effects.push({ type: "read-deck" });
  for (const record of room.unsaved) effects.push({ type: "write", write: { type: "result", record } });
  if (room.status === "closed") effects.push({ type: "close" });
}

function applyPolicy(room: Room, policy: Policy): void {
  Object.assign(room, { policy, settings: limitedByPolicy(room.settings, policy) });
}

function limitedByPolicy(settings: RoomSettings, { chat, publicRooms }: Policy): RoomSettings {
  return { ...settings, chat: settings.chat && chat, listed: settings.listed && publicRooms };
}

/** Runs after every input: dismisses members, runs due deadlines, picks the host, and starts a race if it can. */
function enforceRules(step: Step): void {
  const { room, now } = step;
  syncEntrants(room);
  for (const member of room.members) {
    if (member.isRemoved) members.dismiss(step, member, "removed");
    if (member.isStranger && !room.settings.listed) members.dismiss(step, member, "unlisted");
    if (member.person && isNobody(member.person) && !isBusy(room, member))
      members.dismiss(step, member, "player-deleted");
  }
  races.callOffCountdown(step);
  for (const { dueAt, run } of DEADLINES) if (dueAt(room) <= now) run(step);
  room.host = members.hostOf(room, now)?.id;
  closeOutdatedContest(room);
  planParty(room);
  races.syncNames(room);

  if (racersIn(room).every((racer) => racer.presence === "connected")) room.regatherUntil = 0;
  const mayStart = room.status === "open" && phaseOf(room) === "waiting" && now >= room.regatherUntil;
  const racers = mayStart ? races.nextRacers(room) : undefined;
  const hasStarted = racers && races.start(step, racers) === undefined;
  if (hasStarted) enforceRules(step);
}

/** Whether the member is racing, or waiting for their result to be saved. */
function isBusy(room: Room, member: Member): boolean {
  const awaitsResult = seatOf(room, member.id) !== undefined && room.unsaved.length > 0;
  return member.presence === "connected" && (isRacing(room, member) || awaitsResult);
}

/** Every deadline is derived from the state, so no timers need restoring after a restart. */
const DEADLINES: { dueAt: (room: Room) => Millis; run: (step: Step) => void }[] = [
  {
    dueAt: (room) =>
      isPaused(room)
        ? Infinity
        : room.members.reduce((first, member) => Math.min(first, seatExpiryOf(member)), Infinity),
    run(step) {
      const overdue = step.room.members.filter((member) => seatExpiryOf(member) <= step.now);
      for (const member of overdue.toSorted((a, b) => a.awaySince - b.awaySince)) members.depart(step, member);
    },
  },
  { dueAt: races.nextSignalOf, run: races.signalStart },
  { dueAt: nextTickOf, run: tickBreak },
  { dueAt: (room) => (isUnwatched(room) ? room.leftAt + UNWATCHED_RACE_TIMEOUT : Infinity), run: races.abandon },
  {
    dueAt: ({ kind, race, status, regatherUntil }) =>
      race || status !== "open" ? Infinity : Math.max(KINDS[kind].startTimeout, regatherUntil),
    run: (step) => dismissEveryone(step, "called-off", "no-show"),
  },
  { dueAt: closingTimeOf, run: (step) => close(step, "idle") },
];

function seatExpiryOf({ presence, awaySince }: Member): Millis {
  return presence === "away" ? awaySince + SEAT_TIMEOUT : Infinity;
}

function isUnwatched(room: Room): boolean {
  const mayLook = (member: Member): boolean =>
    isConnected(member) || (member.presence === "away" && isRacing(room, member));
  return phaseOf(room) === "racing" && !room.members.some((member) => member.person && mayLook(member));
}

function closingTimeOf(room: Room): Millis {
  // A paused heat keeps its board for as long as its tournament lasts.
  if (phaseOf(room) !== "waiting" && (!isPaused(room) || room.orders)) return Infinity;
  const delay = room.settings.delay * 1000;
  // Homework opens a room for each board of each pupil, so a room closes promptly once its result is recorded.
  if (room.isReleased)
    return room.members.some(isConnected) ? room.activeAt + COUNTED_HEAT_TIMEOUT + delay : room.regatherUntil;
  const idleAt = room.activeAt + IDLE_ROOM_TIMEOUT;
  if (room.members.some((member) => member.person && isInRoom(member))) return idleAt;

  const hasHadRace = room.status === "called-off" || room.race !== undefined;
  const isSpent = !KINDS[room.kind].hasHost && !room.orders && hasHadRace;
  const mayRematch = KINDS[room.kind].hasRematches && room.status === "open";
  const timeout = isSpent ? (mayRematch ? REMATCH_TIMEOUT : FINISHED_ROOM_TIMEOUT) + delay : EMPTY_ROOM_TIMEOUT;
  return Math.min(idleAt, Math.max(room.leftAt, room.activeAt) + timeout);
}
