import { MAX_SIDE_LENGTH, MAX_PAIRS, normalizeText, type CellFault, type Row } from "@tilerace/protocol";

/** Counts rows that are not empty. Parsers read one more, to detect a list that is too long. */
export const MAX_LIST_ROWS = 2 * MAX_PAIRS;
/** A header may have this many title rows above it. */
export const MAX_TITLE_ROWS = 10;
export const MAX_COLUMNS = 40;
/** A cell is cut here, where it is too long for a side in any script. */
const MAX_CELL_LENGTH = 13 * MAX_SIDE_LENGTH;

/** What parsing gives: one sheet of a workbook, or one way to cut a text. */
export interface Sheet {
  name: string;
  rows: Row[];
  /** What stood between a row's cells. */
  separator: string;
  /** If two sheets are likely, the user is asked. */
  isLikely: boolean;
  /** Defined for a workbook's sheets only. */
  isHidden?: boolean;
  isHtml?: boolean;
  /** What the file itself declares: the header's line, and the columns that are not sides. */
  headerLine?: number;
  excludedColumns?: number[];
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

export function countFilled({ cells }: Row): number {
  return cells.filter(Boolean).length;
}

/** The cells past the limit become one. */
export function limitColumns(cells: string[]): string[] {
  return cells.length > MAX_COLUMNS ? [...cells.slice(0, MAX_COLUMNS), cells.slice(MAX_COLUMNS).join(" ")] : cells;
}

/** Normalises cells, drops empty rows and applies the limits. One row past the limit is kept, marked as skipped. */
export function normalizeRows(rows: Row[]): Row[] {
  return rows
    .map((row) => ({
      ...row,
      cells: limitColumns(row.cells).map((cell) => normalizeText(cell).slice(0, MAX_CELL_LENGTH)),
    }))
    .filter(countFilled)
    .slice(0, MAX_LIST_ROWS + 1)
    .map((row, index) => (index < MAX_LIST_ROWS ? row : { ...row, skip: "too-many" }));
}
