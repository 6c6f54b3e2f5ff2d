import { FACE_COUNT, type LinkBoard, type LinkMove } from "@tilerace/engine";

// As in the engine, nothing is allocated but the answer. The board is copied into a ring of empty cells, inside a ring
// of walls, so that no step needs a check of its bounds.
const MARGIN = 2;
const STRIDE = 64;
const isBlocked = new Uint8Array(STRIDE * STRIDE);
const isIced = new Uint8Array(STRIDE * STRIDE);
/** By kind, which is a face or, on a deck's board, one side of a group. */
const latestOfKind = new Int16Array(2 * FACE_COUNT + 1);
const earlierOfKind = new Int16Array(STRIDE * STRIDE);
const xOf = new Int8Array(STRIDE * STRIDE);
const yOf = new Int8Array(STRIDE * STRIDE);

/**
 * The usual way to list links, written as well as it can be: for each two tiles that match, try a straight line, then
 * one corner, then walk outwards from the first tile and try one corner from every cell on the way.
 */
export function usualLinks(board: LinkBoard): LinkMove[] {
  const { width, height, tiles, faces, ice, matches, hasFreePaths } = board;
  if (!hasFreePaths) copy(board);
  for (let kind = 0; kind <= (matches ? 2 : 1) * FACE_COUNT; kind++) latestOfKind[kind] = -1;
  if (ice) for (const tile of ice) isIced[tile] = 1;

  const links: LinkMove[] = [];
  for (let y = MARGIN, cell = 0; y < MARGIN + height; y++) {
    for (let x = MARGIN; x < MARGIN + width; x++, cell++) {
      const tile = tiles[cell]!;
      if (tile === 0 || isIced[tile] === 1) continue;
      const face = faces[tile]!;
      const kind = matches ? FACE_COUNT + matches[face]! : face;
      for (let twin = latestOfKind[matches ? 2 * FACE_COUNT - kind : kind]!; twin >= 0; twin = earlierOfKind[twin]!) {
        if (hasFreePaths || areLinked(xOf[twin]!, yOf[twin]!, x, y)) links.push([twin, cell]);
      }
      xOf[cell] = x;
      yOf[cell] = y;
      earlierOfKind[cell] = latestOfKind[kind]!;
      latestOfKind[kind] = cell;
    }
  }

  if (ice) for (const tile of ice) isIced[tile] = 0;
  return links;
}

function copy({ width, height, tiles, stones }: LinkBoard): void {
  const [right, bottom] = [width + MARGIN, (height + MARGIN) * STRIDE];
  for (let x = 1; x <= right; x++) {
    isBlocked[x] = isBlocked[bottom + STRIDE + x] = 1;
    isBlocked[STRIDE + x] = isBlocked[bottom + x] = 0;
  }
  for (let row = STRIDE; row <= bottom; row += STRIDE) {
    isBlocked[row] = isBlocked[row + right + 1] = 1;
    isBlocked[row + 1] = isBlocked[row + right] = 0;
  }
  for (let row = MARGIN * STRIDE, cell = 0; row < bottom; row += STRIDE) {
    for (let x = MARGIN; x < right; x++, cell++) isBlocked[row + x] = (0 - tiles[cell]!) >>> 31;
  }
  if (!stones) return;
  for (const cell of stones) isBlocked[(Math.floor(cell / width) + MARGIN) * STRIDE + (cell % width) + MARGIN] = 1;
}

function areLinked(x: number, y: number, toX: number, toY: number): boolean {
  return (
    ((x === toX || y === toY) && isStraight(x, y, toX, toY)) ||
    hasOneCorner(x, y, toX, toY) ||
    walks(x, y, 1, 0, toX, toY) ||
    walks(x, y, -1, 0, toX, toY) ||
    walks(x, y, 0, 1, toX, toY) ||
    walks(x, y, 0, -1, toX, toY)
  );
}

/** Whether all is clear between two cells of one row or column. */
function isStraight(x: number, y: number, toX: number, toY: number): boolean {
  const step = y === toY ? 1 : STRIDE;
  const from = y * STRIDE + x;
  const to = toY * STRIDE + toX;
  const last = Math.max(from, to);
  for (let at = Math.min(from, to) + step; at < last; at += step) if (isBlocked[at] === 1) return false;
  return true;
}

function hasOneCorner(x: number, y: number, toX: number, toY: number): boolean {
  return turnsAt(x, toY, x, y, toX, toY) || turnsAt(toX, y, x, y, toX, toY);
}

function turnsAt(cornerX: number, cornerY: number, x: number, y: number, toX: number, toY: number): boolean {
  return (
    isBlocked[cornerY * STRIDE + cornerX] === 0 &&
    isStraight(x, y, cornerX, cornerY) &&
    isStraight(cornerX, cornerY, toX, toY)
  );
}

/** Of the two corners from a cell on the way, only the one that leaves the walk's own line can be new. */
function walks(fromX: number, fromY: number, stepX: number, stepY: number, toX: number, toY: number): boolean {
  for (let x = fromX + stepX, y = fromY + stepY; isBlocked[y * STRIDE + x] === 0; x += stepX, y += stepY) {
    if (stepX === 0 ? turnsAt(toX, y, x, y, toX, toY) : turnsAt(x, toY, x, y, toX, toY)) return true;
  }
  return false;
}
