import type { Millis } from "@tilerace/engine";
import type { Instant } from "@tilerace/protocol";
import { isDue, memoriesFrom, type PastAnswer } from "./memory.ts";

// `npm run bench -- learning tune` set these numbers. To deal every due pair first does far worse than rotation there,
// since a few hard pairs then fill board after board.

const DAY: Millis = 86_400_000;
/** One place in so many is kept for a pair that is due. */
const PLACES_PER_DUE = 4;
/** A new pair counts as having waited this long, so none is brought in while older ones are left for longer. */
const NEW_PAIR_WAIT: Millis = 12 * DAY;
/** In days. A pair with this stability waits twice as long for its turn as one that is not known at all. */
const STABILITY_FOR_DOUBLE_WAIT = 40;

/**
 * The pairs in the order in which one player needs them. Every fourth place has a pair that is due, the missed ones
 * first. The others go to the pairs that have waited longest for how weak they are. `answers` are in order of time.
 */
export function byNeed(pairs: string[], answers: PastAnswer[], now: Instant): string[] {
  const memories = memoriesFrom(answers);
  // A forced match tells nothing of the memory, but it shows that the pair has had its turn.
  const dealtAt = new Map(answers.map(({ pair, at }) => [pair, at]));
  const entries = pairs.map((pair) => {
    const [memory, at] = [memories.get(pair), dealtAt.get(pair)];
    const patience = 1 + (memory?.stability ?? 0) / STABILITY_FOR_DOUBLE_WAIT;
    const wait = at === undefined ? NEW_PAIR_WAIT : (now - at) / patience;
    return { pair, memory, wait };
  });
  const waiting = entries.toSorted((x, y) => y.wait - x.wait);
  const due = waiting
    .filter(({ memory }) => memory && isDue(memory, now))
    .toSorted((x, y) => Number(y.memory!.isMissed) - Number(x.memory!.isMissed));

  const order = new Set<string>();
  const [nextDue, nextWaiting] = [due.values(), waiting.values()];
  const takeFrom = (queue: Iterator<{ pair: string }, undefined>): boolean => {
    let next = queue.next().value;
    while (next && order.has(next.pair)) next = queue.next().value;
    if (next) order.add(next.pair);
    return next !== undefined;
  };
  while ((order.size % PLACES_PER_DUE === 0 && takeFrom(nextDue)) || takeFrom(nextWaiting));
  return [...order];
}
