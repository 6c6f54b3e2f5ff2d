import type { Size } from "@tilerace/engine";

/** No built-in picture's name starts with this. */
export const UPLOAD_PREFIX = "up-";

/** The id of the uploaded picture that a board's settings name, if they name one. */
export function uploadIn(board: Size): string | undefined {
  const picture = "picture" in board ? String(board.picture) : "";
  return picture.startsWith(UPLOAD_PREFIX) ? picture : undefined;
}
