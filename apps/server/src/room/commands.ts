import { isDeepStrictEqual } from "node:util";
import { MODES, type Deck } from "@tilerace/engine";
import {
  changeSettings,
  changeWithDeck,
  FIXED_IN_RACE,
  maxRacersWith,
  type ClientMessage,
  type MessageRefusal,
  type SettingsChange,
} from "@tilerace/protocol";
import { handleParticipantCommand } from "../participants/commands.ts";
import { RANK, refusalOfRename, updateShownNames } from "../participants/participant.ts";
import { controlRace } from "./controls.ts";
import { drawNextHand } from "./decks.ts";
import { addBot, hasFreeSeat, isKeptOut, rename, rosterOf, seat } from "./members.ts";
import { endBreak } from "./party.ts";
import { start } from "./races.ts";
import {
  isInCharge,
  isInRoom,
  isRacing,
  isTrusted,
  KINDS,
  memberWith,
  phaseOf,
  racersIn,
  type Member,
  type Room,
  type Step,
} from "./state.ts";

/** The messages that change the members or the settings. */
export type Command = Exclude<
  ClientMessage,
  { type: "act" | "covered" | "select" | "pong" | "nudge" | "chat" | "emote" }
> & {
  /** Added by the server to a change of settings that needs it. */
  deck?: Deck;
};

type HostCommand = Exclude<Command, { type: "ready" | "role" | "rename" | "avatar" }>;
type Result = MessageRefusal | undefined;

/** Carries a command out, or says why not. A tab that only watches has none of its member's rights. */
export function handleCommand(step: Step, sender: Member, command: Command, isWatching: boolean): Result {
  const { room } = step;
  if (command.type === "rename") {
    const refusal = refusalOfRename(rosterOf(room), sender, command.name);
    if (!refusal) rename(step, sender, command.name);
    return refusal;
  }
  if (command.type === "avatar") {
    sender.avatar = command.avatar;
    return undefined;
  }

  const { hasHost, hasRematches } = KINDS[room.kind];
  if (!hasHost && !(hasRematches && command.type === "ready")) return "fixed-room";
  if (command.type === "ready") return isWatching ? "not-racing" : setReady(room, sender, command.ready);
  if (command.type === "role") {
    if (isWatching) return command.role === "racer" ? "watching-only" : undefined;
    if (command.role === "spectator") return leaveSeat(room, sender);
    return isKeptOut(room, sender) ? "seats-closed" : takeSeat(room, sender);
  }

  const isForSelf = "member" in command && command.member === sender.id;
  const isOwnRight =
    isForSelf && (command.type === "team" || (command.type === "make-host" && sender.id === room.maker));
  return !isWatching && (isInCharge(room, sender) || isOwnRight)
    ? handleHostCommand(step, sender, command)
    : "not-host";
}

function handleHostCommand(step: Step, host: Member, command: HostCommand): Result {
  const { room } = step;
  if (command.type === "configure")
    return refusalOfRank(room, host, command.settings) ?? configure(room, command.settings, command.deck);
  if (command.type === "start") {
    const racers = racersIn(room).filter((racer) => racer.ready || racer === host);
    return start(step, racers);
  }
  if (command.type === "add-bot") {
    if (!hasFreeSeat(room)) return "room-full";
    addBot(room, command.strength);
    return undefined;
  }
  return "member" in command ? handleMemberCommand(room, host, command) : controlRace(step, command);
}

function handleMemberCommand(room: Room, host: Member, command: Extract<HostCommand, { member: string }>): Result {
  const member = memberWith(room, command.member);
  if (!member || (command.type === "remove" && member === host)) return "no-such-member";
  const roster = rosterOf(room);
  const rank = roster.rankOf(host);

  switch (command.type) {
    case "make-host":
      if (!isInRoom(member)) return "no-such-member";
      if (!member.person || member.presence !== "connected") return "watching-only";
      if (rank === RANK.guest && host.id !== room.host) return "not-host";
      // A stand-in host can only make another stand-in.
      if (rank !== RANK.guest) room.appointed = member.id;
      room.host = member.id;
      return undefined;
    case "seat":
      if (!isInRoom(member) || !member.person) return "no-such-member";
      if (command.seated) return member.presence === "gone" ? "watching-only" : takeSeat(room, member);
      if (roster.rankOf(member) > rank) return "maker-stays";
      return leaveSeat(room, member) ?? void (member.seatRight = "lost");
    case "head-start":
      if (!isInRoom(member)) return "no-such-member";
      if (command.seconds > 0 && MODES[room.settings.rules.mode].sharesBoard) return "shared-board-head-start";
      member.headStartSeconds = command.seconds;
      return undefined;
    default:
      if (command.type === "team" && isRacing(room, member)) return "race-in-progress";
      return handleParticipantCommand(roster, rank, member, command);
  }
}

function setReady(room: Room, member: Member, ready: boolean): Result {
  if (member.role !== "racer") return "not-racing";
  // Ignore a Ready that arrives after the countdown began, so that it does not carry over to the next race.
  if (isRacing(room, member)) return ready ? undefined : "race-in-progress";
  member.ready = ready;
  return undefined;
}

function takeSeat(room: Room, member: Member): Result {
  if (member.role === "racer") return undefined;
  if (!hasFreeSeat(room)) return "room-full";
  member.prefersWatching = undefined;
  seat(room, member);
  return undefined;
}

function leaveSeat(room: Room, member: Member): Result {
  if (isRacing(room, member)) return "race-in-progress";
  Object.assign(member, { role: "spectator", ready: false, headStartSeconds: 0, prefersWatching: true });
  return undefined;
}

/** A title is the maker's text, and goes with their data. A room with a delay has no stand-in, so one cannot set it. */
function refusalOfRank(room: Room, host: Member, { title, delay }: SettingsChange): Result {
  if (title !== undefined && title !== room.settings.title && host.id !== room.maker) return "not-titler";
  return delay && !isTrusted(room, host) ? "stand-in" : undefined;
}

function configure(room: Room, change: SettingsChange, deck?: Deck): Result {
  if (change.chat && !room.policy.chat) return "chat-off";
  if (change.listed && !room.policy.publicRooms) return "public-rooms-off";

  const before = room.settings;
  const changed = changeSettings(before, deck ? changeWithDeck(before, change, deck) : change);
  if (!changed.ok) return changed.reason;

  const after = changed.value;
  const differ = (...keys: (keyof typeof after)[]): boolean =>
    keys.some((key) => !isDeepStrictEqual(before[key], after[key]));
  if (phaseOf(room) !== "waiting" && differ(...FIXED_IN_RACE)) return "race-in-progress";

  const racers = racersIn(room);
  const { sharesBoard } = MODES[after.rules.mode];
  if (racers.length > maxRacersWith(after)) return "too-many-racers";
  if (sharesBoard && racers.some((racer) => racer.headStartSeconds > 0)) return "shared-board-head-start";

  // Being ready applied to the old settings.
  if (differ("game", "board", "rules", "party")) for (const racer of racers) racer.ready = racer.bot !== "";
  if (after.start === "host") endBreak(room);
  room.settings = after;
  if (differ("names", "language")) updateShownNames(rosterOf(room));
  if (deck) drawNextHand(room, deck);
  return undefined;
}
