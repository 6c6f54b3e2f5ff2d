import { PUZZLES } from "../games.ts";
import type { Millis } from "../puzzle.ts";
import { pointsFor } from "../race/combo.ts";
import { MODES } from "../race/modes.ts";
import { isDone, type Race } from "../race/race.ts";
import { deadlineOf } from "../race/reduce.ts";
import { workOn } from "../race/standings.ts";
import { unfrozenTime, usualGap, type Mark } from "./marks.ts";
import type { Weights } from "./weights.ts";

/** A racer is overdue after this many of their usual gaps. */
const OVERDUE_GAPS = 2;
/** Time only breaks a tie in steps, so any time must count for less than a step. */
const STEPS_PER_MILLISECOND = 1e-9;

/** What the log had told by one time. */
export interface Frame extends Pick<Race, "setup" | "at" | "timing" | "firstFinishAt"> {
  /** By seat. */
  marks: Mark[];
}

/** A seat's result, in whatever decides the race. Lower is better. */
export interface Forecast {
  mean: number;
  variance: number;
  /** The bounds that the rules set on it. */
  best: number;
  worst: number;
}

/** What lies ahead of a racer. */
export interface Outlook {
  /** The time from one move to the next. */
  gap: Millis;
  /** Moves, or where steps decide, steps. */
  effort: number;
  /** The time until they play on: a late start, or a stall. */
  wait: Millis;
  /** The part of the wait that is a guess. */
  stall: Millis;
  /** The variance of the time for their moves, as a share of its square. */
  noise: number;
}

/** A racer's pace and efficiency are their own so far, drawn towards the field's while there is little to go on. */
export function outlooksIn({ setup, at, marks }: Frame, weights: Weights): Outlook[] {
  const total = workOn(setup, setup.board) || 1;
  const bySteps = MODES[setup.rules.mode].decider === "steps";
  // The time since the last move tells of the pace too, most of all before the first.
  const idle = marks.map((mark) => (isDone(mark.racer) ? 0 : unfrozenTime(mark, at)));
  const busy = marks.map((mark, seat) => mark.busy + Math.min(idle[seat]!, OVERDUE_GAPS * usualGap(mark)));
  const fieldMoves = marks.reduce((sum, { moves }) => sum + moves, 1);
  const fieldGap = busy.reduce((sum, time) => sum + time, weights.usualGap) / fieldMoves;

  return marks.map((mark, seat) => {
    const moves = mark.moves + weights.priorMoves;
    const left = mark.least + weights.setback * (mark.left - mark.least);
    const spent = (bySteps ? mark.racer.steps : mark.moves) + weights.effort * weights.priorWork;
    const perUnit = spent / (Math.max(0, total - mark.least) + weights.priorWork);
    const effort = perUnit * total * (left / total) ** weights.curve;
    const stall = weights.stall * Math.max(0, idle[seat]! - OVERDUE_GAPS * usualGap(mark));
    return {
      gap: (busy[seat]! + weights.priorMoves * fieldGap) / moves,
      effort,
      wait: Math.max(0, setup.seats[seat]!.startsAt - at) + stall,
      stall,
      noise: weights.paceNoise / moves + weights.moveNoise / (effort + 1) + weights.formNoise,
    };
  });
}

/** By seat. */
export function forecastsIn(frame: Frame, weights: Weights): Forecast[] {
  const forecast = { time: finishTimes, score: scores, steps: stepCounts }[MODES[frame.setup.rules.mode].decider];
  return forecast(frame, outlooksIn(frame, weights), weights);
}

function exactly(result: number): Forecast {
  return { mean: result, variance: 0, best: result, worst: result };
}

function deadlineIn(frame: Frame, firstFinishAt = frame.firstFinishAt): Millis {
  const { setup, at, timing, marks } = frame;
  return Math.max(at, deadlineOf({ setup, at, timing, firstFinishAt, racers: marks.map(({ racer }) => racer) }));
}

/** A racer who will not finish counts the deadline, and more for the share of the board that they will have left. */
function finishTimes(frame: Frame, outlooks: Outlook[], weights: Weights): Forecast[] {
  const { setup, at, marks } = frame;
  const ends = outlooks.map(({ wait, gap, effort }, seat) =>
    marks[seat]!.racer.gaveUp ? Infinity : at + wait + gap * effort,
  );
  // Only a team's result depends on how far its racers get after the first finish.
  const deadline = deadlineIn(frame, frame.firstFinishAt ?? (setup.rules.teams ? Math.min(...ends) : undefined));
  const costPerUnit = (weights.cutOff * deadline) / (workOn(setup, setup.board) || 1);

  return marks.map(({ racer, left }, seat) => {
    if (racer.finishedAt !== undefined) return exactly(racer.finishedAt);
    if (racer.gaveUp) return { ...exactly(Infinity), mean: deadline + costPerUnit * left };

    const { wait, stall, gap, effort, noise } = outlooks[seat]!;
    const needed = gap * effort;
    const played = Math.max(0, Math.min(needed, deadline - at - wait));
    const costPerMilli = played < needed ? (costPerUnit * left) / needed : 1;
    const mean = Math.min(ends[seat]!, deadline) + costPerMilli * (needed - played);
    const variance = costPerMilli ** 2 * (noise * played ** 2 + Math.min(stall / 2, deadline - at) ** 2);
    return { mean, variance, best: at + 1, worst: Infinity };
  });
}

/** The racers share what is left in proportion to their speeds, and each goes on earning as they have. */
function scores({ setup, marks }: Frame, outlooks: Outlook[], weights: Weights): Forecast[] {
  const { pointsPerMove } = PUZZLES[setup.game];
  const speeds = outlooks.map(({ gap, wait }, seat) => (marks[seat]!.racer.gaveUp ? 0 : 1 / (gap + wait)));
  const fieldSpeed = speeds.reduce((sum, speed) => sum + speed, 0) || 1;

  return marks.map(({ racer, left, moves }, seat) => {
    const taken = (left * speeds[seat]!) / fieldSpeed;
    const usual = (racer.score + pointsPerMove) / (moves + 1);
    const points = (weights.effort * (usual + pointsFor(pointsPerMove, racer.combo.length + 1))) / 2;
    const paceNoise = weights.paceNoise / (moves + weights.priorMoves) + weights.formNoise;
    return {
      mean: -racer.score - taken * points,
      variance: points ** 2 * (paceNoise * taken ** 2 + weights.moveNoise * taken),
      best: -racer.score - left * pointsFor(pointsPerMove, Infinity),
      worst: -racer.score,
    };
  });
}

/** Time counts only against a racer who may run out of it. */
function stepCounts(frame: Frame, outlooks: Outlook[], weights: Weights): Forecast[] {
  const timeLeft = Math.max(1, deadlineIn(frame) - frame.at);
  return frame.marks.map(({ racer, left, moves }, seat) => {
    if (racer.finishedAt !== undefined) return exactly(racer.steps + racer.finishedAt * STEPS_PER_MILLISECOND);

    const { wait, gap, effort, noise } = outlooks[seat]!;
    const needed = wait + (gap * effort * (moves + 1)) / (racer.steps + 1);
    const overrun = racer.gaveUp ? 1 : Math.max(0, 1 - timeLeft / needed);
    const mean = (racer.steps + effort) * (1 + weights.cutOff * overrun);
    const best = racer.gaveUp ? Infinity : racer.steps + left + frame.at * STEPS_PER_MILLISECOND;
    return { mean, variance: noise * effort ** 2, best, worst: Infinity };
  });
}
