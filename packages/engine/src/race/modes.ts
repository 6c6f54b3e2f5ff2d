import type { Feature } from "../puzzle.ts";
import type { Standing } from "./standings.ts";

export const MODE_NAMES = ["race", "grab", "fewest"] as const;

export type ModeName = (typeof MODE_NAMES)[number];

export interface Mode {
  needs?: Feature;
  sharesBoard: boolean;
  maxRacers: number;
  /** What decides a place. With "steps", a standing's score is its steps, and a finish starts no grace period. */
  decider: "time" | "score" | "steps";
  /** What racers are ranked by, most important first. Lower is better, and equal is a tie. */
  sortKey(standing: Omit<Standing, "place" | "seat">): number[];
}

export const MAX_RACERS = 32;

export const MODES: Record<ModeName, Mode> = {
  race: {
    sharesBoard: false,
    maxRacers: MAX_RACERS,
    decider: "time",
    sortKey: ({ gaveUp, time, progress }) => [Number(gaveUp), time ?? Infinity, -progress],
  },
  grab: {
    needs: "grab",
    sharesBoard: true,
    maxRacers: 8,
    decider: "score",
    sortKey: ({ gaveUp, score }) => [Number(gaveUp), -score],
  },
  fewest: {
    needs: "fewest",
    sharesBoard: false,
    maxRacers: MAX_RACERS,
    decider: "steps",
    sortKey: ({ gaveUp, time, progress, score }) =>
      time === undefined ? [Number(gaveUp), Infinity, -progress] : [Number(gaveUp), score, time],
  },
};
