export interface Size {
  width: number;
  height: number;
}

/** Row-major. A cell's index is y * width + x. */
export interface Grid extends Size {
  cells: number[];
}

export interface Point {
  x: number;
  y: number;
}

export function pointOf({ width }: Size, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

export function isCell({ width, height }: Size, cell: unknown): cell is number {
  return typeof cell === "number" && Number.isInteger(cell) && cell >= 0 && cell < width * height;
}

/** The Manhattan distance. */
export function distance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** 0, 1, … count - 1. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let next = 0; next < count; next++) numbers.push(next);
  return numbers;
}
