import { STONE } from "../link/board.ts";
import { link } from "../link/index.ts";

/** A letter is a face, a # a stone, and a dot an empty cell. */
export function drawn(drawing, settings = {}) {
  const rows = drawing.trim().split(/\s+/);
  const cells = rows
    .flatMap((row) => row.split(""))
    .map((mark) => ({ ".": 0, "#": STONE })[mark] ?? mark.charCodeAt(0) - 64);
  return link.fromGrid({ width: rows[0].length, height: rows.length, cells }, settings);
}

export function drawingOf(board) {
  const marks = link
    .toGrid(board)
    .cells.map((face) => ({ 0: ".", [STONE]: "#" })[face] ?? String.fromCharCode(face + 64));
  return marks
    .join("")
    .match(new RegExp(`.{${board.width}}`, "g"))
    .join(" ");
}
