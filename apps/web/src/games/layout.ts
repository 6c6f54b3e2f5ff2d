import type { Point, Size } from "@tilerace/engine";

/** How a board lies on the screen. */
export interface Layout {
  columns: number;
  rows: number;
  /** A cell's height and width in CSS pixels. Each is a whole number of device pixels, so tiles are sharp. */
  cell: number;
  cellWidth: number;
  pixelRatio: number;
  transposed: boolean;
  mirrored: boolean;
}

/** How a game's board may be laid out. */
export interface LayoutRules {
  /** Room on each side, in cells' heights. */
  margin: number;
  /** Whether a phone may turn the board to make its tiles larger. */
  mayTranspose: boolean;
  /** The least and the most of a cell's width over its height. A square needs neither. */
  narrowest?: number;
  widest?: number;
  /** The most that a cell's height may be, in CSS pixels. */
  largest?: number;
}

export interface LayoutOptions extends LayoutRules {
  mirrored: boolean;
  zoom: number;
  pixelRatio: number;
}

/** A small board on a large screen looks clumsy beyond this. */
export const MAX_CELL_SIZE = 200;

export function layOut(board: Size, space: Size, options: LayoutOptions): Layout {
  const { margin, mayTranspose, narrowest = 1, widest = 1, largest = MAX_CELL_SIZE } = options;
  const { mirrored, zoom, pixelRatio } = options;
  const cellFor = (columns: number, rows: number): Size => {
    const height = Math.min(
      space.width / (columns * narrowest + 2 * margin),
      space.height / (rows + 2 * margin),
      largest,
    );
    return { height, width: Math.min((space.width - 2 * margin * height) / columns, height * widest) };
  };
  const areaOf = ({ width, height }: Size): number => width * height;
  const [lying, upright] = [cellFor(board.width, board.height), cellFor(board.height, board.width)];
  const transposed = mayTranspose && areaOf(upright) > areaOf(lying);

  const { width, height } = transposed ? upright : lying;
  const [columns, rows] = transposed ? [board.height, board.width] : [board.width, board.height];
  const sharp = (length: number): number => Math.max(1, Math.floor(length * zoom * pixelRatio)) / pixelRatio;
  const cell = sharp(height);
  const cellWidth = widest === narrowest ? cell : sharp(width);
  return { columns, rows, cell, cellWidth, pixelRatio, transposed, mirrored };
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
