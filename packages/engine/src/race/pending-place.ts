import type { Millis } from "../puzzle.ts";
import { MODES, type ModeName } from "./modes.ts";
import type { Standing } from "./standings.ts";

/**
 * In a race that is still on: whether a racer is done, but their place can still change. `settledUntil` is the time
 * before which no other finish can arrive. A racer who is still playing has a running position, which is no result.
 */
export function isPlacePending(
  mode: ModeName,
  { time, gaveUp }: Pick<Standing, "gaveUp"> & { time?: Millis },
  settledUntil: Millis,
): boolean {
  if (time === undefined) return gaveUp;
  return MODES[mode].decider !== "time" || time >= settledUntil;
}
