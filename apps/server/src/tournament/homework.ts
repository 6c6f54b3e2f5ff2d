import { attemptsIn, type Millis } from "@tilerace/engine";
import { MAX_CHALLENGE_MINUTES, type Instant, type RequestRefusal } from "@tilerace/protocol";
import { cancelHeats } from "./heats.ts";
import { takesNewcomers, timeLeftIn, type Entrant, type Moment, type Step, type TournamentState } from "./state.ts";

/** Another try that is granted after the deadline lasts this long, unless it is given a date. */
const LATE_TRY_LENGTH: Millis = 7 * 24 * 60 * 60_000;

type Result = RequestRefusal | undefined;

/** For all, or for one entrant. Homework that is over goes on from where each had got to. */
export function setDeadline(step: Step, at: Instant, entrant?: Entrant): Result {
  const { state, date } = step;
  if (state.format !== "challenge" || state.phase === "waiting") return "no-race";
  if (at <= date) return "deadline-passed";
  if (at > date + MAX_CHALLENGE_MINUTES * 60_000) return "too-much-time";

  // Old deadlines may still lie ahead in homework that is over, and must not reopen it for everyone.
  if (state.phase === "over") endDeadlines(step);
  state.phase = "running";
  delete state.isCalledOff;
  if (entrant) entrant.deadline = at > state.endsAt! ? at : undefined;
  else state.endsAt = at;
  return undefined;
}

/** Makes running homework due now. It does nothing to any other tournament. */
export function closeHomework(step: Step): void {
  const { state } = step;
  if (state.format !== "challenge" || state.phase !== "running") return;
  const isUntouched = state.results.length === 0 && !state.heats.some(({ go }) => go);
  if (isUntouched && takesNewcomers(state, step)) state.isCalledOff = true;
  endDeadlines(step);
}

/** Brings every deadline that is still to come forward to now. */
function endDeadlines({ state, date }: Step): void {
  state.endsAt = Math.min(state.endsAt ?? date, date);
  for (const entrant of state.entrants)
    if (entrant.deadline !== undefined) entrant.deadline = Math.min(entrant.deadline, date);
}

/** It adds no try for an entrant who has not begun their latest one, so the command is safe to repeat. */
export function grantAnotherTry(step: Step, number: number, at: Instant | undefined): Result {
  const { state, date } = step;
  const entrant = state.entrants[number]!;
  if (state.format !== "challenge" || state.phase === "waiting") return "no-race";
  const isLate = state.phase === "over" || timeLeftIn(state, step, entrant) === 0;
  const refusal = at !== undefined || isLate ? setDeadline(step, at ?? date + LATE_TRY_LENGTH, entrant) : undefined;
  if (refusal) return refusal;

  const tries = entrant.tries ?? 1;
  const inPlay = state.heats.filter(({ go, entrants }) => go && entrants.includes(number));
  if ([...attemptsIn(state)[number]!, ...inPlay].some((each) => (each.try ?? 1) === tries)) entrant.tries = tries + 1;
  return undefined;
}

/** Ends the boards of those whose deadline has passed. One that is being played counts as it stands. */
export function enforceDeadlines(step: Step): void {
  const { state } = step;
  const late = state.heats.filter((heat) => timeLeftIn(state, step, state.entrants[heat.entrants[0]!]) === 0);
  cancelHeats(
    step,
    late.filter(({ go }) => !go),
  );
  for (const heat of late) heat.isCutShort = true;
}

export function haveAllDeadlinesPassed(state: TournamentState, moment: Moment): boolean {
  const hasPassed = (entrant?: Entrant): boolean => timeLeftIn(state, moment, entrant) === 0;
  return hasPassed() && state.entrants.every((entrant) => entrant.hasLeft || hasPassed(entrant));
}

/** Homework spends most of its days with nobody there, and a tick would then change nothing. */
export function isIdleHomework(state: TournamentState, moment: Moment): boolean {
  const isEmpty = state.heats.length === 0 && moment.present.size === 0;
  return state.format === "challenge" && state.phase === "running" && isEmpty && !haveAllDeadlinesPassed(state, moment);
}
