import { distance, isCell, pointOf, type Point } from "../grid.ts";
import { faceAt, facesMatch, type LinkBoard } from "./board.ts";
import { crossings, sightOf } from "./sight.ts";
import { isIced } from "./specials.ts";

/**
 * Start, corners and end of the path with the fewest turns, then the shortest, between two tiles that match.
 * x and y may be one step outside the board. A free path is one straight line.
 */
export function findPath(board: LinkBoard, from: number, to: number): Point[] | undefined {
  if (!isCell(board, from) || !isCell(board, to) || from === to) return undefined;
  if (faceAt(board, from) === 0 || !facesMatch(board, faceAt(board, from), faceAt(board, to))) return undefined;
  if (isIced(board, from) || isIced(board, to)) return undefined;

  const start = pointOf(board, from);
  const end = pointOf(board, to);
  if (board.hasFreePaths) return [start, end];
  const { xs, ys } = crossings(sightOf(board), from, to);

  let best: Point[] | undefined;
  const consider = (first: Point, second: Point): void => {
    const path = [start, first, second, end].filter(isNeeded);
    if (!best || (path.length - best.length || lengthOf(path) - lengthOf(best)) < 0) best = path;
  };
  for (const x of xs) consider({ x, y: start.y }, { x, y: end.y });
  for (const y of ys) consider({ x: start.x, y }, { x: end.x, y });
  return best;
}

export function lengthOf(path: readonly Point[]): number {
  return path.reduce((length, point, index) => length + distance(point, path[Math.max(0, index - 1)]!), 0);
}

/** The ends, and the points at which the path really turns. */
function isNeeded(_point: Point, index: number, path: Point[]): boolean {
  if (index === 0 || index === path.length - 1) return true;
  const [before, after] = [path[index - 1]!, path[index + 1]!];
  return before.x !== after.x && before.y !== after.y;
}
