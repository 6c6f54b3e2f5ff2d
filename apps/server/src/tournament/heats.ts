import { FORMATS, MODES, type Millis, type Pairing, type PairingPool, type Run } from "@tilerace/engine";
import { GATHERING_TIMEOUT, HEAT_SIZE } from "@tilerace/protocol";
import { renumbered, type HeatResult } from "../contests/contest.ts";
import type { HeatStatus } from "../room/heat.ts";
import { derivedCode } from "../secrets.ts";
import { timeLeftIn, type Heat, type Step, type TournamentState } from "./state.ts";

/** A round waits only this long for entrants whose page is not open. Their seats are kept all the same. */
export const SHORT_GATHERING_TIMEOUT: Millis = 6000;

/** By heat number. A room that is not open yet, or is unreachable, has no status. */
export type HeatStatuses = ReadonlyMap<number, HeatStatus>;

/** Creates the heats that are due. A match whose side has left is a walkover, which may make more heats due. */
export function drawHeats(step: Step): void {
  const { state, now, present } = step;
  const format = FORMATS[state.format];
  const busy = state.heats.flatMap((heat) => heat.entrants);
  const isBusy = new Set(busy);
  const free = state.entrants.flatMap((each, entrant) => {
    const isOut = each.hasLeft || (state.format === "challenge" && timeLeftIn(state, step, each) === 0);
    const isAway = format.drawsOnlyPresent && !present.has(entrant);
    return isOut || isAway || isBusy.has(entrant) ? [] : [{ entrant, waited: now - each.freeSince }];
  });
  const heatSize = Math.min(HEAT_SIZE, MODES[state.settings.rules.mode].maxRacers);

  const first = state.heatsDrawn;
  const walkovers: HeatResult[] = [];
  const pairings = poolsOf(step, free).flatMap((pool) => format.nextPairings(state, { free: pool, busy, heatSize }));
  for (const pairing of pairings) {
    const areIn = pairing.entrants.map((entrant) => !state.entrants[entrant]!.hasLeft);
    if (areIn.includes(false)) {
      walkovers.push(walkoverResult(state, pairing, areIn));
      continue;
    }
    state.activeAt = now;
    const number = state.heatsDrawn++;
    const deal = format.hasSharedRounds ? first : format.sharesBoards ? pairing.round : number;
    const code = derivedCode(state.secret, `heat ${number}`);
    const { tries } = state.entrants[pairing.entrants[0]!]!;
    state.heats.push({
      ...pairing,
      ...(tries && { try: tries }),
      number,
      code,
      deal,
      go: false,
      extra: 0,
      isCutShort: false,
    });
  }
  if (walkovers.length === 0) return;
  state.results = [...state.results, ...walkovers];
  drawHeats(step);
}

/** In a class's round, absentees have heats of their own, which are raced only if one of them comes in time. */
function poolsOf({ state, present }: Step, free: PairingPool["free"]): PairingPool["free"][] {
  if (!state.class || !FORMATS[state.format].hasSharedRounds) return [free];
  const lastRuns = lastRoundOf(state);
  const isExpected = ({ entrant }: { entrant: number }): boolean =>
    present.has(entrant) || lastRuns.some((run) => run.entrant === entrant && run.outcome !== "absent");
  return [free.filter(isExpected), free.filter((each) => !isExpected(each))];
}

function lastRoundOf({ results }: TournamentState): Run[] {
  return results.flatMap(({ round, runs }) => (round === results.at(-1)!.round ? runs : []));
}

/** Records the rooms' statuses, starts the heats that are ready, and counts those that are over. */
export function advanceHeats(step: Step, statuses: HeatStatuses): void {
  const { state } = step;
  const isWaiting = (heat: Heat): boolean => !heat.go && !heat.result;
  for (const heat of state.heats) recordStatus(step, heat, statuses.get(heat.number));

  for (const group of groupsIn(state)) {
    if (group.some(isWaiting)) startWhenGathered(step, group, statuses);
    if (group.length > 1) shareFirstFinish(group, statuses);
    if (group.every((heat) => heat.result)) recordResults(step, group);
  }
}

/** Heats ranked together share one grace period, from the first finish in any. A removal can undo that finish. */
function shareFirstFinish(group: Heat[], statuses: HeatStatuses): void {
  const first = Math.min(...group.map((heat) => statuses.get(heat.number)?.firstFinishAt ?? Infinity));
  const haveAllAnswered = group.every((heat) => statuses.has(heat.number));
  for (const heat of group) {
    const known = haveAllAnswered ? Math.max(heat.firstFinishAt ?? 0, first) : (heat.firstFinishAt ?? first);
    heat.firstFinishAt = known < Infinity ? known : undefined;
  }
}

/** The heats that start together, and count together. */
function groupsIn({ format, heats }: TournamentState): Heat[][] {
  return FORMATS[format].hasSharedRounds && heats.length > 0 ? [heats] : heats.map((heat) => [heat]);
}

/** Records a heat's status, and its result the first time that it has one. */
function recordStatus({ state, now, releases }: Step, heat: Heat, status: HeatStatus | undefined): void {
  if (heat.result) return;
  // A room of one starts by itself, and calls its countdown off if its racer goes.
  if (status && state.format === "challenge") heat.go = status.standings !== undefined;
  heat.gathersSince = status && !heat.go && state.pausedAt === undefined ? (heat.gathersSince ?? now) : undefined;
  if (!status?.result) return;

  heat.result = { ...renumbered(status.result, heat.round, heat.entrants), ...(heat.try && { try: heat.try }) };
  const [run] = heat.result.runs as [Run];
  // With no ranking to protect, a board that the deadline ended can be played again if homework is reopened.
  if (state.isUnranked && heat.isCutShort && run.time === undefined && run.outcome !== "gave-up")
    run.outcome = "cut-short";
  releases.push({ heat, why: "counted" });
}

function startWhenGathered(step: Step, group: Heat[], statuses: HeatStatuses): void {
  const { state, now, present, releases } = step;
  const format = FORMATS[state.format];
  if (group.some((heat) => heat.gathersSince === undefined)) return;

  const missing = group.flatMap(({ number, entrants }) =>
    entrants.filter((entrant, seat) => !statuses.get(number)!.connected[seat] && !state.entrants[entrant]!.hasLeft),
  );
  // A homework room starts when its racer comes. It is closed, with no penalty, if they are gone or have a new try.
  if (state.format === "challenge") {
    const [heat] = group as [Heat];
    const { hasLeft, tries } = state.entrants[heat.entrants[0]!]!;
    const isWanted = present.has(heat.entrants[0]!) && !hasLeft && heat.try === tries;
    if (!isWanted && !statuses.get(heat.number)!.hasStarted) cancelHeats(step, group);
    return;
  }

  const isAnyoneHere = group.some(({ number }) => statuses.get(number)!.connected.includes(true));
  const areOnlyAbsentMissing =
    format.hasSharedRounds && isAnyoneHere && !missing.some((entrant) => present.has(entrant));
  const isClassRound = state.class && format.hasSharedRounds;
  // A class does not lose a round by starting too early, nor wait twice for the same absentee.
  if (isClassRound && !isAnyoneHere) return;
  const absent = isClassRound ? lastRoundOf(state).filter(({ outcome }) => outcome === "absent") : [];
  const isAwaited = (entrant: number): boolean =>
    present.has(entrant) || !absent.some((run) => run.entrant === entrant);
  const hold = !missing.some(isAwaited) ? 0 : areOnlyAbsentMissing ? SHORT_GATHERING_TIMEOUT : GATHERING_TIMEOUT;
  if (group.some((heat) => now < heat.gathersSince! + hold)) return;

  for (const heat of group) {
    const { connected } = statuses.get(heat.number)!;
    heat.gathersSince = undefined;
    heat.go = connected.filter(Boolean).length >= format.minHeatSize;
    if (heat.go) continue;
    heat.result = walkoverResult(state, heat, connected);
    releases.push({ heat, why: "no-show" });
  }
}

function recordResults({ state, now, date }: Step, group: Heat[]): void {
  // The report may be written before the race is, so the match page cannot rely on the race's own date.
  const delay = state.settings.delay > 0 && { delayedUntil: date + state.settings.delay * 1000 };
  const listing = state.settings.listed && { isListed: true as const };
  state.results = [...state.results, ...group.map((heat) => ({ ...heat.result!, ...delay, ...listing }))];
  state.heats = state.heats.filter((heat) => !group.includes(heat));
  state.activeAt = now;
  for (const heat of group) for (const entrant of heat.entrants) state.entrants[entrant]!.freeSince = now;
}

/** Cancelled heats have no result. */
export function cancelHeats({ state, releases }: Step, heats: Heat[]): void {
  releases.push(...heats.filter((heat) => !heat.result).map((heat) => ({ heat, why: "closed" as const })));
  state.heats = state.heats.filter((heat) => !heats.includes(heat));
}

function walkoverResult({ settings }: TournamentState, { round, entrants }: Pairing, areHere: boolean[]): HeatResult {
  const runs = entrants.map((entrant, seat): Run => {
    return { entrant, outcome: areHere[seat] ? "unopposed" : "absent", progress: 0, score: 0 };
  });
  return { round, mode: settings.rules.mode, runs };
}
