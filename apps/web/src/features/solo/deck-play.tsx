import {
  confusionsIn,
  drawHand,
  idOfPair,
  PUZZLES,
  type BoardSettings,
  type Deck,
  type Game,
  type GamePuzzle,
  type Hand,
  type Race,
} from "@tilerace/engine";
import type { JSX } from "preact";
import { nextHandOf, noteKnown, noteMissed } from "../../games/decks/progress.ts";
import { WithDeck } from "../../games/decks/with-deck.tsx";
import { withoutSentence } from "../../platform/link-text.ts";
import { loadLearner, type Learner } from "../../practice/answers.ts";
import { Loading } from "../../ui/notice.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { FreeGame } from "./free-game.tsx";
import { newDeal, newSeed, type Deal } from "./solo-game.ts";

interface DeckPlayProps {
  /** A game that supports decks. */
  game: Game;
  /** The deck's. */
  id: string;
  /** The settings in the link, which are known to parse. */
  given: Partial<BoardSettings>;
  query: URLSearchParams;
}

/** Solo play on a deck. With `only` in the link, each board is on all of those pairs and no others. */
export function DeckPlay(props: DeckPlayProps): JSX.Element {
  const { id } = props;
  const { value: loaded } = useLoaded(async () => ({ learner: await loadLearner(id) }), [id]);
  return (
    <WithDeck id={id}>{(deck) => (loaded ? <DeckGame {...props} {...loaded} deck={deck} /> : <Loading />)}</WithDeck>
  );
}

function DeckGame({
  game,
  deck,
  learner,
  given,
  query,
}: DeckPlayProps & { deck: Deck; learner?: Learner }): JSX.Element {
  const puzzle = PUZZLES[game];
  const only = withoutSentence(query.get("only") ?? "").split("-");
  const chosenPairs = deck.pairs.filter((pair) => only.includes(idOfPair(pair)));
  const part = chosenPairs.length > 0 ? { ...deck, pairs: chosenPairs } : deck;
  const settings = settingsOn(puzzle, part, part === deck ? given : { ...puzzle.decks!.sizeForAll(part), ...given });

  function first(): Deal {
    const chosenSeed = query.get("seed") ?? undefined;
    const deal = newDeal(game, { ...settings, hand: firstHand(chosenSeed) }, chosenSeed);
    return { ...deal, learner: learner?.player };
  }

  function firstHand(chosenSeed: string | undefined): Hand {
    const size = puzzle.decks!.handSize(settings);
    if (part !== deck || chosenSeed !== undefined) return drawHand(part, size, chosenSeed ?? newSeed()).hand;
    const needed = learner?.needed;
    return needed ? drawHand(deck, size, newSeed(), { dealt: [], needed }).hand : nextHandOf(deck, size, newSeed());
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
