import { range, type Size } from "@tilerace/engine";

/** The number of columns that makes the boards largest. */
export function columnsFor(count: number, board: Size, space: Size): number {
  const cellWith = (columns: number): number =>
    Math.min(space.width / columns / board.width, space.height / Math.ceil(count / columns) / (board.height + 1));
  return range(count).reduce((best, index) => (cellWith(index + 1) > cellWith(best) ? index + 1 : best), 1);
}
