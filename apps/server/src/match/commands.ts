import { isDeepStrictEqual } from "node:util";
import { MODES } from "@tilerace/engine";
import { changeSettings, type ClientMessage, type MessageRefusal, type SettingsChange } from "@tilerace/protocol";
import type { Match } from "./match.ts";
import type { Member } from "./member.ts";

/** The messages that change the roster or the settings. */
export type Command = Exclude<ClientMessage, { type: "act" | "select" | "pong" | "nudge" | "chat" | "emote" }>;

type HostCommand = Exclude<Command, { type: "ready" | "role" | "rename" }>;
type Result = MessageRefusal | undefined;

/** Carries a command out, or says why not. */
export function obey(match: Match, sender: Member, command: Command): Result {
  if (command.type === "rename") {
    match.rename(sender, command.name);
    return undefined;
  }

  if (!match.format.hasHost) return "fixed-room";
  if (command.type === "ready") return setReady(match, sender, command.ready);
  if (command.type === "role") return command.role === "racer" ? takeSeat(match, sender) : leaveSeat(match, sender);

  const isOwnTeam = command.type === "team" && command.member === sender.id;
  return sender === match.roster.host || isOwnTeam ? obeyHost(match, sender, command) : "not-host";
}

function obeyHost(match: Match, host: Member, command: HostCommand): Result {
  if (command.type === "configure") return configure(match, command.settings);
  if (command.type === "start")
    return match.start(match.roster.racers.filter((racer) => racer.ready || racer === host));
  if (command.type === "add-bot") {
    if (!match.hasFreeSeat) return "room-full";
    match.roster.addBot(command.strength);
    return undefined;
  }

  const member = match.roster.withId(command.member);
  if (!member) return "no-such-member";

  switch (command.type) {
    case "remove":
      if (member.player === host.player) return "no-such-member";
      match.expel(member);
      return undefined;
    case "mute":
      match.roster.muted[command.muted ? "add" : "delete"](member.player);
      return undefined;
    case "make-host":
      if (!member.peer || member.watchingOnly) return "watching-only";
      match.roster.makeHost(member);
      return undefined;
    case "team":
      if (match.isRacing(member)) return "race-in-progress";
      member.team = command.team;
      return undefined;
    case "head-start":
      if (command.seconds > 0 && MODES[match.settings.rules.mode].sharesBoard) return "shared-board-head-start";
      member.headStartSeconds = command.seconds;
      return undefined;
  }
}

function setReady(match: Match, member: Member, ready: boolean): Result {
  if (member.role !== "racer") return "not-racing";
  // A press that crosses the countdown on its way has had its wish, and must not carry over to the next race.
  if (match.isRacing(member)) return ready ? undefined : "race-in-progress";
  member.ready = ready;
  return undefined;
}

function takeSeat(match: Match, member: Member): Result {
  if (member.watchingOnly) return "watching-only";
  if (member.role === "racer") return undefined;
  if (!match.hasFreeSeat) return "room-full";
  match.roster.seat(member);
  return undefined;
}

function leaveSeat(match: Match, member: Member): Result {
  if (match.isRacing(member)) return "race-in-progress";
  Object.assign(member, { role: "spectator", ready: false, headStartSeconds: 0 });
  return undefined;
}

function configure(match: Match, change: SettingsChange): Result {
  if (change.chat && !match.switches.chat) return "chat-off";
  if (change.listed && !match.switches.publicRooms) return "public-rooms-off";

  const before = match.settings;
  const changed = changeSettings(before, change);
  if (!changed.ok) return changed.reason;

  const after = changed.value;
  const differ = (...keys: (keyof typeof after)[]): boolean =>
    keys.some((key) => !isDeepStrictEqual(before[key], after[key]));
  if (match.phase !== "waiting" && differ("game", "board", "rules", "seed", "series")) return "race-in-progress";

  const { racers } = match.roster;
  const { mostRacers, sharesBoard } = MODES[after.rules.mode];
  if (racers.length > mostRacers) return "too-many-racers";
  if (sharesBoard && racers.some((racer) => racer.headStartSeconds > 0)) return "shared-board-head-start";

  // People said that they were ready for another race than this.
  if (differ("game", "board", "rules")) for (const racer of racers) racer.ready = racer.bot !== "";
  if (differ("series") || before.rules.teams !== after.rules.teams) match.scores.beginSeries();
  match.settings = after;
  return undefined;
}
