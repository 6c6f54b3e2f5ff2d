import type { Millis, Tile } from "../puzzle.ts";
import { noCombo } from "./combo.ts";
import type { Racer } from "./race.ts";

/** Each wrong pair in a race costs this much more than the one before, up to the longest. Replays depend on both. */
const PAUSE_STEP: Millis = 2000;
const MAX_PAUSE: Millis = 10_000;

/** The effect of a wrong pair. */
export interface Mistake {
  type: "mistake";
  tiles: Tile[];
}

export function pauseAfter(mistakes: number): Millis {
  return Math.min(MAX_PAUSE, mistakes * PAUSE_STEP);
}

/** A racer after a wrong pair: it is on record, their combo is gone, and they must wait. */
export function withMistake(racer: Racer, tiles: Tile[], at: Millis): Racer {
  const mistakes = [...(racer.mistakes ?? []), tiles];
  return { ...racer, mistakes, pausedUntil: at + pauseAfter(mistakes.length), combo: noCombo(at) };
}

export function isPaused({ pausedUntil = 0 }: Racer, at: Millis): boolean {
  return at < pausedUntil;
}
