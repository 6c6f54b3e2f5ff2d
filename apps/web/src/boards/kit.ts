import type { Effect, Point, Racer, Size, Tile, Verdict } from "@tilerace/engine";
import type { RaceCard, SettingsChange } from "@tilerace/protocol";
import type { ComponentType } from "preact";
import type { Layout } from "./layout.ts";
import type { BoardScene } from "./scene.ts";

/** What a game's controls can see and do. */
export interface Hand<Board> {
  board(): Board;
  selected(): Tile | undefined;
  select(tile: Tile | undefined): void;
  play(tiles: Tile[]): Verdict;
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

export interface SettingsProps<Settings> {
  value: Settings;
  use: "solo" | "race";
  /** The code of the room that the settings are for. */
  room?: string;
  onChange: (value: Partial<Settings>) => void;
}

type PresetName = "classic" | "little" | "shapes" | "grab" | "party" | "marathon" | "three" | "four" | "five" | "eight";

export interface Preset {
  name: PresetName;
  settings: Pick<SettingsChange, "board" | "rules">;
}

export type Statistic = "score" | "combo" | "steps" | "pace";

/** All that the page knows of one game, beside its Puzzle. */
export interface Kit<Settings extends Size = Size, Board extends Size = Size, Look = unknown> {
  /** Room round the board, in cells. */
  margin: number;
  mayTranspose: boolean;
  /** Whether the moves that were open at a pause are worth showing: they are where finding one is the game. */
  hidesMoves: boolean;
  statistics: Statistic[];
  presets: Preset[];

  /** Loads what the scene draws with, by the player's preferences. `lookKey` changes when that would be different. */
  loadLook(card: RaceCard): Promise<Look>;
  lookKey(card: RaceCard): string;
  loadScene(): Promise<new (frame: HTMLElement, grid: HTMLElement) => BoardScene<Board, Look>>;
  controls(hand: Hand<Board>): Controls;
  /** Sound, and words for a screen reader, for the player's own move. */
  react(effects: Effect[], racer: Racer, board: Board): void;
  /** Names a cell by its value in `toGrid`, which is not 0. */
  nameOf: (value: number) => string;
  /** The tile in each cell, or 0. */
  tilesOf(board: Board): readonly Tile[];
  /** Cells that are no part of the board. */
  holesOf(board: Board): number[];

  /** A few words for each setting that is worth naming. */
  describe(settings: Settings): string[];
  /** The settings that change how a board looks, and not how it plays. */
  looksOf(settings: Settings): Partial<Settings>;
  /** Solo times are compared between boards with the same key. */
  recordKey(settings: Settings): string;

  Settings: ComponentType<SettingsProps<Settings>>;
  Preview: ComponentType<{ settings: Settings }>;
  /** Drawn in the board's margin. */
  Border?: ComponentType<{ board: Board; layout: Layout }>;
  /** Shows the rule in a picture or three. */
  Lesson: ComponentType;
  /** Drawn beside the board. */
  Aside?: ComponentType<{ card: RaceCard }>;
  /** A further tool in solo play, which can change the settings. */
  SoloTool?: ComponentType<SettingsProps<Settings>>;
  /** How this player likes to see and work the game. */
  Preferences?: ComponentType;
  /** A line in the results about how a solved board went. */
  Review?: ComponentType<{ first: Board; steps: number }>;
}
