import type { KeptAnswer } from "@tilerace/protocol";
import type { Store } from "../store/store.ts";
import type { StoredAnswer } from "./queries.ts";

/** A player's answers as JSON with commas between them, a page at a time. */
export async function* exportAnswers(store: Store, player: string): AsyncGenerator<string> {
  let comma = "";
  for (const deck of await store.learning.listDecksPlayed(player)) {
    const pairs = (await store.learningDecks.pairsByLastingId(deck))?.pairs;
    const pairOf = (id: string): KeptAnswer["pair"] => ({ id, words: pairs?.get(id) });
    const exported = ({ number: _number, pair, confusedWith, ...answer }: StoredAnswer): KeptAnswer => ({
      ...answer,
      pair: pairOf(pair),
      confusedWith: confusedWith ? pairOf(confusedWith) : undefined,
    });
    let page = await store.learning.readAnswerPage(player, deck);
    for (; page.length > 0; page = await store.learning.readAnswerPage(player, deck, page.at(-1))) {
      yield comma + JSON.stringify(page.map(exported)).slice(1, -1);
      comma = ",";
    }
  }
}
