import { dealerOf, idOfPair, type Answer, type Deck, type Hand, type Millis } from "@tilerace/engine";
import type { PastAnswer } from "../../apps/server/src/learning/memory.ts";
import { byNeed } from "../../apps/server/src/learning/needs.ts";

/** Deals one pupil's boards, and hears how each went. */
export interface Tutor {
  deal(size: number, seed: string, now: Millis): Hand;
  record(hand: Hand, answers: Answer[]): void;
}

/** As in the page's `games/decks/progress.ts`. */
const REPEATS_AFTER_MISS = 2;

function inRotation(deck: Deck, repeatsAfterMiss: number): Tutor {
  const draw = dealerOf(deck);
  let [dealt, missed]: [string[], string[]] = [[], []];
  return {
    deal(size, seed) {
      const drawn = draw(size, seed, { dealt, missed });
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

function inOrderOfNeed(deck: Deck): Tutor {
  const [draw, ids] = [dealerOf(deck), deck.pairs.map(idOfPair)];
  const past: PastAnswer[] = [];
  return {
    deal: (size, seed, now) => draw(size, seed, { dealt: [], needed: byNeed(ids, past, now) }).hand,
    record: (_hand, answers) => void past.push(...answers.map((each) => ({ ...each, pair: idOfPair(each.pair) }))),
  };
}

export const TUTORS = {
  "by need": inOrderOfNeed,
  "in rotation": (deck: Deck): Tutor => inRotation(deck, 0),
  "missed first": (deck: Deck): Tutor => inRotation(deck, REPEATS_AFTER_MISS),
};
