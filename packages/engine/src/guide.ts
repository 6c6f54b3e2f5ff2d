import type { Size } from "./grid.ts";
import type { Puzzle, Tile } from "./puzzle.ts";
import type { Computation } from "./computation.ts";

/**
 * Gives hints for one player. It keeps to one plan for as long as the board is anywhere on it: a fresh search at every
 * step could send the player back and forth for ever.
 */
export class Guide {
  readonly #puzzle: Puzzle;
  #plan = new Map<string, Tile[]>();

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
  }

  /** The tiles to press next. */
  *hint(board: Size): Computation<Tile[] | undefined> {
    const key = this.#keyOf(board);
    if (!this.#plan.has(key)) this.#plan = yield* this.#planFrom(board);
    return this.#plan.get(key);
  }

  #keyOf(board: Size): string {
    return this.#puzzle.keyOf?.(board) ?? JSON.stringify(board);
  }

  *#planFrom(first: Size): Computation<Map<string, Tile[]>> {
    const plan = new Map<string, Tile[]>();
    let board = first;
    for (const tiles of yield* this.#puzzle.suggestMoves(first)) {
      // If a plan reaches a position twice, the later move replaces the earlier, which removes the loop.
      plan.set(this.#keyOf(board), tiles);
      const played = this.#puzzle.play(board, this.#puzzle.moveOf(board, tiles));
      if (played.ok) board = played.board;
      if (plan.size % 64 === 0) yield;
    }
    return plan;
  }
}
