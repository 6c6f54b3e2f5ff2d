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
  /** The moves, or where steps decide the steps, that a unit of work takes. In Grab it scales the points to come. */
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
    usualGap: 2150,
    priorMoves: 2.54,
    effort: 1.37,
    priorWork: 81.8,
    curve: 1.51,
    setback: 0.5,
    stall: 0.612,
    paceNoise: 0.0188,
    moveNoise: 0.061,
    formNoise: 0.00635,
    cutOff: 6.28,
    teamNoise: 1.84,
  },
  steps: {
    usualGap: 930,
    priorMoves: 5.38,
    effort: 1.65,
    priorWork: 1100,
    curve: 0.564,
    setback: 0.236,
    stall: 1.07,
    paceNoise: 0.109,
    moveNoise: 0.188,
    formNoise: 0.00118,
    cutOff: 3.03,
    teamNoise: 3.31,
  },
  fewest: {
    usualGap: 48000,
    priorMoves: 1.14,
    effort: 4.01,
    priorWork: 942,
    curve: 1.17,
    setback: 0.397,
    stall: 0.606,
    paceNoise: 0.159,
    moveNoise: 1.12,
    formNoise: 0.00269,
    cutOff: 0.742,
    teamNoise: 1.86,
  },
  grab: {
    usualGap: 1940,
    priorMoves: 0.353,
    effort: 1.22,
    priorWork: 100,
    curve: 1,
    setback: 0.5,
    stall: 0.158,
    paceNoise: 0.163,
    moveNoise: 0.111,
    formNoise: 0.0362,
    cutOff: 1,
    teamNoise: 1,
  },
  "catch-up": {
    usualGap: 1470,
    priorMoves: 1.48,
    effort: 0.557,
    priorWork: 103,
    curve: 0.902,
    setback: 0.406,
    stall: 0.186,
    paceNoise: 0.0435,
    moveNoise: 0.0329,
    formNoise: 0.0177,
    cutOff: 14.1,
    teamNoise: 2.59,
  },
};
