import { type Grid, range } from "../grid.ts";
import { fits } from "../settings.ts";
import { gapOf, isSolvable, isSolved, SIZES } from "./board.ts";

/** In characters. The longest solution that a person makes, at 20 × 20, is a tenth of this. */
export const MAX_NOTATION_LENGTH = 200_000;

/** `detail` is the sign, the tile, the size or the step at fault. */
export interface NotationFault {
  ok: false;
  reason:
    | "too-long"
    | "empty"
    | "bad-scramble-sign"
    | "no-rows"
    | "uneven-rows"
    | "bad-size"
    | "missing-tile"
    | "unsolvable"
    | "solved"
    | "bad-solution-sign"
    | "off-board";
  detail?: string | number;
}

export type NotationResult<Value> = { ok: true; value: Value } | NotationFault;

/** Ignored characters, which a chat app, a spreadsheet or a program may add. */
const FILLER = /[\s\p{Cf},;、。."'`“”‘’()[\]{}]/u;
const ROW_END = /[/\\|;\]}]/;
const LINE_END = /[\n\r\u2028]/;

/** The way that a tile moves. The gap goes the other way. */
const DIRECTIONS = { U: { x: 0, y: -1 }, D: { x: 0, y: 1 }, L: { x: -1, y: 0 }, R: { x: 1, y: 0 } };

/** `1 2 3/4 0 6/7 5 8` */
export function writeScramble({ width, height, cells }: Grid): string {
  return range(height)
    .map((row) => cells.slice(row * width, (row + 1) * width).join(" "))
    .join("/");
}

/** A position that can be solved, and is not yet. Without slashes, each line is a row, or else the board is square. */
export function readScramble(input: string): NotationResult<Grid> {
  if (input.length > MAX_NOTATION_LENGTH) return fault("too-long");
  const text = input.normalize("NFKC");
  const stray = Array.from(text).find((sign) => !/\d/.test(sign) && !FILLER.test(sign) && !ROW_END.test(sign));
  if (stray) return fault("bad-scramble-sign", stray);

  const rows = rowsIn(text);
  if (!rows.ok) return rows;
  const grid = { width: rows.value[0]!.length, height: rows.value.length, cells: rows.value.flat() };
  if (!fits(grid, SIZES.solo)) return fault("bad-size", `${grid.width} × ${grid.height}`);

  const present = new Set(grid.cells);
  const missing = range(grid.cells.length).find((tile) => !present.has(tile));
  if (missing !== undefined) return fault("missing-tile", missing);
  if (!isSolvable(grid)) return fault("unsolvable");
  return isSolved(grid) ? fault("solved") : { ok: true, value: grid };
}

function rowsIn(text: string): NotationResult<number[][]> {
  const numbersIn = (part: string): number[] => part.match(/\d+/g)?.map(Number) ?? [];
  const partedBy = (end: RegExp): number[][] =>
    text
      .split(end)
      .map(numbersIn)
      .filter((row) => row.length > 0);
  const oddOneIn = (rows: number[][]): number => rows.findIndex((row) => row.length !== rows[0]!.length);

  const marked = partedBy(ROW_END);
  if (marked.length === 0) return fault("empty");
  if (marked.length > 1)
    return oddOneIn(marked) < 0 ? { ok: true, value: marked } : fault("uneven-rows", oddOneIn(marked) + 1);

  const lines = partedBy(LINE_END);
  if (lines.length > 1 && lines[0]!.length > 1 && oddOneIn(lines) < 0) return { ok: true, value: lines };

  const all = marked[0]!;
  const side = Math.sqrt(all.length);
  if (!Number.isInteger(side)) return fault("no-rows", all.length);
  return { ok: true, value: range(side).map((row) => all.slice(row * side, (row + 1) * side)) };
}

/** `URDL2UR2`. Each step is the cell of the tile that slides. */
export function writeSolution(start: Grid, steps: readonly number[]): string {
  const letterOf = (from: number, gap: number): string =>
    Object.entries(DIRECTIONS).find(([, { x, y }]) => from + y * start.width + x === gap)![0];
  return steps
    .map((from, index) => letterOf(from, steps[index - 1] ?? gapOf(start)))
    .join("")
    .replaceAll(/(.)\1+/g, (run, letter: string) => letter + run.length);
}

/** The steps that the text makes from this position, whether or not they solve it. */
export function readSolution(start: Grid, input: string): NotationResult<number[]> {
  if (input.length > MAX_NOTATION_LENGTH) return fault("too-long");
  const text = input.normalize("NFKC").split(FILLER).join("");

  const steps: number[] = [];
  let [x, y] = [gapOf(start) % start.width, Math.floor(gapOf(start) / start.width)];
  for (const [sign, letter, count = "1"] of text.matchAll(/([UDLR])([1-9]\d*)?|./giu)) {
    if (!letter) return fault("bad-solution-sign", sign);
    const way = DIRECTIONS[letter.toUpperCase() as keyof typeof DIRECTIONS];
    for (let left = Number(count); left > 0; left--) {
      [x, y] = [x - way.x, y - way.y];
      if (x < 0 || y < 0 || x >= start.width || y >= start.height) return fault("off-board", steps.length + 1);
      steps.push(y * start.width + x);
    }
    if (steps.length > MAX_NOTATION_LENGTH) return fault("too-long");
  }
  return { ok: true, value: steps };
}

function fault(reason: NotationFault["reason"], detail?: string | number): NotationFault {
  return { ok: false, reason, ...(detail !== undefined && { detail }) };
}
