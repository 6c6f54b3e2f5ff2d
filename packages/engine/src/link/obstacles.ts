import { isCell, pointOf, range, type Point } from "../grid.ts";
import { toGrid, type LinkBoard } from "./board.ts";
import { lengthOf } from "./path.ts";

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
