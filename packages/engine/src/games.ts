import type { LinkBoard } from "./link/board.ts";
import { link } from "./link/index.ts";
import type { LinkSettings } from "./link/settings.ts";
import type { Puzzle } from "./puzzle.ts";
import { slide, type SlideBoard, type SlideSettings } from "./slide/index.ts";

export const GAMES = ["link", "slide"] as const;

export type Game = (typeof GAMES)[number];

interface GameTypes {
  link: { settings: LinkSettings; board: LinkBoard };
  slide: { settings: SlideSettings; board: SlideBoard };
}

/** The settings that a game deals a board from. With no game named, any game's. */
export type BoardSettings<G extends Game = Game> = GameTypes[G]["settings"];

export type GameBoard<G extends Game = Game> = GameTypes[G]["board"];

export type GamePuzzle<G extends Game = Game> = Puzzle<BoardSettings<G>, GameBoard<G>>;

const BY_GAME: { [G in Game]: GamePuzzle<G> } = { link, slide };

/** For code that only hands a puzzle what the same puzzle gave it, as a race does. */
export const PUZZLES: Record<Game, GamePuzzle> = BY_GAME;

/** For code that must keep a game and its settings together. */
export function puzzleOf<G extends Game>(game: G): GamePuzzle<G> {
  return BY_GAME[game];
}
