import type { DeckKnowledge, Instant } from "@tilerace/protocol";
import { nextTurn } from "../limits/turns.ts";
import type { Store } from "../store/store.ts";

/** Only the latest are listed: so many of those that were played, and so many of the others. */
const MAX_DECKS_LISTED = 60;

/**
 * The decks that a player has played, and `alsoDecks` (the latest first), with the most due first. Each call to the store
 * reads one deck, so that the journal does not wait for them all.
 */
export async function knowledgeOf(
  store: Store,
  player: string,
  alsoDecks: string[],
  now: Instant,
): Promise<DeckKnowledge[]> {
  const lists = [await store.learning.listDecksPlayed(player), [...new Set(alsoDecks)]];
  const decks: DeckKnowledge[] = [];
  for (const id of new Set(lists.flatMap((ids) => ids.slice(0, MAX_DECKS_LISTED)))) {
    const deck = await store.learning.readKnowledge(player, id, now);
    if (deck) decks.push(deck);
    await nextTurn();
  }
  return decks.toSorted((one, other) => other.due - one.due);
}
