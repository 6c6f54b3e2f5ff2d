import type { Deck } from "@tilerace/engine";
import type { Store } from "../store/store.ts";
import { STARTERS } from "./starters/index.ts";

/** Anyone who knows the id may read a deck. A starter deck is found even while the database is down. */
export async function findDeck(store: Store, id: string): Promise<Deck | undefined> {
  return STARTERS.find(({ deck }) => deck.id === id)?.deck ?? store.decks.readDeck(id);
}
