import { easiestLink, chooseBotMove } from "./bot.ts";
import { uploadsInPairs } from "../deck/deck.ts";
import type { Puzzle, Tile } from "../puzzle.ts";
import { boardOfGrid, linkFacesOn, parseBoard, toGrid, type LinkBoard, type LinkMove } from "./board.ts";
import { deal } from "./deal.ts";
import { linkDecks } from "./decks.ts";
import { withExtraPairs } from "./extra-pairs.ts";
import { partyRaces } from "./party.ts";
import { play, shuffle, tilesLeft, type LinkEffect } from "./play.ts";
import { isStandard, LINK_SIZES, parseSettings, SPECIALS, type LinkSettings } from "./settings.ts";
import { layoutOf } from "./shapes.ts";
import { openLinks } from "./masks.ts";
import { completed } from "../computation.ts";

// The home page imports single functions, because `link` would bring the bot and the decks into its script.
export { boardOfGrid, FACE_COUNT, linkFacesOn, STONE, type LinkBoard, type LinkMove } from "./board.ts";
export { deal as dealLink, proveDeal } from "./deal.ts";
export { openLinks } from "./masks.ts";
export { GRAVITIES, PULLS, type Gravity } from "./gravity.ts";
export * from "./journey.ts";
export { findPath, obstructionOf, type Obstruction } from "./path.ts";
export { play as playLink, tilesLeft, type LinkEffect } from "./play.ts";
export * from "./settings.ts";
export * from "./shapes.ts";
export { isFaceDown, isIced } from "./specials.ts";

const MINUTE = 60_000;
const MIN_TILES_PER_MINUTE = 10;
const MIN_LIMIT_IN_MINUTES = 4;

function tilesOf(board: LinkBoard, move: LinkMove): Tile[] {
  return move.map((cell) => board.tiles[cell]!);
}

export const link: Puzzle<LinkSettings, LinkBoard, LinkMove, LinkEffect> = {
  rulesVersion: 1,
  features: ["grab", "items"],
  sizes: { solo: LINK_SIZES, race: LINK_SIZES },
  pointsPerMove: 100,
  minStepTime: 250,
  unit: { name: "pairs", size: 2, wobble: 0 },
  decks: linkDecks,
  partyRaces,

  parseSettings,
  settingNames: ["shape", "gravity", "faces", "tileSet", ...SPECIALS, "deck", "paths"],
  isStandard,
  uploadsIn: ({ hand }) => uploadsInPairs(hand?.pairs ?? []),
  resolveAppearance: (settings) => settings,
  parseBoard,
  deal,
  fromGrid: (grid, { shape = "rectangle", gravity = "none" } = {}) =>
    boardOfGrid(grid, layoutOf(shape, grid).holes, gravity),
  toGrid,
  facesOn: linkFacesOn,
  legalMoves: (board) => openLinks(board),
  play,
  shuffle,
  withExtraPairs,
  isSolved: (board) => tilesLeft(board) === 0,

  tilesOf,
  moveOf(board, tiles) {
    const cells = tiles.map((tile) => (tile === 0 ? -1 : board.tiles.indexOf(tile)));
    return cells.length === 2 && !cells.includes(-1) ? [cells[0]!, cells[1]!] : undefined;
  },

  remaining: tilesLeft,
  miniature: (board) => board.tiles.map((tile) => tile !== 0),
  timeLimit: ({ width, height }) =>
    MINUTE * Math.max(MIN_LIMIT_IN_MINUTES, Math.ceil((width * height) / MIN_TILES_PER_MINUTE)),
  isWorthRacing: () => true,

  suggestMoves(board) {
    const move = easiestLink(board);
    return completed(move ? [tilesOf(board, move)] : []);
  },
  planBotMoves(board, skill, random) {
    const choice = chooseBotMove(board, skill, random);
    return completed(choice ? [{ tiles: tilesOf(board, choice.move), after: choice.after }] : []);
  },
};
