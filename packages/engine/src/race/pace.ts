import { PUZZLES } from "../games.ts";
import type { Race } from "./race.ts";

/** Whether a racer finished faster than any person could. A stall bunches moves, so only the whole run is judged. */
export function isTooFast({ setup, racers }: Race, seat: number): boolean {
  const { finishedAt, steps } = racers[seat]!;
  if (finishedAt === undefined) return false;
  return finishedAt - setup.seats[seat]!.startsAt < steps * PUZZLES[setup.game].quickestStep;
}
