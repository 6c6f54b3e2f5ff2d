import {
  confusionsIn,
  drawHand,
  handSizeFor,
  idOfPair,
  link,
  sizeForAll,
  withDeck,
  type Deck,
  type LinkSettings,
  type Race,
} from "@tilerace/engine";
import type { JSX } from "preact";
import { nextHandOf, noteKnown, noteMissed } from "../../games/link/deck/progress.ts";
import { withoutSentence } from "../../platform/link-text.ts";
import { FreeGame } from "./free-game.tsx";
import { newDeal, newSeed, type Deal } from "./solo-game.ts";

interface DeckPlayProps {
  deck: Deck;
  /** What the link says. They have been found to parse. */
  given: Partial<LinkSettings>;
  query: URLSearchParams;
}

/** Solo play on a deck. With `only` in the link, each board is on all of those pairs and no others. */
export function DeckPlay({ deck, given, query }: DeckPlayProps): JSX.Element {
  const only = withoutSentence(query.get("only") ?? "").split("-");
  const asked = deck.pairs.filter((pair) => only.includes(idOfPair(pair)));
  const part = asked.length > 0 ? { ...deck, pairs: asked } : deck;
  const settings = settingsOn(part, part === deck ? given : { ...sizeForAll(part), ...given });

  function first(): Deal<"link"> {
    const chosenSeed = query.get("seed") ?? undefined;
    const size = handSizeFor(settings);
    const isInTurn = part === deck && chosenSeed === undefined;
    const hand = isInTurn ? nextHandOf(deck, size, newSeed()) : drawHand(part, size, chosenSeed ?? newSeed()).hand;
    return newDeal("link", { ...settings, hand }, chosenSeed);
  }

  function note(race: Race, { hand }: LinkSettings): void {
    const wrong = confusionsIn(race, hand!, [0]).map(({ pair }) => pair);
    noteKnown(deck.id, hand!.pairs);
    noteMissed(deck.id, wrong);
  }

  const keptQuery = part === deck ? "" : `&only=${asked.map(idOfPair).join("-")}`;
  return <FreeGame game="link" first={first} next={settings} keptQuery={keptQuery} onEnd={note} />;
}

/** A link may ask for more different pairs than the board that suits the deck can hold. */
function settingsOn(deck: Deck, given: Partial<LinkSettings>): LinkSettings {
  const parsed = link.parseSettings(withDeck(given, deck), "solo");
  return parsed.ok ? parsed.value : settingsOn(deck, {});
}
