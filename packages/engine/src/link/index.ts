import { easiestLink, imitateLink } from "./bot.ts";
import { uploadsInPairs } from "../deck/deck.ts";
import type { Puzzle, Tile } from "../puzzle.ts";
import { boardOfGrid, parseBoard, toGrid, type LinkBoard, type LinkMove } from "./board.ts";
import { deal } from "./deal.ts";
import { linkDecks } from "./decks.ts";
import { withExtraPairs } from "./extra-pairs.ts";
import { play, shuffle, tilesLeft, type LinkEffect } from "./play.ts";
import { isStandard, LINK_SIZES, parseSettings, SPECIALS, type LinkSettings } from "./settings.ts";
import { layoutOf } from "./shapes.ts";
import { openLinks } from "./masks.ts";
import { atOnce } from "../thinking.ts";

const MINUTE = 60_000;
const TILES_PER_MINUTE_AT_LEAST = 10;
const MIN_LIMIT_IN_MINUTES = 4;

function tilesOf(board: LinkBoard, move: LinkMove): Tile[] {
  return move.map((cell) => board.tiles[cell]!);
}

export const link: Puzzle<LinkSettings, LinkBoard, LinkMove, LinkEffect> = {
  rulesVersion: 1,
  features: ["grab", "items"],
  sizes: { solo: LINK_SIZES, race: LINK_SIZES },
  pointsPerMove: 100,
  quickestStep: 250,
  decks: linkDecks,

  parseSettings,
  settingNames: ["shape", "gravity", "faces", "tileSet", ...SPECIALS, "deck", "paths"],
  isStandard,
  uploadsIn: ({ hand }) => uploadsInPairs(hand?.pairs ?? []),
  asShownIn: (settings) => settings,
  parseBoard,
  deal,
  fromGrid: (grid, { shape = "rectangle", gravity = "none" } = {}) =>
    boardOfGrid(grid, layoutOf(shape, grid).holes, gravity),
  toGrid,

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
    MINUTE * Math.max(MIN_LIMIT_IN_MINUTES, Math.ceil((width * height) / TILES_PER_MINUTE_AT_LEAST)),
  isWorthRacing: () => true,

  advise(board) {
    const move = easiestLink(board);
    return atOnce(move ? [tilesOf(board, move)] : []);
  },
  imitate(board, skill, random) {
    const choice = imitateLink(board, skill, random);
    return atOnce(choice ? [{ tiles: tilesOf(board, choice.move), after: choice.after }] : []);
  },
};
