import { PUZZLES } from "../games.ts";
import { range } from "../grid.ts";
import type { Millis } from "../puzzle.ts";
import { analyse, type Analysis, type Pause } from "../race/analysis.ts";
import type { RaceEvent } from "../race/events.ts";
import type { Lead } from "../race/leads.ts";
import { MODES } from "../race/modes.ts";
import { boardOf, openRace, type Race, type Setup } from "../race/race.ts";
import { reduceOrThrow, timeOf } from "../race/reduce.ts";
import { shareDone, winnersOf, workOn } from "../race/standings.ts";
import { storyOf, type Story } from "./story.ts";

const QUARTERS = 4;
/** A stall or a quarter explains a loss if it accounts for this share of it. */
const DECISIVE_SHARE = 0.5;
/** A smaller loss in a quarter would be shown as none. */
const MIN_TIME_LOST: Millis = 100;

export type Amount = Pick<Lead, "by" | "unit">;

/** A racer's way through one quarter of the board. */
export interface Quarter {
  from: Millis;
  /** In what decides the race: the time or the steps that it took, or the points that it gave. */
  figure: number;
  isFinished: boolean;
}

/** Why the loser lost. `margin` is what they lost by, and `left` the work that they had left. */
export type Cause =
  | { kind: "gave-up"; left: Amount }
  | { kind: "left"; left: Amount }
  /** In a race for the fewest steps, only the winner finished. */
  | { kind: "unfinished"; left: Amount }
  /** They were offline at the end. */
  | { kind: "dropped" }
  | { kind: "no-move" }
  /** Neither finished. */
  | { kind: "time-out"; margin: Amount }
  /** Both took `amount` steps, so time decided. */
  | { kind: "tie-break"; amount: Amount; margin: Amount }
  | { kind: "head-start"; amount: Amount; margin: Amount }
  | { kind: "stall"; amount: Amount; margin: Amount }
  /** Their worst, counted from 0. If they did not finish it, they lost more than `amount`. */
  | { kind: "quarter"; quarter: number; amount: Amount; isAtLeast: boolean; margin: Amount }
  /** They lost ground in each quarter, and in none of them most of it. */
  | { kind: "steady"; margin: Amount }
  | { kind: "close"; margin: Amount };

/** `at` is the moment to look at. */
type Finding = Cause & { at: Millis };

export interface Debrief {
  unit: "time" | "steps" | "points";
  /** By seat, the quarters that the racer began. */
  quarters: Quarter[][];
  /** Absent if a racer was removed, or if the teams' tie-break decided. */
  verdict?: { kind: "tie" } | { kind: "both-gave-up" } | (Finding & { loser: number });
}

interface Duel extends Omit<Debrief, "verdict"> {
  story: Story;
  analysis: Analysis;
  events: readonly RaceEvent[];
  winner: number;
  loser: number;
}

/** Explains a race of two from its whole log. `dropped` are the seats that were offline at its end. */
export function debriefOf(setup: Setup, events: readonly RaceEvent[], dropped: readonly number[] = []): Debrief {
  const story = storyOf(setup, events);
  const { race } = story;
  if (race.racers.length !== 2 || !race.ended) throw new RangeError("A debrief needs a race of two that has ended");

  const analysis = analyse(setup, events);
  const { decider } = MODES[setup.rules.mode];
  const unit = decider === "score" ? "points" : decider;
  const pace = { unit, quarters: [0, 1].map((seat) => quartersOf(race, events, analysis, seat)) } as const;
  if (race.racers.some(({ isRemoved }) => isRemoved)) return pace;

  const [winner] = winnersOf(race);
  if (winner === undefined)
    return { ...pace, verdict: { kind: race.racers.every(({ gaveUp }) => gaveUp) ? "both-gave-up" : "tie" } };

  const loser = 1 - winner;
  const duel = { ...pace, story, analysis, events, winner, loser };
  const finding = withdrawalIn(duel, dropped.includes(loser)) ?? defeatIn(duel);
  return { ...pace, verdict: finding && { ...finding, loser } };
}

/** A quarter ends when the racer's board is first that far along. */
function quartersOf(last: Race, events: readonly RaceEvent[], { progress }: Analysis, seat: number): Quarter[] {
  const { setup } = last;
  const { decider } = MODES[setup.rules.mode];
  const tallyOf = ({ racers }: Race, at: Millis): number =>
    ({ time: at, score: racers[seat]!.score, steps: racers[seat]!.steps })[decider];
  const { finishedAt } = last.racers[seat]!;
  const quarters: Quarter[] = [];
  let race = openRace(setup);
  let from = setup.seats[seat]!.startsAt;
  let tally = tallyOf(race, from);

  function close(time: Millis, isFinished: boolean): void {
    // A credit for lag moves the finish earlier than its move.
    const at = Math.max(from, Math.min(time, finishedAt ?? Infinity));
    quarters.push({ from, figure: tallyOf(race, at) - tally, isFinished });
    [from, tally] = [at, tallyOf(race, at)];
  }

  for (const event of events) {
    race = reduceOrThrow(race, event);
    const done = shareDone(setup, workOn(setup, boardOf(race, seat)));
    // The tolerance covers rounding.
    while (quarters.length < Math.floor(QUARTERS * done + 1e-9)) close(timeOf(event), true);
  }
  if (quarters.length < QUARTERS) close(progress[seat]!.at(-1)!.at, false);
  return quarters;
}

/** The loser stopped racing. Giving up after the winner's finish, where time decides, changed nothing. */
function withdrawalIn({ story, events, unit, winner, loser }: Duel, isDropped: boolean): Finding | undefined {
  const { race } = story;
  const own = events.filter((event) => "seat" in event && event.seat === loser);
  const lastMove = own.findLast((event) => "tiles" in event);
  if (isDropped) return { kind: "dropped", at: lastMove ? timeOf(lastMove) : race.setup.seats[loser]!.startsAt };

  const exit = own.find(({ type }) => type === "give-up" || type === "forfeit");
  const wonAt = unit === "time" ? race.racers[winner]!.finishedAt : undefined;
  if (exit && timeOf(exit) < (wonAt ?? Infinity)) {
    const left = workIn(race, story.at(exit.at).left[loser]!);
    return { kind: exit.type === "forfeit" ? "left" : "gave-up", left, at: timeOf(exit) };
  }
  return lastMove ? undefined : { kind: "no-move", at: race.at };
}

function defeatIn(duel: Duel): Finding | undefined {
  const { story, unit, winner, loser } = duel;
  const { race } = story;
  const { lead, left } = story.at(race.at);
  if (lead?.seat !== winner) return undefined;

  const margin = { by: lead.by, unit: lead.unit };
  const at = story.highlights().find(({ isDeciding }) => isDeciding)!.at;
  const [won, lost] = [race.racers[winner]!, race.racers[loser]!];
  if (unit !== "points" && won.finishedAt === undefined) return { kind: "time-out", margin, at };
  if (unit === "steps" && lost.finishedAt === undefined)
    return { kind: "unfinished", left: workIn(race, left[loser]!), at };
  if (unit === "steps" && lost.steps === won.steps)
    return { kind: "tie-break", amount: { by: won.steps, unit }, margin, at };

  const losses = lossesIn(duel);
  const total = losses.reduce((sum, loss) => sum + loss, 0);
  const headStart = race.setup.seats[loser]!.startsAt - race.setup.seats[winner]!.startsAt;
  if (unit === "time" && headStart > Math.max(0, total))
    return { kind: "head-start", amount: { by: headStart, unit }, margin, at };
  const stall = unit === "time" ? costlyStall(duel, total) : undefined;
  if (stall) return { kind: "stall", amount: { by: lengthOf(stall), unit }, margin, at: stall.from };

  const worst = Math.max(0, ...losses);
  if (worst < (unit === "time" ? MIN_TIME_LOST : 1)) return { kind: "close", margin, at };
  if (losses.every((loss) => loss > 0) && worst < DECISIVE_SHARE * total)
    return { kind: "steady", margin, at: leadTakenAt(duel) ?? at };
  const quarter = losses.indexOf(worst);
  const { from, isFinished } = duel.quarters[loser]![quarter]!;
  const isAtLeast = unit === "time" && !isFinished;
  return { kind: "quarter", quarter, amount: { by: worst, unit }, isAtLeast, margin, at: from };
}

/** When the winner went ahead for good. */
function leadTakenAt({ analysis, winner }: Duel): Millis | undefined {
  const last = analysis.leads.at(-1);
  return last?.seat === winner ? last.at : undefined;
}

/** What the loser gave away in each quarter. An unfinished one counts only once it has taken longer than the winner's. */
function lossesIn({ quarters, unit, winner, loser }: Duel): number[] {
  const [won, lost] = [quarters[winner]!, quarters[loser]!];
  const sign = unit === "points" ? -1 : 1;
  const losses = range(lost.length).map((index) => sign * (lost[index]!.figure - won[index]!.figure));
  return unit === "time" && !lost.at(-1)!.isFinished && losses.at(-1)! <= 0 ? losses.slice(0, -1) : losses;
}

/** The loser's longest pause, if they were stuck, and it was so much longer than the winner's as to explain the loss. */
function costlyStall({ story, analysis, winner, loser }: Duel, timeLost: Millis): Pause | undefined {
  const wonAt = story.race.racers[winner]!.finishedAt!;
  const pause = analysis.pauses.find(({ seat, from }) => seat === loser && from < wonAt);
  if (!pause || story.at(pause.to - 1).stuckFor[loser] === 0) return undefined;
  // A racer who was far behind already would have lost without it.
  const gapAt = (at: Millis): number => story.at(at).left[loser]! - story.at(at).left[winner]!;
  if (gapAt(pause.from) > DECISIVE_SHARE * gapAt(wonAt)) return undefined;

  const rivals = analysis.pauses.find(({ seat }) => seat === winner);
  const excess = lengthOf(pause) - (rivals ? lengthOf(rivals) : 0);
  return excess > Math.max(0, DECISIVE_SHARE * timeLost) ? pause : undefined;
}

function lengthOf({ from, to }: Pause): Millis {
  return to - from;
}

function workIn({ setup }: Race, left: number): Amount {
  return { by: Math.ceil(left), unit: PUZZLES[setup.game].unit.name };
}
