import * as fc from "fast-check";
import { range, type Size } from "../../grid.ts";
import type { Tile } from "../../puzzle.ts";
import { slide, type SlideBoard } from "../index.ts";

/** Rows of numbers, with a dot for the gap. */
export function drawn(text: string): SlideBoard {
  const rows = text
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/ +/));
  const cells = rows.flat().map((word) => (word === "." ? 0 : Number(word)));
  return slide.fromGrid({ width: rows[0]!.length, height: rows.length, cells });
}

export function solvedBoard({ width, height }: Size): SlideBoard {
  return { width, height, cells: [...range(width * height).slice(1), 0] };
}

export function everySize(min: number, max: number): Size[] {
  const sides = range(max + 1).slice(min);
  return sides.flatMap((width) => sides.map((height) => ({ width, height })));
}

export function anyDeal(maxSide: number): fc.Arbitrary<SlideBoard> {
  const side = fc.integer({ min: 2, max: maxSide });
  return fc.tuple(side, side, fc.string()).map(([width, height, seed]) => slide.deal({ width, height }, seed));
}

/** The same board with two tiles exchanged, which makes a solvable one unsolvable. */
export function spoiled(board: SlideBoard): SlideBoard {
  return { ...board, cells: board.cells.map((tile) => (tile === 2 ? 3 : tile === 3 ? 2 : tile)) };
}

export interface Moment {
  board: SlideBoard;
  /** The steps taken so far. */
  steps: number;
}

/** The board at the start and after each move. Throws on a move that is refused. */
export function playThrough(start: SlideBoard, moves: readonly (readonly Tile[])[]): Moment[] {
  const moments = [{ board: start, steps: 0 }];
  for (const tiles of moves) {
    const { board, steps } = moments.at(-1)!;
    const played = slide.play(board, slide.moveOf(board, tiles) ?? -1);
    if (!played.ok) throw new Error(`Move ${moments.length} was refused: ${played.reason}`);
    moments.push({ board: played.board, steps: steps + played.steps });
  }
  return moments;
}

/** Every solvable position of a tiny board with its true number of steps, by a walk outwards from the solved one. */
export function everyPosition(size: Size): Moment[] {
  const found = [{ board: solvedBoard(size), steps: 0 }];
  const seen = new Set([found[0]!.board.cells.join()]);
  for (const { board, steps } of found) {
    for (const move of slide.legalMoves(board)) {
      const played = slide.play(board, move);
      if (!played.ok || played.steps > 1 || seen.has(played.board.cells.join())) continue;
      seen.add(played.board.cells.join());
      found.push({ board: played.board, steps: steps + 1 });
    }
  }
  return found;
}
