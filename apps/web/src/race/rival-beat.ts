import type { Millis } from "@tilerace/engine";

/** The rival's sound is never repeated sooner, not even when a reconnection brings many moves at once. */
export const MIN_BEAT_GAP: Millis = 400;

/**
 * Tells which of a rival's moves are heard: those that gain more than the game's `wobble`. That is every pair of Link,
 * and in Slide every fourth step of progress.
 */
export function rivalBeat(wobble: number, leftAtFirst: number): (left: number, now: Millis) => boolean {
  let [most, heardAt] = [leftAtFirst, -Infinity];
  return (left, now) => {
    most = Math.max(most, left);
    if (most - left <= wobble || now - heardAt < MIN_BEAT_GAP) return false;
    [most, heardAt] = [left, now];
    return true;
  };
}
