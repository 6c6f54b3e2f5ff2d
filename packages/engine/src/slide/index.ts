import { planBotMoves } from "./bot.ts";
import type { Size } from "../grid.ts";
import type { Puzzle } from "../puzzle.ts";
import { UPLOAD_PREFIX } from "../settings.ts";
import { fromGrid, isHome, isSolved, parseBoard, SIZES, type SlideBoard, toGrid } from "./board.ts";
import { deal, isWorthRacing } from "./deal.ts";
import { legalMoves, moveOf, type NextBoardEffect, play, type SlideEffect, tilesOf } from "./moves.ts";
import { timeLimit, totalDistance } from "./progress.ts";
import { resolveAppearance, parseSettings, type SlideSettings } from "./settings.ts";
import { suggestMoves } from "./solver/solve.ts";

export type { SlideBoard, SlideEffect, SlideSettings };
export { MAX_BOARDS } from "./board.ts";
export * from "./coach.ts";
export { isOneMoveFromSolved } from "./deal.ts";
export * from "./leg.ts";
export * from "./notation.ts";
export { GALLERY, galleryPicture, sizesOf } from "./settings.ts";
export * from "./splits.ts";
export { MAX_OPTIMAL_CELLS, searchSlideOptimally, searchWithin, solveSlideOptimally } from "./solver/optimal/search.ts";
export { isProvenShortest } from "./solver/proof.ts";
export { searchSlide, solveSlide } from "./solver/solve.ts";

export const slide: Puzzle<SlideSettings, SlideBoard, number, SlideEffect | NextBoardEffect> = {
  rulesVersion: 1,
  features: ["fewest"],
  sizes: SIZES,
  pointsPerMove: 0,
  // The fastest players slide 30 tiles a second. This is 50.
  minStepTime: 20,
  unit: { name: "steps", size: 1, wobble: 3 },
  partyRaces: [{ twist: "slide", round: 2, rules: { hints: 5 }, board: () => ({ width: 3, height: 3 }) }],

  parseSettings,
  settingNames: ["picture", "relay", "marathon", "blindfold"],
  isStandard: ({ relay, marathon, blindfold }) => !relay && !marathon && !blindfold,
  uploadsIn: ({ picture }) => (picture.startsWith(UPLOAD_PREFIX) ? [picture] : []),
  resolveAppearance,
  parseBoard,
  deal,
  fromGrid,
  toGrid,
  keyOf: ({ width, cells }) => `${width} ${cells.join()}`,

  legalMoves,
  play,
  isSolved,
  tilesOf,
  moveOf,

  remaining: (board) => (board.next ?? []).reduce((sum, grid) => sum + totalDistance(grid), totalDistance(board)),
  miniature: (board) => board.cells.map((_, cell) => isHome(board, cell)),
  timeLimit: (board: Size & Pick<SlideBoard, "next">) =>
    (board.next ?? []).reduce((sum, grid) => sum + timeLimit(grid), timeLimit(board)),
  isWorthRacing,

  suggestMoves,
  planBotMoves,
};
