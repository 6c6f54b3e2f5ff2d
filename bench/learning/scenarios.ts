import { range, type Deck, type Random } from "@tilerace/engine";
import { DAY, type Trace } from "./forgetting.ts";
import { HAND_SIZE } from "./pupil.ts";

export interface Scenario {
  /** The chance that a pupil has learnt a pair before the term. No dealer is told which. */
  knownShare: number;
  /** Whether the teacher adds an equal part of the deck each week. */
  isGrowing: boolean;
}

export const SCENARIOS: Record<string, Scenario> = {
  "All new": { knownShare: 0, isGrowing: false },
  "A third known": { knownShare: 1 / 3, isGrowing: false },
  Growing: { knownShare: 0, isGrowing: true },
};

/** The days before the term on which a known pair was studied. */
const EARLIER_STUDIES = [180, 179, 177, 173, 166, 152, 124, 96, 68, 40];

export function studyBeforeTerm(traces: Iterable<Trace>, { knownShare }: Scenario, random: Random): void {
  for (const trace of traces) {
    if (random() < knownShare)
      for (const [index, days] of EARLIER_STUDIES.entries()) trace.study(-days * DAY, index > 0);
  }
}

export function decksByWeek(deck: Deck, weeks: number, { isGrowing }: Scenario): Deck[] {
  return range(weeks).map((week) => {
    const size = Math.max(HAND_SIZE, Math.ceil((deck.pairs.length * (week + 1)) / weeks));
    return isGrowing ? { ...deck, pairs: deck.pairs.slice(0, size) } : deck;
  });
}
