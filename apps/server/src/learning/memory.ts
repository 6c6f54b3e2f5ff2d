import type { Answer, Millis } from "@tilerace/engine";
import type { DeckKnowledge, Instant } from "@tilerace/protocol";
import { fsrs, Rating, type FSRSState } from "ts-fsrs";

const DAY: Millis = 86_400_000;
/** The answers to a pair within this time of the first are one review. It is a waking day in any time zone. */
const REVIEW_LENGTH: Millis = 18 * 3_600_000;

const scheduler = fsrs({ enable_short_term: false });

/** What FSRS makes of one player's answers to one pair. */
export interface Memory extends FSRSState {
  /** Of the latest answer. */
  answeredAt: Instant;
  isMissed: boolean;
  reviews: number;
}

export interface PastAnswer {
  pair: string;
  board: string;
  at: Instant;
  outcome: Answer["outcome"];
}

interface Review {
  before: Memory | undefined;
  at: Instant;
  isFailed: boolean;
  last: PastAnswer;
}

/** By pair, from answers in order of time. A review with any mistake in it is failed, and more right answers add nothing. */
export function memoriesFrom(answers: Iterable<PastAnswer>): Map<string, Memory> {
  const reviews = new Map<string, Review>();
  for (const answer of answers) {
    const { pair, at, outcome } = answer;
    if (outcome === "forced") continue;
    let review = reviews.get(pair);
    if (!review || at >= review.at + REVIEW_LENGTH)
      reviews.set(pair, (review = { before: review && memoryAfter(review), at, isFailed: false, last: answer }));
    review.isFailed ||= outcome === "mistake";
    review.last = answer;
  }
  return new Map([...reviews].map(([pair, review]) => [pair, memoryAfter(review)]));
}

function memoryAfter({ before, at, isFailed, last }: Review): Memory {
  const days = before ? (at - before.answeredAt) / DAY : 0;
  const { stability, difficulty } = scheduler.next_state(before ?? null, days, isFailed ? Rating.Again : Rating.Good);
  const reviews = 1 + (before?.reviews ?? 0);
  return { stability, difficulty, answeredAt: last.at, isMissed: last.outcome === "mistake", reviews };
}

/** The chance that the pair is recalled then, if it is not met before. */
export function recallAt({ stability, answeredAt }: Memory, at: Instant): number {
  return scheduler.forgetting_curve(Math.max(0, at - answeredAt) / DAY, stability);
}

/** A pair is due until a mistake has been put right, and from when its recall falls to 90%, which is what stability means. */
export function isDue({ stability, answeredAt, isMissed }: Memory, now: Instant): boolean {
  return isMissed || now >= answeredAt + Math.max(stability * DAY, REVIEW_LENGTH);
}

export function countsOf(
  pairs: string[],
  memories: Map<string, Memory>,
  now: Instant,
): Pick<DeckKnowledge, "pairs" | "seen" | "due"> {
  const seen = pairs.flatMap((pair) => memories.get(pair) ?? []);
  return { pairs: pairs.length, seen: seen.length, due: seen.filter((memory) => isDue(memory, now)).length };
}
