import { distance, isCell, pointOf, range, type Point } from "../grid.ts";
import { faceAt, facesMatch, toGrid, type LinkBoard } from "./board.ts";
import { crossings } from "./masks.ts";
import { isIced } from "./specials.ts";

/** The cost of a turn, in cells. It exceeds any detour, so fewer turns always win. */
const TURN_COST = 100;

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
  const { xs, ys } = crossings(board, start, end);
  const x = cheapest(xs, start.x, end.x, start.y === end.y);
  const y = cheapest(ys, start.y, end.y, start.x === end.x);
  if (Math.min(x.cost, y.cost) === Infinity) return undefined;

  const cornerFor = (tile: Point): Point => (x.cost <= y.cost ? { x: x.at, y: tile.y } : { x: tile.x, y: y.at });
  return [start, cornerFor(start), cornerFor(end), end].filter(isNeeded);
}

/** The first of the crossings on one axis that takes the fewest turns, and then the least detour. */
function cheapest(positions: number[], start: number, end: number, isInLine: boolean): { at: number; cost: number } {
  const best = { at: 0, cost: Infinity };
  for (const at of positions) {
    const turns = isInLine ? 0 : Number(at !== start) + Number(at !== end);
    const cost = turns * TURN_COST + Math.abs(at - start) + Math.abs(at - end) - Math.abs(start - end);
    if (cost < best.cost) [best.at, best.cost] = [at, cost];
  }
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

export interface Obstruction {
  path: Point[];
  /** Where tiles and stones stand on it. */
  obstacles: Point[];
}

/** Of the paths with at most two turns between two cells, the one with the fewest tiles in its way. It shows why a pair was refused. */
export function obstructionOf(board: LinkBoard, from: number, to: number): Obstruction {
  const [start, end] = [pointOf(board, from), pointOf(board, to)];
  const { cells } = toGrid(board);
  const paths = [
    ...range(board.width + 2).map((x) => [start, { x: x - 1, y: start.y }, { x: x - 1, y: end.y }, end]),
    ...range(board.height + 2).map((y) => [start, { x: start.x, y: y - 1 }, { x: end.x, y: y - 1 }, end]),
  ];
  const isInTheWay = ({ x, y }: Point): boolean => {
    const cell = y * board.width + x;
    return x >= 0 && x < board.width && isCell(board, cell) && cell !== from && cell !== to && cells[cell] !== 0;
  };
  return paths
    .map((path) => ({ path, obstacles: pointsOn(path).filter(isInTheWay) }))
    .toSorted((a, b) => a.obstacles.length - b.obstacles.length || lengthOf(a.path) - lengthOf(b.path))[0]!;
}

function pointsOn(path: Point[]): Point[] {
  return path.slice(1).flatMap((corner, index) => {
    const { x, y } = path[index]!;
    const [dx, dy] = [Math.sign(corner.x - x), Math.sign(corner.y - y)];
    return range(lengthOf([{ x, y }, corner])).map((step) => ({ x: x + dx * (step + 1), y: y + dy * (step + 1) }));
  });
}
