import type { Millis } from "../puzzle.ts";

/** Moves at this pace or quicker build a combo. */
export const COMBO_WINDOW: Millis = 3000;
/** Moves closer than this were delivered together by the network: no person is that fast. */
const MIN_HUMAN_GAP: Millis = 120;
/** Each step of a combo adds this share of a move's points, up to the step after which it grows no more. */
const BONUS_PER_STEP = 0.2;
const LAST_BONUS_STEP = 10;

export interface Combo {
  length: number;
  lastAt: Millis;
  /** The moves that are judged together: usually just the last one. */
  run: { since: Millis; moves: number; lengthBefore: number; bunched: boolean };
}

export function noCombo(startsAt: Millis): Combo {
  return { length: 0, lastAt: startsAt, run: { since: startsAt, moves: 0, lengthBefore: 0, bunched: false } };
}

/**
 * After a network stall, moves arrive in a bunch and their gaps mean nothing. A bunch and the next move are judged by
 * their mean pace since the last move before the stall. A quick racer keeps the combo, and a slow one gains none.
 */
export function extendCombo(combo: Combo, at: Millis): Combo {
  const gap = at - combo.lastAt;
  const bunched = gap < MIN_HUMAN_GAP;
  const run =
    bunched || combo.run.bunched
      ? { ...combo.run, moves: combo.run.moves + 1, bunched }
      : { since: combo.lastAt, moves: 1, lengthBefore: combo.length, bunched };

  const isQuick = gap <= COMBO_WINDOW && at - run.since <= run.moves * COMBO_WINDOW;
  if (isQuick) return { length: run.lengthBefore + run.moves, lastAt: at, run };
  // A pause that follows a bunch may be the start of the next stall.
  const fresh = { since: combo.lastAt, moves: 1, lengthBefore: combo.length, bunched };
  return { length: 1, lastAt: at, run: bunched ? run : fresh };
}

export function pointsFor(pointsPerMove: number, comboLength: number): number {
  return Math.round(pointsPerMove * (1 + BONUS_PER_STEP * Math.min(comboLength - 1, LAST_BONUS_STEP)));
}
