import { LONGEST_SIDE, MOST_PAIRS, tidy, type Row } from "@tilerace/protocol";

/** That are not empty. A reader stops one after this, and the list is refused. */
export const MOST_ROWS = 2 * MOST_PAIRS;
export const MOST_COLUMNS = 40;
/** A cell is cut here, where it is too long for a side in any script. */
const LONGEST_CELL = 13 * LONGEST_SIDE;
/** Markdown draws one under a table's header. */
const RULE = /^(:?-{3,}:?)?$/;

/** Tidy, and without those that are empty. */
export function tidyRows(rows: Row[]): Row[] {
  return rows
    .map(({ line, cells }) => ({
      line,
      cells: cells.slice(0, MOST_COLUMNS).map((cell) => tidy(cell).slice(0, LONGEST_CELL)),
    }))
    .filter(({ cells }) => cells.some(Boolean));
}

export function isRule({ cells }: Row): boolean {
  return cells.every((cell) => RULE.test(cell));
}
