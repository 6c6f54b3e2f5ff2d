import type { Millis } from "../puzzle.ts";
import type { RaceEvent } from "./events.ts";
import { isDone, type Race } from "./race.ts";
import { timeOf } from "./reduce.ts";

export interface Span {
  from: Millis;
  to: Millis;
}

/**
 * The pause that an event ends for a seat, if it ends one. A pause runs from the seat's start or last move, at `from`,
 * until it moves again or stops. It can have no length.
 */
export function pauseEndedBy(
  event: RaceEvent,
  before: Race,
  after: Race,
  seat: number,
  from: Millis,
): Span | undefined {
  const was = before.racers[seat]!;
  const racer = after.racers[seat]!;
  if (racer.steps !== was.steps) return { from, to: Math.max(from, timeOf(event)) };
  const hasStopped = !isDone(was) && (isDone(racer) || after.ended);
  return hasStopped && timeOf(event) >= from ? { from, to: timeOf(event) } : undefined;
}

export function longestFirst<Each extends Span>(spans: readonly Each[]): Each[] {
  return spans.toSorted((a, b) => b.to - b.from - (a.to - a.from));
}
