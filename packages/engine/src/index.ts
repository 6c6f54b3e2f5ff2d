export { GAMES, puzzleOf, PUZZLES, type BoardSettings, type Game, type GameBoard, type GamePuzzle } from "./games.ts";
export { pointOf, range, type Grid, type Point, type Size } from "./grid.ts";
export { Guide } from "./guide.ts";
export type * from "./puzzle.ts";
export { randomInt, pick, seeded, shuffled, type Random } from "./random.ts";
export { UPLOAD_PREFIX } from "./settings.ts";
export { thinkNow, runAsync, type Computation } from "./computation.ts";
export { refuse, type Parsed, type Refusal } from "./refusal.ts";

export * from "./deck/deck.ts";
export {
  dealerOf,
  drawHand,
  matchesOf,
  sideOfFace,
  type Dealer,
  type DrawnHand,
  type DeckProgress,
} from "./deck/hand.ts";
export * from "./deck/review.ts";
export { handSizeFor, sizeForAll, withDeck } from "./link/decks.ts";

export { FACE_COUNT, STONE, type LinkBoard, type LinkMove } from "./link/board.ts";
export { proveDeal } from "./link/deal.ts";
export { GRAVITIES, PULLS, type Gravity } from "./link/gravity.ts";
export { link } from "./link/index.ts";
export { journeyLevels, journeyWorlds, MAX_STARS, starsFor, type Level, type World } from "./link/journey.ts";
export { findPath, obstructionOf, type Obstruction } from "./link/path.ts";
export type { LinkEffect } from "./link/play.ts";
export {
  DECK_SIZES,
  MIN_FACES,
  MAX_SPECIALS,
  maxFacesOn,
  pairsIn,
  PATHS,
  SPECIALS,
  TILE_SET_NAMES,
  TILE_SETS,
  type LinkSettings,
  type Paths,
  type Special,
  type TileSet,
} from "./link/settings.ts";
export { layoutOf, shapeNames, type Layout, type Shape } from "./link/shapes.ts";
export { isFaceDown, isIced } from "./link/specials.ts";

export * from "./slide/index.ts";

export { canAttack } from "./race/actions.ts";
export * from "./race/analysis.ts";
export { awardsOf, type Award, type AwardKind } from "./race/awards.ts";
export { FULL_CHARGE } from "./race/catch-up.ts";
export { COMBO_WINDOW } from "./race/combo.ts";
export type * from "./race/events.ts";
export {
  ATTACKS,
  attacksOn,
  BLAST_INTERVAL,
  bombsOf,
  MAX_ITEMS_HELD,
  isUnderAttack,
  warningIn,
  type Item,
  type TimedAttack,
} from "./race/items.ts";
export { isPaused, pauseAfter, type Mistake } from "./race/mistakes.ts";
export { MODE_NAMES, MODES, MAX_RACERS, type ModeName } from "./race/modes.ts";
export { boardOf, isDone, openRace, setUp, type Race, type Racer, type Setup, type Timing } from "./race/race.ts";
export { isPlacePending } from "./race/pending-place.ts";
export {
  deadlineOf,
  fold,
  MAX_LAG_CREDIT,
  reduce,
  timeOf,
  withRemoved,
  type RaceRefusal,
  type EventResult,
} from "./race/reduce.ts";
export * from "./race/rules.ts";
export * from "./race/standings.ts";

export * from "./contest/contest.ts";
export { bracketOf, type Match } from "./contest/knockout.ts";
export { roundsPlayed } from "./contest/rounds.ts";
export { winsIn } from "./contest/series.ts";
export * from "./contest/standings.ts";

export { actionFor, skillOf, STRENGTHS, type Strength } from "./race/bot.ts";
