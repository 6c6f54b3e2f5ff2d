import type { Language } from "../../../language/choice.ts";

/** The layout of each set's sheet in `generated/tiles`: faces run row by row, each `side` pixels square. */
export const SHEET = { columns: 10, rows: 6, side: 168 };

/**
 * One picture of a tile set, and its name in each language. The names are model-labelled. `code` is an emoji's code
 * points, or names a drawing in `art/tiles`.
 */
export type Face = { code: string } & Record<Language, string>;

/** A face's left and top on its sheet, in pixels. Faces count from 1. */
export function cornerOf(face: number): [number, number] {
  return [((face - 1) % SHEET.columns) * SHEET.side, Math.floor((face - 1) / SHEET.columns) * SHEET.side];
}

/** The same, as a CSS background position. */
export function positionOf(face: number): string {
  const [column, row] = cornerOf(face).map((pixels) => pixels / SHEET.side);
  return `${(column! * 100) / (SHEET.columns - 1)}% ${(row! * 100) / (SHEET.rows - 1)}%`;
}
