import type { Millis } from "../puzzle.ts";
import { isUnderAttack } from "../race/items.ts";
import { positionOf, type Position } from "../race/leads.ts";
import type { Span } from "../race/pauses.ts";
import { isDone, type Race } from "../race/race.ts";

/** A racer is stuck after this many of their usual gaps between moves, and never sooner than the minimum. */
const STUCK_GAPS = 4;
const MIN_STUCK: Millis = 5000;
/** It stands in for a racer's usual gap before their first move, and then counts as one gap. */
const ASSUMED_GAP: Millis = 2500;

/** What is known of one seat, from one event until the next that concerns it. */
export interface Mark extends Position {
  /** When the event was logged. */
  at: Millis;
  /** The least that has been left so far. */
  least: number;
  moves: number;
  /** The time of the last move, or else of the seat's start. */
  movedAt: Millis;
  /** The time that the moves took, without what went past being stuck. */
  busy: Millis;
  /** How many moves in a row were quicker than the racer's usual. */
  streak: number;
}

/** A snapshot has no times of moves, so its actions are taken to be moves that were spread evenly up to now. */
export function firstMark(race: Race, seat: number): Mark {
  const position = positionOf(race, seat);
  const { startsAt } = race.setup.seats[seat]!;
  const movedAt = Math.max(startsAt, race.at);
  const moves = position.racer.lastNumber;
  const busy = moves > 0 ? movedAt - startsAt : 0;
  return { ...position, at: race.at, least: position.left, moves, movedAt, busy, streak: 0 };
}

/** `pause` is the one that the race's latest event ended for this seat. */
export function nextMark(mark: Mark, race: Race, seat: number, pause: Span | undefined): Mark {
  const { racer, left } = positionOf(race, seat);
  const next = { ...mark, racer, left, at: race.at, least: Math.min(mark.least, left) };
  if (!pause || racer.steps === mark.racer.steps) return next;

  const gap = unfrozenTime(mark, pause.to);
  next.moves++;
  next.movedAt = pause.to;
  next.busy += Math.min(gap, stuckAfter(mark));
  next.streak = gap < usualGap(mark) ? mark.streak + 1 : 0;
  return next;
}

export function usualGap({ busy, moves }: Mark): Millis {
  return (busy + ASSUMED_GAP) / (moves + 1);
}

export function stuckAfter(mark: Mark): Millis {
  return Math.max(MIN_STUCK, STUCK_GAPS * usualGap(mark));
}

/** The time since the last move in which the racer was free to make one. */
export function unfrozenTime({ racer, movedAt }: Mark, time: Millis): Millis {
  let [free, from] = [0, movedAt];
  for (const { item, landsAt, endsAt } of racer.troubles) {
    if (item !== "freeze") continue;
    free += Math.max(0, Math.min(time, landsAt) - from);
    from = Math.max(from, endsAt);
  }
  return free + Math.max(0, time - from);
}

/** The time since the last move if the racer is stuck, and otherwise 0. */
export function stuckTime(mark: Mark, time: Millis): Millis {
  if (isDone(mark.racer) || isUnderAttack(mark.racer, "freeze", time)) return 0;
  return unfrozenTime(mark, time) >= stuckAfter(mark) ? time - mark.movedAt : 0;
}

/** How many of these are from `time` or before. They must be in time order. */
export function countUntil(list: readonly { at: Millis }[], time: Millis): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (list[middle]!.at <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}
