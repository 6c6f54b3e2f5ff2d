import { LONGEST_SIDE, MOST_PAIRS, tidy, type CellFault, type Row } from "@tilerace/protocol";

/** That are not empty. A parser stops one after this. */
export const MOST_ROWS = 2 * MOST_PAIRS;
/** A header is looked for under so many. */
export const MOST_TITLE_ROWS = 10;
const MOST_COLUMNS = 40;
/** A cell is cut here, where it is too long for a side in any script. */
const LONGEST_CELL = 13 * LONGEST_SIDE;

/** What parsing gives: one sheet of a workbook, or one way to cut a text. */
export interface Sheet {
  name: string;
  rows: Row[];
  /** What stood between a row's cells. */
  separator: string;
  /** If two sheets are likely, the user is asked. */
  isLikely: boolean;
  isHtml?: boolean;
  /** The line that the format says has the columns' names, and the columns that it says are no sides. */
  headerLine?: number;
  notes?: number[];
}

export interface Cell {
  text: string;
  fault?: CellFault | null;
}

export function cellsOf({ cells, faults }: Row): Cell[] {
  return cells.map((text, column) => ({ text, fault: faults?.[column] }));
}

export function withCells({ line, skip }: Omit<Row, "cells">, cells: Cell[]): Row {
  const faults = cells.some(({ fault }) => fault) ? cells.map(({ fault }) => fault ?? null) : undefined;
  return { line, cells: cells.map(({ text }) => text), faults, skip };
}

export function filledIn({ cells }: Row): number {
  return cells.filter(Boolean).length;
}

/** The cells past the limit become one. */
export function narrowed(cells: string[]): string[] {
  return cells.length > MOST_COLUMNS ? [...cells.slice(0, MOST_COLUMNS), cells.slice(MOST_COLUMNS).join(" ")] : cells;
}

/** Tidy, without those that are empty, and within the limits. A row past the limit stands for all that follow. */
export function tidyRows(rows: Row[]): Row[] {
  return rows
    .map((row) => ({ ...row, cells: narrowed(row.cells).map((cell) => tidy(cell).slice(0, LONGEST_CELL)) }))
    .filter(filledIn)
    .slice(0, MOST_ROWS + 1)
    .map((row, index) => (index < MOST_ROWS ? row : { ...row, skip: "too-many" }));
}
