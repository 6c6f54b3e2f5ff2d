import { range, type Size } from "../../../grid.ts";
import type { Computation } from "../../../computation.ts";
import { homeOf, neighboursOf } from "../../board.ts";
import { buildLayouts, edgesOf } from "./layouts.ts";
import { GROUP_SIZE } from "./orders.ts";
import { buildPattern, type Pattern } from "./patterns.ts";

/** Room for a cell's four exits, and a mark after the last. */
export const EXITS_PER_CELL = 5;
export const NO_EXIT = -1;

/** Each letter is a group. Of the groupings tried on seeded boards, these did best for their time to build. */
const DRAWN: Record<string, string> = {
  "4 × 4": "abbb abbb accc ccc.",
  "5 × 3": "aaabb aaabb ccbb.",
  "8 × 2": "aabbbccc aabbbcc.",
};

/** All that a search needs to know about one size of board. Nothing in it changes once it is built. */
export interface Tables {
  /** For each cell and exit, the neighbouring cell. */
  exits: Int8Array;
  plain: View;
  /** With rows for columns, the tiles fall into other groups, which see tangles that the plain ones miss. */
  mirrored: View;
}

/** A way to look the board up in a set of pattern tables. */
export interface View {
  patterns: Pattern[];
  /** For each cell of the board, the cell that the tables take it for. */
  cells: number[];
  /** For each tile, its place among the patterns. */
  groups: Uint8Array;
  /** For each cell and exit, the edge that the tables take it for. */
  edges: Uint8Array;
}

interface Build {
  key: string;
  work: Computation<Tables>;
  tables?: Tables;
}

/** Only one size is kept, to bound the memory. A search under way holds on to its own. */
let latest: Build | undefined;

/** The tables for a size. Every search that waits for them drives the same build, which outlives any one of them. */
export function* tablesFor({ width, height }: Size): Computation<Tables> {
  const key = `${width} × ${height}`;
  if (latest?.key !== key) latest = { key, work: buildTables({ width, height }) };
  const build = latest;
  while (!build.tables) {
    // Not `yield*`, which would pass on a cancellation.
    const step = build.work.next();
    if (step.done) build.tables = step.value;
    else yield;
  }
  return build.tables;
}

function* buildTables(size: Size): Computation<Tables> {
  const { width, height } = size;
  const cells = range(width * height);
  const exits = new Int8Array(cells.length * EXITS_PER_CELL).fill(NO_EXIT);
  for (const [cell, neighbours] of neighboursOf(size).entries()) exits.set(neighbours, cell * EXITS_PER_CELL);

  const mirroredSize = { width: height, height: width };
  const mirroredCells = cells.map((cell) => (cell % width) * height + Math.floor(cell / width));
  const patterns = yield* buildPatterns(size);
  const mirroredPatterns = width === height ? patterns : yield* buildPatterns(mirroredSize);
  return {
    exits,
    plain: viewOf(exits, size, patterns, cells),
    mirrored: viewOf(exits, mirroredSize, mirroredPatterns, mirroredCells),
  };
}

function* buildPatterns(size: Size): Computation<Pattern[]> {
  const groups = partitionOf(size);
  const layouts = yield* buildLayouts(
    size,
    groups.map(({ length }) => length),
  );
  const patterns: Pattern[] = [];
  for (const homes of groups) patterns.push(yield* buildPattern(size, layouts, homes));
  return patterns;
}

function viewOf(exits: Int8Array, size: Size, patterns: Pattern[], cells: number[]): View {
  const edges = edgesOf(size);
  return {
    patterns,
    cells,
    groups: Uint8Array.from(cells, (_, tile) =>
      patterns.findIndex(({ homes }) => homes.includes(cells[homeOf(tile)]!)),
    ),
    edges: Uint8Array.from(exits, (neighbour, exit) => {
      const cell = Math.floor(exit / EXITS_PER_CELL);
      return edges.findIndex((ends) => ends.includes(cells[cell]!) && ends.includes(cells[neighbour]!));
    }),
  };
}

/** The home cells of all the tiles, in groups: as drawn, or else in reading order. */
function partitionOf({ width, height }: Size): number[][] {
  const homes = range(width * height - 1);
  const letters = DRAWN[`${width} × ${height}`]?.replaceAll(" ", "");
  const names = homes.map((home) => letters?.[home] ?? Math.floor(home / GROUP_SIZE));
  return [...new Set(names)].map((name) => homes.filter((home) => names[home] === name));
}
