import type { Tile } from "../../puzzle.ts";
import { type Computation, thinkNow } from "../../computation.ts";
import { GAP, homeOf, isHome, isSolvable, type SlideBoard } from "../board.ts";
import { beamSearch, movesTo } from "./beam.ts";
import { lowerBoundFor } from "./bound.ts";
import type { Weights } from "./carry.ts";
import { type Draft, draftOf, type Step, step } from "./draft.ts";
import { gather } from "./gather.ts";
import { groupsByRows, groupsOf, leftColumn, openCells, openPart, solveGroup, topRow } from "./lines.ts";

/** The longest side of the corner that is searched as a whole. */
const CORE_SIDE = 5;
const CORE_BEAM_WIDTH = 800;

const THRIFTY: Weights = { drift: 9, heuristicWeight: 9 };

/** Single-tile moves that solve the board; undefined if none can. */
export function solveSlide(board: SlideBoard): number[] | undefined {
  return thinkNow(searchSlide(board));
}

/** The answer of `solveSlide`, a little at a time. */
export function* searchSlide(board: SlideBoard): Computation<number[] | undefined> {
  return (yield* solution(board))?.map(({ from }) => from);
}

export function* suggestMoves(board: SlideBoard): Computation<Tile[][]> {
  return (yield* solution(board))?.map(({ tile }) => [tile]) ?? [];
}

function* solution(board: SlideBoard): Computation<Step[] | undefined> {
  if (!isSolvable(board)) return undefined;
  const draft = draftOf(board);
  for (let line = nextLine(draft); line; line = nextLine(draft)) {
    if (!line.every((cell) => isHome(draft, cell))) yield* gather(draft);
    for (const group of groupsOf(line)) yield* solveGroup(draft, group, THRIFTY);
  }

  const cells = openCells(draft);
  for (const move of yield* solveCore(coreOf(draft))) step(draft, cells[move]!);
  return draft.steps;
}

/** A line that is already right, or else the shorter one, which keeps the open part square and the journeys short. */
function nextLine(draft: Draft): number[] | undefined {
  const { width, height } = openPart(draft);
  if (width <= CORE_SIDE && height <= CORE_SIDE) return undefined;
  const [row, column] = [topRow(draft), leftColumn(draft)];
  if (height > CORE_SIDE && row.every((cell) => isHome(draft, cell))) return row;
  if (width > CORE_SIDE && column.every((cell) => isHome(draft, cell))) return column;
  return height >= width ? row : column;
}

/** The open part as a small board of its own. */
function coreOf(draft: Draft): SlideBoard {
  const open = openCells(draft);
  const tiles = open.map((cell) => draft.cells[cell]!);
  return { ...openPart(draft), cells: tiles.map((tile) => (tile === GAP ? GAP : open.indexOf(homeOf(tile)) + 1)) };
}

/** Beam search can fail and solving row by row cannot, so the row-by-row solution is the fallback. */
function* solveCore(core: SlideBoard): Computation<number[]> {
  const plain = draftOf(core);
  for (const group of groupsByRows(plain)) yield* solveGroup(plain, group, THRIFTY);
  for (const best of beamSearch(draftOf(core), lowerBoundFor(core), CORE_BEAM_WIDTH)) {
    if (best.depth + best.score >= plain.steps.length) break;
    if (best.score === 0) return movesTo(best);
    yield;
  }
  return plain.steps.map(({ from }) => from);
}
