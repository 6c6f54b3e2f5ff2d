import { isDeepStrictEqual } from "node:util";
import { FORMATS, type Hand, type Millis, type Seconds } from "@tilerace/engine";
import {
  changeSettings,
  FIXED_IN_RACE,
  TOURNAMENT_LENGTHS,
  withDefaults,
  type Control,
  type RaceControl,
  type RequestRefusal,
  type RoomSettings,
  type SettingsChange,
} from "@tilerace/protocol";
import { handleParticipantCommand } from "../participants/commands.ts";
import { RANK, updateShownNames } from "../participants/participant.ts";
import type { Person } from "../person.ts";
import { addTime as addRaceTime } from "../room/controls.ts";
import { drawTeams, rosterOf } from "./entrants.ts";
import { drawHeats, cancelHeats } from "./heats.ts";
import { closeHomework, grantAnotherTry, setDeadline } from "./homework.ts";
import { admitArrivals } from "./pupils.ts";
import { roleOf, timeLeftIn, type Step, type TournamentState } from "./state.ts";

/** The server adds `hands` to a change of settings that needs them. */
export type Command = Control & { hands?: Hand[] };

const MINUTE: Millis = 60_000;

type Result = RequestRefusal | undefined;

/** Carries out what the owner or a co-host asks, or says why not. */
export function handleCommand(step: Step, sender: Person, command: Command): Result {
  const { state } = step;
  const role = roleOf(state, sender);
  if (!role) return "not-owner";
  if (command.type === "deadline" || command.type === "another-try") {
    const entrant = command.entrant === undefined ? undefined : state.entrants[command.entrant];
    if (command.entrant !== undefined && (!entrant || entrant.hasLeft)) return "no-such-member";
    if (command.type === "deadline") return setDeadline(step, command.at, entrant);
    return grantAnotherTry(step, command.entrant, command.at);
  }
  if (command.type === "rank") {
    if (state.format !== "challenge") return "bad-settings";
    state.isUnranked = !command.ranked;
    return undefined;
  }
  if ("entrant" in command) {
    // The class's own page names and removes its pupils, and none of them is ever in charge.
    if (state.class && command.type !== "mute" && command.type !== "team") return "not-for-pupils";
    const entrant = state.entrants[command.entrant];
    const rank = role === "owner" ? RANK.owner : RANK.guest;
    const refusal = entrant ? handleParticipantCommand(rosterOf(state), rank, entrant, command) : "no-such-member";
    return refusal === "not-host" || refusal === "maker-stays" ? "not-owner" : refusal;
  }
  if (command.type === "dismiss-co-hosts") {
    if (role !== "owner") return "not-owner";
    for (const entrant of state.entrants) entrant.coHost = undefined;
    state.keysSpent++;
    return undefined;
  }
  if (command.type === "add-time" && state.format === "challenge")
    return setDeadline(step, Math.max(state.endsAt ?? 0, step.date) + command.seconds * 1000);
  if (state.phase === "over") return "tournament-over";

  switch (command.type) {
    case "configure":
      // A title is the owner's text, and goes with their data.
      if (role !== "owner" && (command.settings.title ?? state.title) !== state.title) return "not-titler";
      return configure(state, command.settings, command.hands);
    case "start":
      return start(step);
    case "finish":
      closeHomework(step);
      // Homework can be reopened, so a board that has been seen must count, as it does at the deadline.
      if (state.format !== "challenge" || !state.heats.some(({ go }) => go)) finish(step);
      return undefined;
    default:
      return state.phase === "running" ? controlRace(step, command) : "no-race";
  }
}

function start(step: Step): Result {
  const { state, now, date, present } = step;
  const format = FORMATS[state.format];
  const needsPresence = state.class && state.format === "knockout";
  const entrants = [...state.entrants.keys()].filter(
    (entrant) => !state.entrants[entrant]!.hasLeft && (!needsPresence || present.has(entrant)),
  );
  if (state.phase === "running" && (!format.hasSharedRounds || state.heats.length > 0)) return "race-in-progress";
  if (entrants.length < format.minEntrants) return "too-few-entrants";

  admitArrivals(step);
  Object.assign(state, { phase: "running", pausedAt: undefined });
  if (state.length !== undefined) state.endsAt = (state.format === "challenge" ? date : now) + state.length;
  if (state.format === "knockout")
    state.seeds = entrants.toSorted((a, b) => state.entrants[b]!.rating - state.entrants[a]!.rating);
  drawHeats(step);
  return undefined;
}

/** Ends the tournament. Heats in progress do not count. */
export function finish(step: Step): void {
  cancelHeats(step, step.state.heats);
  Object.assign(step.state, { phase: "over", pausedAt: undefined, activeAt: step.now });
}

function controlRace(step: Step, command: RaceControl): Result {
  const { state, now } = step;
  const { hasSharedRounds } = FORMATS[state.format];
  if (hasSharedRounds && state.heats.length === 0) return "no-race";

  switch (command.type) {
    case "pause":
      state.pausedAt ??= now;
      return undefined;
    case "resume":
      resume(step);
      return undefined;
    case "add-time":
      return addTime(step, command.seconds);
    case "end":
      if (!state.heats.some((heat) => heat.go)) return "no-race";
      for (const heat of state.heats) heat.isCutShort = heat.go;
      resume(step);
      return undefined;
    case "stop":
      cancelHeats(step, state.heats);
      // Stay paused, or the same heats would be drawn again at once.
      state.pausedAt = hasSharedRounds ? undefined : (state.pausedAt ?? now);
      return undefined;
  }
}

function resume({ state, now }: Step): void {
  if (state.format === "arena") state.endsAt! += now - (state.pausedAt ?? now);
  state.pausedAt = undefined;
}

/** Adds time to an arena's clock or, in other formats, to the current heats. */
function addTime(step: Step, seconds: Seconds): Result {
  const { state, now } = step;
  const [left, most] = [timeLeftIn(state, step), TOURNAMENT_LENGTHS[state.format].minutes?.max];
  if (left === undefined || most === undefined) {
    if (state.heats.length === 0) return "no-race";
    return state.heats.map((heat) => addRaceTime(heat, seconds)).find(Boolean);
  }
  if (left + seconds * 1000 > most * MINUTE) return "too-much-time";
  state.endsAt = (state.pausedAt ?? now) + left + seconds * 1000;
  return undefined;
}

/** A tournament's rooms have no chat, because no moderator is in them. Its title is a field of its own. */
export function forTournament(settings: RoomSettings): RoomSettings {
  return { ...withDefaults(settings), chat: false, title: "" };
}

function configure(state: TournamentState, change: SettingsChange, hands?: Hand[]): Result {
  const before = state.settings;
  const changed = changeSettings(before, change);
  if (!changed.ok) return changed.reason;
  if (changed.value.party) return "bad-settings";

  const after = forTournament(changed.value);
  const differ = (...keys: (keyof RoomSettings)[]): boolean =>
    keys.some((key) => !isDeepStrictEqual(before[key], after[key]));
  const isBetweenRounds = FORMATS[state.format].hasSharedRounds && state.heats.length === 0;
  const teamsDiffer = before.rules.teams !== after.rules.teams;
  const isAnotherRace = differ(...FIXED_IN_RACE);
  if (state.phase !== "waiting" && (teamsDiffer || (isAnotherRace && !isBetweenRounds))) return "race-in-progress";

  state.settings = after;
  state.title = change.title ?? state.title;
  if (before.listed && !after.listed) state.unlistings = (state.unlistings ?? 0) + 1;
  if (differ("game", "board", "seed")) state.hands = hands;
  if (teamsDiffer) drawTeams(state);
  if (differ("names", "language") && !state.class) updateShownNames(rosterOf(state));
  return undefined;
}
