import { deadlineOf, MODES, progressOf, type Millis, type Race, type Standing } from "@tilerace/engine";
import type { Intensity } from "../platform/music.ts";

/** The leader's progress at which the music steps up. */
const THRESHOLDS = [0.15, 0.5, 0.8];
const LAST_SECONDS: Millis = 15_000;
/** Two racers this far along, and this near each other, make a close finish. */
const CLOSE_FINISH_PROGRESS = 0.78;
const CLOSE_FINISH_GAP = 0.06;

export function intensityOf(race: Race, now: Millis): Intensity {
  if (deadlineOf(race) - now <= LAST_SECONDS) return 3;
  const shares = race.racers.map((_, seat) => progressOf(race, seat));
  const progress = MODES[race.setup.rules.mode].sharesBoard ? shares.reduce((a, b) => a + b) : Math.max(...shares);
  return THRESHOLDS.filter((step) => progress >= step).length as Intensity;
}

export function isCloseFinish([first, second]: Standing[]): boolean {
  if (!first || !second || first.time !== undefined || second.gaveUp) return false;
  return second.progress >= CLOSE_FINISH_PROGRESS && first.progress - second.progress <= CLOSE_FINISH_GAP;
}
