import { seeded, shuffled } from "../random.ts";
import { idOfPair, keyOf, SIDES, type Hand, type Pair, type SideName } from "./deck.ts";

/** How far a room or a player has got through a deck. Pairs are named by `idOfPair`. */
export interface DeckProgress {
  /** Dealt since the deck was last gone through. */
  dealt: string[];
  /** Pairs that were got wrong. They are drawn first. */
  missed?: string[];
}

/** Pairs by `idOfPair`, the most needed first. They are drawn before any other. */
export interface Needs {
  needed?: string[];
}

export interface DrawnHand {
  hand: Hand;
  /** The new `DeckProgress.dealt`, including this hand. */
  dealt: string[];
}

/**
 * Up to `size` pairs, in the deck's order: the needed ones, the missed ones, then those not dealt yet, then any. The first in that order
 * is always taken, so hand after hand covers the deck.
 */
export type Dealer = (size: number, seed: string, progress?: DeckProgress & Needs) => DrawnHand;

export function drawHand(deck: Hand, size: number, seed: string, progress?: DeckProgress & Needs): DrawnHand {
  return dealerOf(deck)(size, seed, progress);
}

/** Indexes the deck once for many draws, because indexing is most of a draw's work. */
export function dealerOf({ pairs, languages }: Hand): Dealer {
  const entries = pairs.map((pair) => ({ pair, id: idOfPair(pair), a: keyOf(pair.a), b: keyOf(pair.b) }));
  const goTogether = compatibilityIn(entries);

  return (size, seed, progress) => {
    const [dealt, missed] = [new Set(progress?.dealt), new Set(progress?.missed)];
    const needed = new Map(progress?.needed?.map((id, index, all) => [id, index - all.length - 1]));
    const turnOf = ({ id }: { id: string }): number => needed.get(id) ?? (missed.has(id) ? -1 : Number(dealt.has(id)));
    const taken: typeof entries = [];
    for (const entry of shuffled(entries, seeded(`hand ${seed}`)).toSorted((x, y) => turnOf(x) - turnOf(y))) {
      if (taken.length === size) break;
      if (taken.every((other) => goTogether(entry, other))) taken.push(entry);
    }

    const inHand = new Set(taken);
    const seen = entries.filter((entry) => inHand.has(entry) || dealt.has(entry.id));
    // Once every pair has been dealt, the repeats that filled this hand begin the next pass.
    const next = seen.length < entries.length ? seen : taken.filter(({ id }) => dealt.has(id));
    return {
      hand: {
        pairs: seen.filter((entry) => inHand.has(entry)).map(({ pair }) => pair),
        ...(languages && { languages }),
      },
      dealt: next.map(({ id }) => id),
    };
  };
}

/**
 * Makes a dealer whose hands work through these pairs, the most needed first, and then begin again. Other pairs of the
 * deck only fill a hand up.
 */
export function dealerByNeed(deck: Hand, pairs: Pair[]): Dealer {
  const draw = dealerOf(deck);
  const order = pairs.map(idOfPair);
  const timesDealt = new Map<string, number>();
  const timesOf = (id: string): number => timesDealt.get(id) ?? 0;
  return (size, seed, progress = { dealt: [] }) => {
    const drawn = draw(size, seed, { ...progress, needed: order.toSorted((x, y) => timesOf(x) - timesOf(y)) });
    for (const id of drawn.hand.pairs.map(idOfPair)) timesDealt.set(id, timesOf(id) + 1);
    return drawn;
  };
}

type Keys = Record<SideName, string>;

/**
 * Two pairs can share a board if they are unrelated, or share a side, as 2 × 6 and 3 × 4 share 12. With any other
 * relation, such as big–large, big–great and huge–large, a right answer could strand a tile.
 */
function compatibilityIn(deck: Keys[]): (one: Keys, other: Keys) => boolean {
  const partners = new Map<string, Set<string>>();
  for (const { a, b } of deck) {
    partners.set(a, (partners.get(a) ?? new Set()).add(b));
    partners.set(b, (partners.get(b) ?? new Set()).add(a));
  }
  const arePartners = (key: string, other: string): boolean => partners.get(key)!.has(other);

  return (one, other) => {
    if (one.a === other.b || one.b === other.a || SIDES.some((side) => arePartners(one[side], other[side])))
      return false;
    return one.a === other.a || one.b === other.b || !(arePartners(one.a, other.b) || arePartners(one.b, other.a));
  };
}

/** Faces count from 1, through the two sides of each pair in turn. */
export function sideOfFace({ pairs }: Hand, face: number): { pair: Pair; side: SideName } {
  return { pair: pairs[Math.floor((face - 1) / 2) % pairs.length]!, side: SIDES[(face - 1) % 2]! };
}

/** A board's `matches` for this hand. Pairs that share a side are one group. */
export function matchesOf({ pairs }: Hand): number[] {
  const groupOf = (pair: Pair): number =>
    1 + pairs.findIndex((other) => SIDES.some((side) => keyOf(other[side]) === keyOf(pair[side])));
  return [0, ...pairs.map(groupOf).flatMap((group) => [group, -group])];
}
