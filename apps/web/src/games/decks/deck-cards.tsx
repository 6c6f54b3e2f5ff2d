import type { DeckLibrary, DeckSummary } from "@tilerace/protocol";
import type { Pair } from "@tilerace/engine";
import type { ComponentChildren, JSX } from "preact";
import { nameOfDeck } from "./name.ts";
import { PairTiles } from "./sides.tsx";
import { language, t } from "../../platform/language/index.ts";
import styles from "./deck-cards.module.css";

interface DeckCardsProps {
  library: DeckLibrary;
  /** Makes a card a link or a button. */
  card: (id: string, content: ComponentChildren) => JSX.Element;
}

/** The player's own decks, and the starters for their language. */
export function DeckCards({ library: { own, starters }, card }: DeckCardsProps): JSX.Element {
  const cardsOf = (decks: (DeckSummary & { example?: Pair })[]): JSX.Element => (
    <ul class={`columns ${styles.deckCards}`}>
      {decks.map((deck) => (
        <li key={deck.id}>
          {card(
            deck.id,
            <>
              <b dir="auto">{nameOfDeck(deck)}</b>
              <small>{t("decks.pairCount", { count: deck.count })}</small>
              {deck.example && <PairTiles pair={deck.example} />}
            </>,
          )}
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {own.length > 0 && <h2>{t("decks.own")}</h2>}
      {own.length > 0 && cardsOf(own)}
      <h2>{t("decks.starterTitle")}</h2>
      {cardsOf(starters.filter(({ readers }) => readers?.includes(language.value) ?? true))}
      <small class="quiet">{t("decks.modelWritten")}</small>
    </>
  );
}
