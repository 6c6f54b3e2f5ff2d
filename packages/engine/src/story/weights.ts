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
    usualGap: 6280,
    priorMoves: 1.2,
    effort: 1.51,
    priorWork: 45.3,
    curve: 1.65,
    setback: 0.5,
    stall: 0.672,
    paceNoise: 0.0557,
    moveNoise: 0.0625,
    formNoise: 0.00604,
    cutOff: 4.9,
    teamNoise: 2.14,
  },
  steps: {
    usualGap: 836,
    priorMoves: 7.64,
    effort: 1.65,
    priorWork: 886,
    curve: 0.488,
    setback: 0.24,
    stall: 1.28,
    paceNoise: 0.107,
    moveNoise: 0.149,
    formNoise: 0.00111,
    cutOff: 3.46,
    teamNoise: 3.35,
  },
  fewest: {
    usualGap: 20300,
    priorMoves: 0.804,
    effort: 4.02,
    priorWork: 914,
    curve: 1.17,
    setback: 0.395,
    stall: 0.66,
    paceNoise: 0.159,
    moveNoise: 1.13,
    formNoise: 0.00267,
    cutOff: 0.604,
    teamNoise: 1.84,
  },
  grab: {
    usualGap: 1800,
    priorMoves: 1.02,
    effort: 1.4,
    priorWork: 100,
    curve: 1,
    setback: 0.5,
    stall: 0.148,
    paceNoise: 0.407,
    moveNoise: 0.0995,
    formNoise: 0.00645,
    cutOff: 1,
    teamNoise: 1,
  },
  "catch-up": {
    usualGap: 1740,
    priorMoves: 1.44,
    effort: 0.54,
    priorWork: 106,
    curve: 0.908,
    setback: 0.401,
    stall: 0.186,
    paceNoise: 0.0681,
    moveNoise: 0.0379,
    formNoise: 0.0162,
    cutOff: 13.9,
    teamNoise: 2.46,
  },
};
