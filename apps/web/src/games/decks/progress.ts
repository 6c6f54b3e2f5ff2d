import { drawHand, idOfPair, type Deck, type Hand, type Pair, type DeckProgress } from "@tilerace/engine";
import { storedSignal } from "../../platform/storage.ts";

export const DECKS_REMEMBERED = 30;
/** A missed pair is in every hand until it has been got right so many times. */
const REPEATS_AFTER_MISS = 2;

/** By deck, most recent last. A missed pair is listed once for each repeat that is still due. */
export const progress = storedSignal<Record<string, Required<DeckProgress> | undefined>>("deck.progress", {});

function progressIn(deck: string): Required<DeckProgress> {
  return progress.peek()[deck] ?? { dealt: [], missed: [] };
}

function keep(deck: string, change: Partial<DeckProgress>): void {
  const others = Object.entries(progress.peek()).filter(([id]) => id !== deck);
  progress.value = Object.fromEntries([...others, [deck, { ...progressIn(deck), ...change }]].slice(-DECKS_REMEMBERED));
}

/** Draws the next hand for solo play, and records it as dealt. */
export function nextHandOf(deck: Deck, size: number, seed: string): Hand {
  const { hand, dealt } = drawHand(deck, size, seed, progressIn(deck.id));
  keep(deck.id, { dealt });
  return hand;
}

export function noteMissed(deck: string, pairs: Pair[]): void {
  const ids = pairs.map(idOfPair);
  const owed = ids.flatMap((id) => Array<string>(REPEATS_AFTER_MISS).fill(id));
  if (ids.length > 0) keep(deck, { missed: [...progressIn(deck).missed.filter((id) => !ids.includes(id)), ...owed] });
}

export function noteKnown(deck: string, pairs: Pair[]): void {
  const known = new Set(pairs.map(idOfPair));
  keep(deck, { missed: progressIn(deck).missed.filter((id) => !known.delete(id)) });
}
