import type { Millis } from "@tilerace/engine";
import type { Instant } from "@tilerace/protocol";
import { isDue, memoriesFrom, type Memory, type PastAnswer } from "./memory.ts";

// `npm run bench -- learning tune` set these numbers. The manual's "Benchmarks" says what else was tried.

const DAY: Millis = 86_400_000;
/** With more, the hardest pairs fill board after board, and less is learnt than in plain rotation. */
const PLACES_FOR_DUE = 3;
/** A new pair counts as having waited this long, so none is brought in while older ones are left for longer. */
const NEW_PAIR_WAIT: Millis = 11 * DAY;
/** A pair of this strength waits twice as long for its turn as one that is not known at all. */
const STRENGTH_FOR_DOUBLE_WAIT = 30;

/**
 * The pairs in the order in which one player needs them. A few that are due come first, led by the missed ones. The rest
 * follow by how long they have waited for their strength. `answers` are in order of time.
 */
export function byNeed(pairs: string[], answers: PastAnswer[], now: Instant): string[] {
  const memories = memoriesFrom(answers);
  // A forced match tells nothing of the memory, but it shows that the pair has had its turn.
  const dealtAt = new Map(answers.map(({ pair, at }) => [pair, at]));
  const waiting = pairs
    .map((pair) => {
      const [memory, at] = [memories.get(pair), dealtAt.get(pair)];
      const wait = at === undefined ? NEW_PAIR_WAIT : (now - at) / (1 + strengthOf(memory) / STRENGTH_FOR_DOUBLE_WAIT);
      return { pair, memory, wait };
    })
    .toSorted((x, y) => y.wait - x.wait);

  const due = waiting.filter(({ memory }) => memory && isDue(memory, now));
  const missed = due.filter(({ memory }) => memory!.isMissed);
  const lastMistakes = mistakesOnLastBoard(answers);
  // More than fit would use these places up on every board, and a pair gains least when it has only just been seen.
  const justMissed = lastMistakes.size <= PLACES_FOR_DUE ? missed.filter(({ pair }) => lastMistakes.has(pair)) : [];
  const first = [...new Set([...justMissed, ...missed, ...due])].slice(0, PLACES_FOR_DUE);
  return [...new Set([...first, ...waiting])].map(({ pair }) => pair);
}

/** Each review counts as a day of stability, since a failed one teaches too, and FSRS gives nothing for it. */
function strengthOf(memory: Memory | undefined): number {
  return memory ? memory.stability + memory.reviews : 0;
}

function mistakesOnLastBoard(answers: PastAnswer[]): Set<string> {
  const last = answers.at(-1)?.board;
  return new Set(
    answers.filter(({ board, outcome }) => board === last && outcome === "mistake").map(({ pair }) => pair),
  );
}
