import { slide, type Size } from "@tilerace/engine";

export { UPLOAD_PREFIX } from "@tilerace/engine";

/** @deprecated This knows only Slide's uploads. Ask the board's own game, with `Puzzle.uploadsIn`. */
export function uploadIn(board: Size): string | undefined {
  return slide.uploadsIn({ picture: "", ...board })[0];
}
