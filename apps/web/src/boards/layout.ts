import type { Point, Size } from "@tilerace/engine";

/** How a board lies on the screen. */
export interface Layout {
  columns: number;
  rows: number;
  /** A cell's side in CSS pixels. It is a whole number of device pixels, so tiles are sharp. */
  cell: number;
  pixelRatio: number;
  transposed: boolean;
  mirrored: boolean;
}

export interface Fitting {
  /** Room on each side, in cells. */
  margin: number;
  mayTranspose: boolean;
  mirrored: boolean;
  zoom: number;
  pixelRatio: number;
}

/** A small board on a large screen looks clumsy beyond this. */
const LARGEST_CELL = 200;

export function layOut(
  board: Size,
  space: Size,
  { margin, mayTranspose, mirrored, zoom, pixelRatio }: Fitting,
): Layout {
  const sideFor = (columns: number, rows: number): number =>
    Math.min(space.width / (columns + 2 * margin), space.height / (rows + 2 * margin), LARGEST_CELL);
  const transposed = mayTranspose && sideFor(board.height, board.width) > sideFor(board.width, board.height);
  const [columns, rows] = transposed ? [board.height, board.width] : [board.width, board.height];
  const cell = Math.max(1, Math.floor(sideFor(columns, rows) * zoom * pixelRatio)) / pixelRatio;
  return { columns, rows, cell, pixelRatio, transposed, mirrored };
}

/** From a board's x and y to a column and a row. It also holds for points outside the board. */
export function toScreen({ transposed, mirrored, columns }: Layout, { x, y }: Point): Point {
  const [column, row] = transposed ? [y, x] : [x, y];
  return { x: mirrored ? columns - 1 - column : column, y: row };
}

/** The board's cell that is shown at a column and a row, if any. */
export function cellAt({ transposed, mirrored, columns, rows }: Layout, { x, y }: Point): number | undefined {
  const [shown, row] = [Math.floor(x), Math.floor(y)];
  if (shown < 0 || row < 0 || shown >= columns || row >= rows) return undefined;
  const column = mirrored ? columns - 1 - shown : shown;
  return transposed ? column * rows + row : row * columns + column;
}
