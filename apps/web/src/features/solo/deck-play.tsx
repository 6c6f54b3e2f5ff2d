import {
  confusionsIn,
  drawHand,
  idOfPair,
  PUZZLES,
  type BoardSettings,
  type Deck,
  type Game,
  type GamePuzzle,
  type Race,
} from "@tilerace/engine";
import type { JSX } from "preact";
import { nextHandOf, noteKnown, noteMissed } from "../../games/decks/progress.ts";
import { withoutSentence } from "../../platform/link-text.ts";
import { FreeGame } from "./free-game.tsx";
import { newDeal, newSeed, type Deal } from "./solo-game.ts";

interface DeckPlayProps {
  /** A game that supports decks. */
  game: Game;
  deck: Deck;
  /** The settings in the link, which are known to parse. */
  given: Partial<BoardSettings>;
  query: URLSearchParams;
}

/** Solo play on a deck. With `only` in the link, each board is on all of those pairs and no others. */
export function DeckPlay({ game, deck, given, query }: DeckPlayProps): JSX.Element {
  const puzzle = PUZZLES[game];
  const only = withoutSentence(query.get("only") ?? "").split("-");
  const chosenPairs = deck.pairs.filter((pair) => only.includes(idOfPair(pair)));
  const part = chosenPairs.length > 0 ? { ...deck, pairs: chosenPairs } : deck;
  const settings = settingsOn(puzzle, part, part === deck ? given : { ...puzzle.decks!.sizeForAll(part), ...given });

  function first(): Deal {
    const chosenSeed = query.get("seed") ?? undefined;
    const size = puzzle.decks!.handSize(settings);
    const isInTurn = part === deck && chosenSeed === undefined;
    const hand = isInTurn ? nextHandOf(deck, size, newSeed()) : drawHand(part, size, chosenSeed ?? newSeed()).hand;
    return newDeal(game, { ...settings, hand }, chosenSeed);
  }

  function recordProgress(race: Race, { hand }: BoardSettings): void {
    const wrong = confusionsIn(race, hand!, [0]).map(({ pair }) => pair);
    noteKnown(deck.id, hand!.pairs);
    noteMissed(deck.id, wrong);
  }

  const extraQuery = part === deck ? "" : `&only=${chosenPairs.map(idOfPair).join("-")}`;
  return <FreeGame game={game} first={first} next={settings} extraQuery={extraQuery} onEnd={recordProgress} />;
}

/** A link may ask for more different pairs than the board that suits the deck can hold. */
function settingsOn(puzzle: GamePuzzle, deck: Deck, given: Partial<BoardSettings>): BoardSettings {
  const parsed = puzzle.parseSettings(puzzle.decks!.withDeck(given, deck), "solo");
  return parsed.ok ? parsed.value : settingsOn(puzzle, deck, {});
}
