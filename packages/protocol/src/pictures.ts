import { slide, type GameBoard, type Size } from "@tilerace/engine";

export { UPLOAD_PREFIX } from "@tilerace/engine";

/** The different faces that a board was dealt, in rising order. A Slide board has none. */
export function facesOn(board: GameBoard): number[] {
  return "faces" in board ? [...new Set(board.faces.filter(Boolean))].toSorted((a, b) => a - b) : [];
}

/** @deprecated This knows only Slide's uploads. Ask the board's own game, with `Puzzle.uploadsIn`. */
export function uploadIn(board: Size): string | undefined {
  return slide.uploadsIn({ picture: "", ...board })[0];
}
