import { FORMATS, refuse, type Millis, type Refusal } from "@tilerace/engine";
import type { RequestRefusal } from "@tilerace/protocol";
import type { ClassRoster } from "../classes/queries.ts";
import { showsAny, type Notification } from "../notifications.ts";
import type { Person } from "../person.ts";
import { derivedCode } from "../secrets.ts";
import { finish, forTournament, handleCommand, type Command } from "./controls.ts";
import { becomeCoHost, enter, handlePlayerNotification, enforceEntrantRules, type Applicant } from "./entrants.ts";
import { drawHeats, cancelHeats, advanceHeats, type HeatStatuses } from "./heats.ts";
import { closeHomework, enforceDeadlines, haveAllDeadlinesPassed } from "./homework.ts";
import { admitArrivals, followRoster, forgetPlayer } from "./pupils.ts";
import {
  entrantOf,
  involvesPerson,
  takesNewcomers,
  timeLeftIn,
  type Moment,
  type Release,
  type Step,
  type TournamentOptions,
  type TournamentState,
} from "./state.ts";

/** A tournament can be made the day before it is held. */
export const IDLE_TOURNAMENT_TIMEOUT: Millis = 48 * 60 * 60_000;
/** After this, its standings are read from the store. */
export const ENDED_TOURNAMENT_TIMEOUT: Millis = 10 * 60_000;

/** What someone can ask of a tournament. */
export type Request =
  | { type: "enter"; applicant: Applicant }
  | { type: "leave"; person: Person }
  | { type: "co-host"; person: Person; key: string }
  | { type: "command"; person: Person; command: Command };

export type TournamentInput =
  | Request
  | { type: "tick"; statuses: HeatStatuses }
  /** A heat's code is already taken by another room. */
  | { type: "clash"; heat: number }
  /** Its class as it is now, unless that has been deleted. */
  | { type: "roster"; roster: ClassRoster | undefined }
  | { type: "notification"; notification: Notification };

export type Applied = { ok: true; state: TournamentState; releases: Release[] } | Refusal<RequestRefusal>;

export function openTournament({ roster, deadline, ...options }: TournamentOptions, secret: string): TournamentState {
  const state: TournamentState = {
    ...options,
    settings: forTournament(options.settings),
    secret,
    phase: "waiting",
    isClosed: false,
    keysSpent: 0,
    entrants: [],
    seeds: [],
    results: [],
    heats: [],
    heatsDrawn: 0,
    activeAt: 0,
    ...(deadline !== undefined && { phase: "running", endsAt: deadline }),
  };
  if (roster) followRoster(state, roster, true);
  return state;
}

/** The tournament after one input, and the rooms that it has done with. It never changes the state that it is given. */
export function apply(state: TournamentState, input: TournamentInput, moment: Moment): Applied {
  const [entrants, heats] = [state.entrants.map((each) => ({ ...each })), state.heats.map((each) => ({ ...each }))];
  const step: Step = { ...moment, state: { ...state, entrants, heats }, releases: [] };
  const refusal = handleInput(step, input) ?? enforceEntrantRules(state, step.state);
  return refusal ? refuse(refusal) : { ok: true, state: step.state, releases: step.releases };
}

function handleInput(step: Step, input: TournamentInput): RequestRefusal | void {
  const { state, now } = step;
  if ((input.type === "enter" || input.type === "command") && state.phase !== "over") state.activeAt = now;
  switch (input.type) {
    case "enter":
      return enter(step, input.applicant);
    case "leave": {
      const entrant = state.entrants[entrantOf(state, input.person)];
      if (entrant && state.phase !== "over" && !state.class) entrant.hasLeft = true;
      return;
    }
    case "co-host":
      return becomeCoHost(state, input.person, input.key);
    case "command":
      return handleCommand(step, input.person, input.command);
    case "tick":
      return tick(step, input.statuses);
    case "clash":
      for (const heat of state.heats) if (heat.number === input.heat) heat.code = derivedCode(state.secret, heat.code);
      return;
    case "roster":
      return input.roster ? followRoster(state, input.roster, takesNewcomers(state, step)) : takeDown(step);
    case "notification":
      return handleNotification(step, input.notification);
  }
}

function tick(step: Step, statuses: HeatStatuses): void {
  const { state, now } = step;
  const format = FORMATS[state.format];
  if (state.phase === "over") return void (state.isClosed ||= now >= state.activeAt + ENDED_TOURNAMENT_TIMEOUT);

  advanceHeats(step, statuses);
  admitArrivals(step);
  const isHomework = state.format === "challenge" && state.phase === "running";
  const isTimeUp = isHomework
    ? haveAllDeadlinesPassed(state, step)
    : state.phase === "running" && timeLeftIn(state, step) === 0;
  if (isHomework) enforceDeadlines(step);
  if (isTimeUp && isHomework) {
    for (const heat of state.heats) heat.isCutShort = true;
    state.pausedAt = undefined;
  } else if (isTimeUp) {
    const unstarted = state.heats.filter(({ number, go }) => !go && statuses.get(number)?.hasStarted === false);
    cancelHeats(step, unstarted);
  } else if (state.phase === "running" && state.pausedAt === undefined && !format.hasSharedRounds) {
    drawHeats(step);
  }
  if (format.hasSharedRounds && state.heats.length === 0) state.pausedAt = undefined;

  const isPlayedOut = state.phase === "running" && state.heats.length === 0 && (isTimeUp || format.isOver?.(state));
  if (isPlayedOut || (!isHomework && now >= state.activeAt + IDLE_TOURNAMENT_TIMEOUT)) finish(step);
}

/** Every tournament gets every notification, and deleting a class sends thousands. Ask this before `apply`, which is slow. */
export function isAffectedBy(state: TournamentState, notification: Notification): boolean {
  if ("person" in notification) return involvesPerson(state, notification.person);
  if (notification.type !== "taken-down") return notification.type === "closed";
  const { game, board } = state.settings;
  const { hands = [undefined] } = state;
  return hands.some((hand) => showsAny({ game, board: { ...board, hand } }, notification.ids));
}

function handleNotification(step: Step, notification: Notification): void {
  const { state } = step;
  if (!("person" in notification)) return isAffectedBy(state, notification) ? takeDown(step) : undefined;
  // Only the register names a pupil.
  if (state.class && (notification.type === "renamed" || notification.type === "struck")) return;
  if (state.class && notification.type === "deleted") forgetPlayer(state, notification);
  handlePlayerNotification(state, notification);
}

function takeDown(step: Step): void {
  closeHomework(step);
  finish(step);
  Object.assign(step.state, { isClosed: true, isTakenDown: true });
}
