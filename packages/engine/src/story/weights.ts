import { PUZZLES } from "../games.ts";
import type { Millis } from "../puzzle.ts";
import { MODES } from "../race/modes.ts";
import type { Setup } from "../race/race.ts";

/** What tunes a forecast. `npm run bench -- story fit` prints the table below. */
export interface Weights {
  /** The gap between moves that is assumed before anybody has moved. */
  usualGap: Millis;
  /** A racer's own pace counts as much as the field's after this many moves. */
  priorMoves: number;
  /** The moves, or where steps decide the steps, that a unit of work takes. */
  effort: number;
  /** A racer's own effort for each unit counts as much as that after this many units. */
  priorWork: number;
  /** Above 1, the last units of work are quicker than the first. */
  curve: number;
  /** How much it counts that a racer has more left than they once had. */
  setback: number;
  /** The wait still to come, for each millisecond that a racer is overdue. */
  stall: number;
  /** Variances: from not knowing the pace, from the luck of each move to come, and from a change of form. */
  paceNoise: number;
  moveNoise: number;
  formNoise: number;
  /** The cost of a whole board left at the deadline, as a multiple of the race's length. */
  cutOff: number;
  /** A team's variance, as a multiple of what its racers' would give. */
  teamNoise: number;
}

/** Races of one kind share their weights. */
export type RaceKind = "pairs" | "steps" | "catch-up" | "grab" | "fewest";

export function kindOf({ game, rules }: Setup): RaceKind {
  const { decider } = MODES[rules.mode];
  if (decider !== "time") return decider === "score" ? "grab" : "fewest";
  return rules.items === "catch-up" ? "catch-up" : PUZZLES[game].unit.name;
}

export const WEIGHTS: Record<RaceKind, Weights> = {
  pairs: {
    usualGap: 2000,
    priorMoves: 2,
    effort: 1,
    priorWork: 100,
    curve: 1,
    setback: 0.5,
    stall: 1,
    paceNoise: 0.1,
    moveNoise: 0.2,
    formNoise: 0.002,
    cutOff: 1,
    teamNoise: 1,
  },
  steps: {
    usualGap: 2000,
    priorMoves: 2,
    effort: 2,
    priorWork: 100,
    curve: 1,
    setback: 0.5,
    stall: 1,
    paceNoise: 0.1,
    moveNoise: 0.2,
    formNoise: 0.002,
    cutOff: 1,
    teamNoise: 1,
  },
  "catch-up": {
    usualGap: 2000,
    priorMoves: 2,
    effort: 1,
    priorWork: 100,
    curve: 1,
    setback: 0.5,
    stall: 1,
    paceNoise: 0.1,
    moveNoise: 0.2,
    formNoise: 0.002,
    cutOff: 1,
    teamNoise: 1,
  },
  grab: {
    usualGap: 2000,
    priorMoves: 2,
    effort: 1,
    priorWork: 100,
    curve: 1,
    setback: 0.5,
    stall: 1,
    paceNoise: 0.1,
    moveNoise: 0.2,
    formNoise: 0.002,
    cutOff: 1,
    teamNoise: 1,
  },
  fewest: {
    usualGap: 2000,
    priorMoves: 2,
    effort: 3,
    priorWork: 100,
    curve: 1,
    setback: 0.5,
    stall: 1,
    paceNoise: 0.1,
    moveNoise: 0.2,
    formNoise: 0.002,
    cutOff: 1,
    teamNoise: 1,
  },
};
