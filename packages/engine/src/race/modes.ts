import type { Feature } from "../puzzle.ts";
import type { Standing } from "./standings.ts";

export const MODE_NAMES = ["race", "grab"] as const;

export type ModeName = (typeof MODE_NAMES)[number];

export interface Mode {
  needs?: Feature;
  sharesBoard: boolean;
  mostRacers: number;
  /** What racers are ranked by, most important first. Lower is better, and equal is a tie. */
  merits(standing: Omit<Standing, "place" | "seat">): number[];
}

export const MOST_RACERS = 32;

export const MODES: Record<ModeName, Mode> = {
  race: {
    sharesBoard: false,
    mostRacers: MOST_RACERS,
    merits: ({ gaveUp, time, progress }) => [Number(gaveUp), time ?? Infinity, -progress],
  },
  grab: {
    needs: "grab",
    sharesBoard: true,
    mostRacers: 8,
    merits: ({ gaveUp, score }) => [Number(gaveUp), -score],
  },
};
