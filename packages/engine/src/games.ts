import type { DeckSettings } from "./deck/deck.ts";
import { link } from "./link/index.ts";
import type { PartyRace, Puzzle } from "./puzzle.ts";
import { slide } from "./slide/index.ts";

/** The list of games. Their names, their types and every schema that names a game follow from it. */
const ENTRIES = { link, slide };

export type Game = keyof typeof ENTRIES;

export const GAMES = Object.keys(ENTRIES) as [Game, ...Game[]];

type TypesOf<Entry> =
  Entry extends Puzzle<infer Settings, infer Board> ? { settings: Settings & DeckSettings; board: Board } : never;

type DerivedTypes = { [G in Game]: TypesOf<(typeof ENTRIES)[G]> };

/** An interface, because only then does TypeScript see that one game's settings are also "any game's". */
interface GameTypes extends DerivedTypes {}

/** The settings that a game deals a board from. Without a type argument, those of any game. */
export type BoardSettings<G extends Game = Game> = GameTypes[G]["settings"];

export type GameBoard<G extends Game = Game> = GameTypes[G]["board"];

export type GamePuzzle<G extends Game = Game> = Puzzle<BoardSettings<G>, GameBoard<G>>;

const BY_GAME: { [G in Game]: GamePuzzle<G> } = ENTRIES;

/** The puzzles, typed loosely: the caller must pass each one only its own game's settings and boards. */
export const PUZZLES: Record<Game, GamePuzzle> = BY_GAME;

/** The puzzle of a game, typed for that game's settings and boards. */
export function puzzleOf<G extends Game>(game: G): GamePuzzle<G> {
  return BY_GAME[game];
}

/** Narrows a race's setup or a replay to one game's types. */
export function isOfGame<G extends Game, Value extends { game: Game }>(
  game: G,
  value: Value,
): value is Value & Pick<GameTypes[G], keyof Value & keyof GameTypes[G]> {
  return value.game === game;
}

export function facesOn({ game, board }: { game: Game; board: GameBoard }): number[] {
  return PUZZLES[game].facesOn?.(board) ?? [];
}

/** The races that the games offer for each round of the Party. */
export function partyRounds(): (PartyRace<BoardSettings> & { game: Game })[][] {
  const races = GAMES.flatMap((game) => PUZZLES[game].partyRaces?.map((race) => ({ ...race, game })) ?? []);
  const rounds = [...new Set(races.map(({ round }) => round))].toSorted((a, b) => a - b);
  return rounds.map((round) => races.filter((race) => race.round === round));
}
