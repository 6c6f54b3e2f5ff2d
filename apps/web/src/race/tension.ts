import { deadlineOf, MODES, progressOf, type Millis, type Race, type Standing } from "@tilerace/engine";
import type { Tension } from "../platform/music.ts";

/** The leader's progress at which the music steps up. */
const STEPS = [0.15, 0.5, 0.8];
const LAST_SECONDS: Millis = 15_000;
/** Two racers this far along, and this near each other, make a close finish. */
const HOME_STRAIGHT = 0.78;
const NECK = 0.06;

export function tensionOf(race: Race, now: Millis): Tension {
  if (deadlineOf(race) - now <= LAST_SECONDS) return 3;
  const shares = race.racers.map((_, seat) => progressOf(race, seat));
  const progress = MODES[race.setup.rules.mode].sharesBoard ? shares.reduce((a, b) => a + b) : Math.max(...shares);
  return STEPS.filter((step) => progress >= step).length as Tension;
}

export function isCloseFinish([first, second]: Standing[]): boolean {
  if (!first || !second || first.time !== undefined || second.gaveUp) return false;
  return second.progress >= HOME_STRAIGHT && first.progress - second.progress <= NECK;
}
