import type { RaceView } from "@tilerace/client";
import type {
  BoardSettings,
  Effect,
  Game,
  GameBoard,
  Point,
  Race,
  Racer,
  Rules,
  Tile,
  EventResult,
} from "@tilerace/engine";
import type { TextKey } from "@tilerace/locales";
import type { RaceCard } from "@tilerace/protocol";
import type { ComponentType } from "preact";
import type { GameIntro } from "./intros.ts";
import type { LayoutRules, Layout } from "./layout.ts";
import type { BoardScene } from "./scene.ts";

export interface ControlTarget<Board> {
  board(): Board;
  selected(): Tile | undefined;
  select(tile: Tile | undefined): void;
  play(tiles: Tile[]): EventResult;
  /** Shows that these tiles were refused, and gives the scene anything that shows why. */
  shake(tiles: Tile[], why?: Effect): void;
}

export interface Pointer {
  /** In cells from the board's top left corner on screen, with fractions. */
  at: Point;
  cell: number | undefined;
  isTouch: boolean;
}

/** Turns input into moves. */
export interface Controls {
  /** A whole press on a cell: from the keyboard's cursor, a screen reader, or a tap on a board that is being panned. */
  press(cell: number): void;
  down(pointer: Pointer): void;
  move?(pointer: Pointer): void;
  up?(): void;
  /** What an arrow key does. Without this, arrows move a cursor. */
  arrow?(way: Point): void;
}

/** The keys that a player has bound, by `KeyboardEvent.code`, with each arrow's direction. They override shortcuts. */
export type KeyBindings = Record<string, Point | undefined>;

export interface SettingsProps<Settings> {
  value: Settings;
  use: "solo" | "race";
  /** The code of the room that the settings are for. */
  room?: string;
  onChange: (value: Settings) => void;
}

type NameUnder<Key, Prefix extends string> = Key extends `${Prefix}.${infer Name}` ? Name : never;

export interface Preset<G extends Game = Game> {
  name: NameUnder<TextKey, "preset">;
  /** Marks what a picture of its board does not show. */
  emoji?: string;
  settings: { board: Partial<BoardSettings<G>>; rules?: Partial<Rules> };
}

export interface Tip {
  emoji: string;
  text: string;
}

export interface MistakesProps {
  card: RaceCard;
  race: Race;
  /** The viewer's own seat. */
  seat?: number;
  /** Whether the reader is told of the others' mistakes, with their names or, on a large screen, without. */
  room?: "named" | "projected";
}

export type Statistic = "score" | "combo" | "steps" | "pace";

export interface TwistUi {
  emoji: string;
  label: TextKey;
}

/** A game's entry on the page. Screens use a game only through this and its `Puzzle`. Its scene draws with `Art`. */
export interface GameUi<G extends Game = Game, Art = unknown> extends GameIntro<G> {
  layoutRulesOf(settings: BoardSettings<G>): LayoutRules;
  /** Whether a review shows the moves that were open during a pause. True where finding a move is the game. */
  showsMissedMoves: boolean;
  /** Whether a solved board stays visible, with the finish message beside it and not over it. */
  showsSolved: boolean;
  statistics: Statistic[];
  /** How each of its `partyRaces` is shown. */
  twists?: Record<string, TwistUi>;
  /** The presets that suit these settings or, without any, the default presets. */
  presetsFor(settings?: BoardSettings<G>): Preset<G>[];

  /** Loads what the scene draws a board of these faces with. `artKey` changes with the card and the player's preferences. */
  loadArt(card: RaceCard<G>, faces: number[]): Promise<Art>;
  artKey(card: RaceCard<G>): string;
  loadScene(): Promise<new (frame: HTMLElement, grid: HTMLElement) => BoardScene<GameBoard<G>, Art>>;
  controls(target: ControlTarget<GameBoard<G>>, settings: BoardSettings<G>): Controls;
  keyBindings?(): KeyBindings;
  /** Sound, vibration, and words for a screen reader, for the player's own move. */
  giveFeedback(effects: Effect[], racer: Racer, board: GameBoard<G>): void;
  /** Each cell's accessible name, if it is not empty. `revealed` are the tiles that are selected or hinted. */
  labelsOf(board: GameBoard<G>, art: Art, revealed: Tile[]): (string | undefined)[];
  /** The tile in each cell, or 0. */
  tilesOf(board: GameBoard<G>): readonly Tile[];
  /** In a race over several boards, which one this is, from 1. */
  boardNumberOf?(first: GameBoard<G>, board: GameBoard<G>): { number: number; of: number } | undefined;
  /** Cells that are no part of the board. */
  holesOf(board: GameBoard<G>): number[];

  /** A few words for each setting that is worth naming. */
  describe(settings: BoardSettings<G>): string[];
  /** The game in a sentence. */
  ruleFor(settings: BoardSettings<G>): string;
  /** The rules that these settings add to the game, a line each. */
  tipsFor(settings: BoardSettings<G>): Tip[];
  /** The settings that change how a board looks, and not how it plays. */
  cosmeticsOf(settings: BoardSettings<G>): Partial<BoardSettings<G>>;
  /** In a game with decks, the settings that stay when one deck replaces another. */
  keptOnNewDeck?(settings: BoardSettings<G>): Partial<BoardSettings<G>>;
  /** Solo times are compared between boards with the same key. */
  recordKey(settings: BoardSettings<G>): string;

  /** The link to a coach's review of one seat in a saved race. */
  reviewOf?(race: string, seat: number): string;
  /** The same for a solo game that this tab has saved, by the id of its deal. */
  soloReviewOf?(deal: string): string;

  Settings: ComponentType<SettingsProps<BoardSettings<G>>>;
  Preview: ComponentType<{ settings: BoardSettings<G> }>;
  /** Drawn in the board's margin. */
  Border?: ComponentType<{ board: GameBoard<G>; layout: Layout }>;
  /** Drawn beside the board, with the class `aside`. */
  Aside?: ComponentType<{ card: RaceCard<G> }>;
  /** The player's own display and control preferences. */
  Preferences: ComponentType;
  /** A line in the results about how a solved board went. */
  Review?: ComponentType<{ first: GameBoard<G>; steps: number }>;
  /** Covers the board of a racer who is paused for a mistake. */
  Correction?: ComponentType<{ view: RaceView; racer: Racer }>;
  /** Lists the mistakes of a finished race. */
  Mistakes?: ComponentType<MistakesProps>;
}
