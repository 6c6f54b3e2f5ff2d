import type { GameBoard } from "@tilerace/engine";

/** The different faces that a board was dealt, in rising order. A Slide board has none. */
export function facesOn(board: GameBoard): number[] {
  return "faces" in board ? [...new Set(board.faces.filter(Boolean))].toSorted((a, b) => a - b) : [];
}
