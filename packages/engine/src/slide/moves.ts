import { isCell, pointOf, range } from "../grid.ts";
import type { Outcome, MoveResult, Tile } from "../puzzle.ts";
import { refuse } from "../refusal.ts";
import { GAP, gapOf, inSeries, isSolved, type SlideBoard } from "./board.ts";

/** The tiles each moved one cell towards the gap. The one nearest to it comes first, and the pressed one last. */
export type SlideEffect = { type: "slide"; tiles: Tile[] };

/** The move solved one board of a relay or a marathon, and the next has taken its place. */
export type NextBoardEffect = { type: "next-board" };

/** What to add to a cell to go one nearer to another, if they share a row or a column. */
function strideBetween(board: SlideBoard, from: number, to: number): number | undefined {
  const [start, end] = [pointOf(board, from), pointOf(board, to)];
  if (start.y === end.y) return Math.sign(end.x - start.x);
  if (start.x === end.x) return Math.sign(end.y - start.y) * board.width;
  return undefined;
}

export function legalMoves(board: SlideBoard): number[] {
  const gap = gapOf(board);
  return range(board.cells.length).filter((cell) => cell !== gap && strideBetween(board, gap, cell) !== undefined);
}

export function play(
  board: SlideBoard,
  move: number,
  outcome?: Outcome,
): MoveResult<SlideBoard, SlideEffect | NextBoardEffect> {
  if (!isCell(board, move)) return refuse("bad-move");
  const gap = gapOf(board);
  if (move === gap) return refuse("no-tile");
  const stride = strideBetween(board, gap, move);
  if (stride === undefined) return refuse("not-in-line");
  if (outcome !== undefined) return refuse("bad-outcome");

  const cells = [...board.cells];
  const tiles: Tile[] = [];
  for (let cell = gap; cell !== move; cell += stride) {
    cells[cell] = cells[cell + stride]!;
    tiles.push(cells[cell]!);
  }
  cells[move] = GAP;

  const moved = { ...board, cells };
  const [effect, steps] = [{ type: "slide", tiles } as const, tiles.length];
  if (moved.isHidden !== undefined) moved.isHidden = !isSolved(moved);
  return moved.next && isSolved(moved)
    ? { ok: true, board: inSeries(moved.next), effects: [effect, { type: "next-board" }], steps }
    : { ok: true, board: moved, effects: [effect], steps };
}

export function tilesOf(board: SlideBoard, move: number): Tile[] {
  return isCell(board, move) && board.cells[move] !== GAP ? [board.cells[move]!] : [];
}

export function moveOf(board: SlideBoard, tiles: readonly Tile[]): number | undefined {
  if (tiles.length !== 1 || tiles[0] === GAP) return undefined;
  const cell = board.cells.indexOf(tiles[0]!);
  return cell < 0 ? undefined : cell;
}
