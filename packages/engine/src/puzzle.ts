import type { Deck, Hand } from "./deck/deck.ts";
import type { Grid, Size } from "./grid.ts";
import type { Rules } from "./race/rules.ts";
import type { Random } from "./random.ts";
import type { Computation } from "./computation.ts";
import type { Parsed, Refusal } from "./refusal.ts";

// Any plain number fits either unit, but the type checker refuses one unit where the other belongs.
export type Millis = number & { readonly unit?: "milliseconds" };
export type Seconds = number & { readonly unit?: "seconds" };

/** A tile's identity, from 1. It stays the same wherever the tile falls, slides or is shuffled to. */
export type Tile = number;

/** The random part of a move's result: the tiles, in reading order, after a shuffle. */
export type Outcome = Tile[];

export interface Effect {
  type: string;
}

export type MoveRefusal =
  | "bad-move"
  | "no-tile"
  | "iced"
  | "different-faces"
  /** A wrong answer, which a race records and charges for. */
  | "wrong-pair"
  | "no-path"
  | "not-in-line"
  | "bad-outcome";

export type SettingsRefusal = "bad-settings" | "bad-size" | "size-is-not-shape" | "too-many-faces";

export type MoveResult<Board, Effects> =
  | { ok: true; board: Board; effects: Effects[]; steps: number; outcome?: Outcome }
  | Refusal<MoveRefusal>;

/** The race rules that only some games can offer. */
export type Feature = "grab" | "fewest" | "items";

export interface SizeLimits {
  min: Size;
  max: Size;
}

/** What the work left on a board is counted in, for an audience. */
export interface WorkUnit {
  name: "pairs" | "steps";
  /** How much of `Puzzle.remaining` makes one. */
  size: number;
  /** A good solve often loses this many on its way, so a gap no wider does not change the lead. */
  wobble: number;
}

/** A move that a bot will make, `after` its previous one. */
export interface BotMove {
  tiles: Tile[];
  after: Millis;
}

/** A race that a game adds to the Party. It takes about a minute, and fits an upright phone with large tiles. */
export interface PartyRace<Settings> {
  /** Its name in a room's view. */
  twist: string;
  /** From 0. If a round has several races, the first that can seat all the racers is played. */
  round: number;
  board(random: Random): Partial<Settings>;
  rules: Partial<Rules>;
}

/** What a game provides so that it can be played on a deck. Its settings then include `DeckSettings`. */
export interface DeckSupport<Settings, Board> {
  /** These replace the game's own limits. */
  readonly sizes: SizeLimits;
  /** The settings for a board on this deck. If they give no size, it is one that suits the deck. */
  withDeck(settings: Partial<Settings>, deck: Deck): Partial<Settings>;
  /** A size that holds every one of these pairs. Some come twice if it has room to spare. */
  sizeForAll(hand: Hand): Size;
  /** How many different pairs a board takes. */
  handSize(settings: Settings): number;
  /** The face of a tile that was dealt on this board, numbered as in `sideOfFace`. */
  faceOf(board: Board, tile: Tile): number;
  tilesLeft(board: Board): Tile[];
}

/** A game's rules. Races, rooms, the store and screens use a game only through this. Boards are plain JSON. */
export interface Puzzle<
  Settings extends Size = Size,
  Board extends Size = Size,
  Move = unknown,
  Effects extends Effect = Effect,
> {
  /** Raised when the same move on the same board would give another result. */
  readonly rulesVersion: number;
  readonly features: readonly Feature[];
  readonly sizes: { solo: SizeLimits; race: SizeLimits };
  /** What a move earns before its combo. A game that is played for time alone gives 0. */
  readonly pointsPerMove: number;
  /** No person averages less than this per step over a whole board. */
  readonly minStepTime: Millis;
  readonly unit: WorkUnit;
  readonly decks?: DeckSupport<Settings, Board>;
  readonly partyRaces?: PartyRace<Settings>[];

  /** Fills in the defaults. */
  parseSettings(input: unknown, use: "solo" | "race"): Parsed<Settings, SettingsRefusal>;
  /** Every setting but the size. */
  readonly settingNames: readonly string[];
  /** Whether it plays as the usual board of its size does, so that their times can be compared. */
  isStandard(settings: Settings): boolean;
  /** The ids of the players' uploads that a board is drawn with. */
  uploadsIn(settings: Settings): string[];
  /** Replaces any appearance that the race's id picks with the actual choice, so another race can look the same. */
  resolveAppearance(settings: Settings, race: string): Settings;
  parseBoard(input: unknown): Parsed<Board, "bad-board">;

  /** Same settings and seed, same board, on every platform. Throws a RangeError on settings that do not parse. */
  deal(settings: Partial<Settings>, seed: string): Board;
  /** Takes the position as it is, even a dead end. */
  fromGrid(grid: Grid, settings?: Partial<Settings>): Board;
  toGrid(board: Board): Grid;
  /** The numbers of the pictures that a board needs, so that a page can fetch them during the countdown. */
  facesOn?(board: Board): number[];
  /** Equal for boards that get the same hints. The default is the whole board as JSON. */
  keyOf?(board: Board): string;

  legalMoves(board: Board): Move[];
  /** Never changes its argument, and never throws on a bad move. A recorded outcome is checked and used in place of chance. */
  play(board: Board, move: Move, outcome?: Outcome): MoveResult<Board, Effects>;
  /** A voluntary shuffle, in a game that has one. */
  shuffle?(board: Board, outcome?: Outcome): MoveResult<Board, Effects>;
  /** The board with some cleared pairs put back, in a game that has items. */
  withExtraPairs?(board: Board, pairs: number): Board;
  isSolved(board: Board): boolean;

  /** A race names tiles, not cells, so a move means the same on a board that has changed under it. */
  tilesOf(board: Board, move: Move): Tile[];
  moveOf(board: Board, tiles: readonly Tile[]): Move | undefined;

  /** How much work is left: 0 when solved, and only then. */
  remaining(board: Board): number;
  /** The cells that a rival's miniature fills in. */
  miniature(board: Board): boolean[];
  timeLimit(board: Board | Size): Millis;
  /** False for a deal so easy that a race should draw another. */
  isWorthRacing(board: Board): boolean;

  /** One or more next moves, each as its tiles, that lead towards the end. Empty if there are none. */
  suggestMoves(board: Board): Computation<Tile[][]>;
  /** A bot's next moves, paced like a person's. Skill runs from 0, a child, to 1, an expert. */
  planBotMoves(board: Board, skill: number, random: Random): Computation<BotMove[]>;
}
