import { dealerOf, idOfPair, type Answer, type Dealer, type Deck, type Hand, type Millis } from "@tilerace/engine";
import type { PastAnswer } from "../../apps/server/src/learning/memory.ts";
import { byNeed } from "../../apps/server/src/learning/needs.ts";

/** Deals one pupil's boards, and hears how each went. */
export interface Tutor {
  deal(deck: Deck, size: number, seed: string, now: Millis): Hand;
  record(hand: Hand, answers: Answer[]): void;
}

/** As in the page's `games/decks/progress.ts`. */
const REPEATS_AFTER_MISS = 2;

const indexes = new WeakMap<Deck, { draw: Dealer; ids: string[] }>();

function indexOf(deck: Deck): { draw: Dealer; ids: string[] } {
  if (!indexes.has(deck)) indexes.set(deck, { draw: dealerOf(deck), ids: deck.pairs.map(idOfPair) });
  return indexes.get(deck)!;
}

function inRotation(repeatsAfterMiss: number): Tutor {
  let [dealt, missed]: [string[], string[]] = [[], []];
  return {
    deal(deck, size, seed) {
      const drawn = indexOf(deck).draw(size, seed, { dealt, missed });
      dealt = drawn.dealt;
      return drawn.hand;
    },
    record({ pairs }, answers) {
      const known = new Set(pairs.map(idOfPair));
      const wrong = new Set(answers.filter(({ outcome }) => outcome === "mistake").map(({ pair }) => idOfPair(pair)));
      missed = missed.filter((id) => !known.delete(id) && !wrong.has(id));
      for (const id of wrong) missed.push(...Array<string>(repeatsAfterMiss).fill(id));
    },
  };
}

function inOrderOf(order: typeof byNeed): Tutor {
  const past: PastAnswer[] = [];
  return {
    deal(deck, size, seed, now) {
      const { draw, ids } = indexOf(deck);
      return draw(size, seed, { dealt: [], needed: order(ids, past, now) }).hand;
    },
    record(_hand, answers) {
      const board = String(past.length);
      past.push(...answers.map(({ pair, at, outcome }) => ({ pair: idOfPair(pair), board, at, outcome })));
    },
  };
}

/** Rotation with even gaps. It shows how much of a gain needs no knowledge of the pupil. */
function oldestFirst(pairs: string[], answers: PastAnswer[]): string[] {
  const dealtAt = new Map(answers.map(({ pair, at }) => [pair, at]));
  return pairs.toSorted((x, y) => (dealtAt.get(x) ?? -1) - (dealtAt.get(y) ?? -1));
}

export const TUTORS = {
  "by need": (): Tutor => inOrderOf(byNeed),
  "in rotation": (): Tutor => inRotation(0),
  "oldest first": (): Tutor => inOrderOf(oldestFirst),
  "missed first": (): Tutor => inRotation(REPEATS_AFTER_MISS),
};

export type TutorName = keyof typeof TUTORS;
