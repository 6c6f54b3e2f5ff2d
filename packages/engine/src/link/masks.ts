import type { Point } from "../grid.ts";
import { FACE_COUNT, type LinkBoard, type LinkMove } from "./board.ts";

// A path of at most two turns leaves both tiles along one axis and crosses between them along the other.
// So each row and column is a bit mask, with a spare bit at either end for the outside:
//
//       . A . . # .     A reaches   1 1 1 1 0 0
//       . # # . . .     not blocked 1 0 0 1 1 1
//       . # . . B .     B reaches   0 0 1 1 1 1
//                       all three   0 0 0 1 0 0   the path crosses in this column
//
// No corner is searched for: a few ANDs test every crossing at once.

/** Which cells hold a tile or a stone. Row y is `rows[y]`, and column x is its bit x + 1. Columns are the same, turned. */
export interface Masks {
  width: number;
  rows: Int32Array;
  columns: Int32Array;
  hasFreePaths?: true;
}

export function masksOf(board: LinkBoard): Masks {
  const [rows, columns] = [new Int32Array(board.height), new Int32Array(board.width)];
  mark(board, rows, columns);
  return { width: board.width, rows, columns, hasFreePaths: board.hasFreePaths };
}

function mark({ width, height, tiles, stones }: LinkBoard, rows: Int32Array, columns: Int32Array): void {
  for (let x = 0; x < width; x++) columns[x] = 0;
  for (let y = 0, cell = 0; y < height; y++) {
    let row = 0;
    for (let x = 0; x < width; x++, cell++) {
      // The sign bit is 1 for any tile and 0 for none. A branch here would be mispredicted half the time.
      const isFull = (0 - tiles[cell]!) >>> 31;
      row |= isFull << (x + 1);
      columns[x]! |= isFull << (y + 1);
    }
    rows[y] = row;
  }
  if (!stones) return;
  for (const cell of stones) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    rows[y]! |= 2 << x;
    columns[x]! |= 2 << y;
  }
}

/** A position and the empty run on either side of it. */
function reach(line: number, position: number): number {
  const before = line & ((2 << position) - 1);
  const after = line & (-4 << position);
  return ((after & -after) - 1) & (-1 << (32 - Math.clz32(before)));
}

/** Those of the candidates that are clear in every line strictly between the two. */
function clearBetween(lines: Int32Array, one: number, other: number, candidates: number): number {
  const last = Math.max(one, other);
  let clear = candidates;
  for (let line = Math.min(one, other) + 1; line < last && clear !== 0; line++) clear &= ~lines[line]!;
  return clear;
}

function crossingMask(lines: Int32Array, lineA: number, positionA: number, lineB: number, positionB: number): number {
  return clearBetween(lines, lineA, lineB, reach(lines[lineA]!, positionA) & reach(lines[lineB]!, positionB));
}

/** The columns and the rows, from -1, in which a path between two cells can cross. */
export function crossings(board: LinkBoard, from: Point, to: Point): { xs: number[]; ys: number[] } {
  mark(board, scratchRows, scratchColumns);
  return {
    xs: positionsIn(crossingMask(scratchRows, from.y, from.x, to.y, to.x), board.width),
    ys: positionsIn(crossingMask(scratchColumns, from.x, from.y, to.x, to.y), board.height),
  };
}

function positionsIn(mask: number, length: number): number[] {
  const positions: number[] = [];
  for (let position = -1; position <= length; position++) if ((mask >>> (position + 1)) & 1) positions.push(position);
  return positions;
}

/** Whether a path joins two cells, whatever their faces. */
export function canJoin({ width, rows, columns, hasFreePaths }: Masks, from: number, to: number): boolean {
  if (hasFreePaths) return true;
  const [fromX, fromY, toX, toY] = [from % width, Math.floor(from / width), to % width, Math.floor(to / width)];
  return crossingMask(rows, fromY, fromX, toY, toX) !== 0 || crossingMask(columns, fromX, fromY, toX, toY) !== 0;
}

// Scratch space for what runs at every move: allocating would cost more than the search.
const CELL_ROOM = 1024;
const scratchRows = new Int32Array(32);
const scratchColumns = new Int32Array(32);
/** In each row, the cells that block a path and cannot end one: stones and ice. */
const idleRows = new Int32Array(32);
const cellOfTile = new Int16Array(CELL_ROOM);
/** A tile's kind is its face. On a deck's board it is its side of a group: FACE_COUNT + n, which matches FACE_COUNT - n. */
const LAST_KIND = 2 * FACE_COUNT;
const latestOfKind = new Int16Array(LAST_KIND + 1);
/** The columns and the rows that some tile of a kind reaches, of those seen so far. */
const acrossOfKind = new Int32Array(LAST_KIND + 1);
const downOfKind = new Int32Array(LAST_KIND + 1);
const earlierOfKind = new Int16Array(CELL_ROOM);
const earlierTwinOf = new Int16Array(CELL_ROOM);
const acrossOf = new Int32Array(CELL_ROOM);
const downOf = new Int32Array(CELL_ROOM);
const xOf = new Int8Array(CELL_ROOM);
const yOf = new Int8Array(CELL_ROOM);
const suspects = new Int16Array(CELL_ROOM);

function markIdle({ width, height, tiles, stones, ice }: LinkBoard): void {
  for (let y = 0; y < height; y++) idleRows[y] = 0;
  if (stones) for (const cell of stones) idleRows[(cell / width) | 0]! |= 2 << (cell % width);
  if (!ice?.length) return;
  for (let cell = 0; cell < tiles.length; cell++) cellOfTile[tiles[cell]!] = cell;
  for (const tile of ice) idleRows[(cellOfTile[tile]! / width) | 0]! |= 2 << (cellOfTile[tile]! % width);
}

/** Notes what each tile reaches, and counts the suspects: those that share some reach with an earlier twin. */
function survey(board: LinkBoard): number {
  const { width, height, tiles, faces, matches, hasFreePaths } = board;
  mark(board, scratchRows, scratchColumns);
  markIdle(board);
  for (let kind = matches ? LAST_KIND : FACE_COUNT; kind >= 0; kind--) {
    latestOfKind[kind] = -1;
    acrossOfKind[kind] = 0;
    downOfKind[kind] = 0;
  }

  let count = 0;
  for (let y = 0; y < height; y++) {
    const row = scratchRows[y]!;
    for (let left = row & ~idleRows[y]!; left !== 0; left &= left - 1) {
      const x = 30 - Math.clz32(left & -left);
      const cell = y * width + x;
      const face = faces[tiles[cell]!]!;
      const kind = matches ? FACE_COUNT + matches[face]! : face;
      const twinKind = matches ? LAST_KIND - kind : kind;
      // With free paths every tile reaches the outside, where nothing is in the way.
      const across = hasFreePaths ? 1 : reach(row, x);
      const down = hasFreePaths ? 1 : reach(scratchColumns[x]!, y);

      // Every tile is written down, and only a suspect is kept. Again, this spares a branch.
      const shared = (across & acrossOfKind[twinKind]!) | (down & downOfKind[twinKind]!);
      suspects[count] = cell;
      count += (shared | -shared) >>> 31;

      acrossOf[cell] = across;
      downOf[cell] = down;
      xOf[cell] = x;
      yOf[cell] = y;
      acrossOfKind[kind]! |= across;
      downOfKind[kind]! |= down;
      earlierTwinOf[cell] = latestOfKind[twinKind]!;
      earlierOfKind[cell] = latestOfKind[kind]!;
      latestOfKind[kind] = cell;
    }
  }
  return count;
}

/**
 * The pairs that can be linked now, each once, up to the most wanted. Deals depend on their order: by the later cell,
 * and then its twins from the last to the first, or on a deck's board from the first to the last.
 */
export function openLinks(board: LinkBoard, most = Infinity): LinkMove[] {
  const isDeck = board.matches !== undefined;
  const links: LinkMove[] = [];
  for (let index = 0, count = survey(board); index < count; index++) {
    const cell = suspects[index]!;
    const first = links.length;
    for (let twin = earlierTwinOf[cell]!; twin >= 0; twin = earlierOfKind[twin]!) {
      const sharedColumns = acrossOf[cell]! & acrossOf[twin]!;
      const sharedRows = downOf[cell]! & downOf[twin]!;
      const joined =
        (sharedColumns !== 0 && clearBetween(scratchRows, yOf[twin]!, yOf[cell]!, sharedColumns) !== 0) ||
        (sharedRows !== 0 && clearBetween(scratchColumns, xOf[twin]!, xOf[cell]!, sharedRows) !== 0);
      if (!joined) continue;
      if (isDeck && links.length > first) links.splice(first, 0, [twin, cell]);
      else links.push([twin, cell]);
      if (links.length >= most) return links;
    }
  }
  return links;
}
