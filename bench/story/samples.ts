import { seeded, type Millis, type Setup, type Story } from "@tilerace/engine";
import { groupBy } from "../figures.ts";

/** One forecast and what came of it, for each side: a racer, or a team. */
export interface Forecast {
  chances: number[];
  /** 1 for the winner, and shared in a tie. */
  results: number[];
}

/**
 * The times at which a race is still open, `interval` apart. Shares of its length would not do: they depend on how it
 * ends, which favours some outcomes.
 */
export function openTimes(story: Story, interval: Millis, seed: string): Millis[] {
  const times: Millis[] = [];
  for (let time = interval * seeded(seed)(); time < story.race.at; time += interval) {
    if (story.at(time).chances.includes(1)) break;
    times.push(time);
  }
  return times;
}

/** The seats of each team, or each seat alone. */
export function sidesIn({ rules, seats }: Setup): number[][] {
  const sides = groupBy(seats.keys(), (seat) => (rules.teams ? seats[seat]!.team : seat));
  return [...sides.values()];
}

export function bySide(sides: number[][], bySeat: number[]): number[] {
  return sides.map(([seat]) => bySeat[seat!]!);
}

export function logLoss({ chances, results }: Forecast): number {
  return results.reduce((sum, result, side) => (result > 0 ? sum - result * Math.log(chances[side]!) : sum), 0);
}

/** Summed over the sides, so it runs from 0 to 2. */
export function brierScore({ chances, results }: Forecast): number {
  return results.reduce((sum, result, side) => sum + (chances[side]! - result) ** 2, 0);
}
