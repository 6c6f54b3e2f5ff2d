import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { range, searchSlide, searchSlideOptimally, slide, type SlideBoard, type Computation } from "@tilerace/engine";
import { mean, median, percentile, timed } from "./figures.ts";
import { solvePlainly } from "./plain-ida.ts";

const KORF_COUNT = 100;
const KORF_CELLS = 16;

/** The positions that the plain IDA* may open for one board: about a second's worth. */
const PLAIN_BUDGET = 20_000_000;

type Solver = (board: SlideBoard) => Computation<number[] | undefined>;

interface Puzzle {
  board: SlideBoard;
  /** The published length, if there is one. */
  optimal?: number;
}

interface Solve {
  steps: number;
  millis: number;
  /** The milliseconds from each yield to the next. */
  stretches: number[];
}

interface Figures {
  steps: number;
  usual: number;
  slowest: number;
}

/** A line is 16 cells and then the optimal length. Korf's goal has the gap first, so each board is rotated by 180 degrees. */
function readKorf(path: string): Puzzle[] {
  // npm and pnpm run a script from the project's root, and note here where the command was typed.
  const lines = readFileSync(resolve(process.env.INIT_CWD ?? "", path), "utf8").split(/\r\n?|\n/);
  const puzzles = lines.flatMap((line, index) => {
    if (line.trim() === "") return [];
    const numbers = line.trim().split(/\s+/).map(Number);
    const cells = numbers.slice(0, KORF_CELLS).map((tile) => (tile === 0 ? 0 : KORF_CELLS - tile));
    const parsed = slide.parseBoard({ width: 4, height: 4, cells: cells.toReversed() });
    const optimal = numbers[KORF_CELLS];
    if (!parsed.ok || numbers.length > KORF_CELLS + 1 || optimal === undefined || !Number.isInteger(optimal)) {
      throw new Error(`line ${index + 1} is not the numbers 0 to 15 in some order, followed by a length`);
    }
    return [{ board: parsed.value, optimal }];
  });
  if (puzzles.length !== KORF_COUNT) throw new Error(`it holds ${puzzles.length} puzzles, not ${KORF_COUNT}`);
  return puzzles;
}

function puzzlesFrom(path: string | undefined): Puzzle[] {
  if (path === undefined) {
    console.log("Seeded boards stand in for Korf's set. To use it: npm run bench -- solver PATH");
    return deals(4, 4, KORF_COUNT).map((board) => ({ board }));
  }
  try {
    return readKorf(path);
  } catch (error) {
    console.error(`Cannot read Korf's set from ${path}: ${error instanceof Error ? error.message : String(error)}`);
    return process.exit(1);
  }
}

function solve(solver: Solver, board: SlideBoard): Solve {
  const search = solver(board);
  const stretches: number[] = [];
  for (;;) {
    const { result, millis } = timed(() => search.next());
    stretches.push(millis);
    if (!result.done) continue;
    if (!result.value) throw new Error(`the board ${board.cells.join(" ")} has no solution`);
    return { steps: stepsOf(board, result.value), millis: stretches.reduce((sum, each) => sum + each), stretches };
  }
}

/** Counts the steps by playing them. */
function stepsOf(start: SlideBoard, moves: readonly number[]): number {
  let [board, steps] = [start, 0];
  for (const move of moves) {
    const played = slide.play(board, move);
    if (!played.ok) throw new Error(`a move for ${start.cells.join(" ")} was refused: ${played.reason}`);
    board = played.board;
    steps += played.steps;
  }
  if (!slide.isSolved(board)) throw new Error(`the moves for ${start.cells.join(" ")} do not solve it`);
  return steps;
}

function deals(width: number, height: number, count: number): SlideBoard[] {
  return Array.from({ length: count }, (_, index) => slide.deal({ width, height }, `solver ${index}`));
}

function printFigures(name: string, solves: readonly Solve[]): Figures {
  const times = solves.map(({ millis }) => millis);
  const figures = {
    steps: mean(solves.map(({ steps }) => steps)),
    usual: median(times),
    slowest: percentile(times, 1),
  };
  console.log(
    `${name}, ${solves.length} boards: mean ${figures.steps.toFixed(2)} steps; ` +
      `median ${figures.usual.toFixed(1)} ms, slowest ${figures.slowest.toFixed(1)} ms; ${pausesOf(solves)}`,
  );
  return figures;
}

function pausesOf(solves: readonly Solve[]): string {
  const stretches = solves.flatMap((each) => each.stretches);
  return `between yields p99 ${percentile(stretches, 0.99).toFixed(1)} ms, longest ${percentile(stretches, 1).toFixed(1)} ms`;
}

function target(name: string, figure: number, limit: number): void {
  console.log(`  ${name} at most ${limit}: ${figure <= limit ? "met" : "MISSED"}`);
  if (figure > limit) process.exitCode = 1;
}

/** The megabytes in use once the garbage is gone. */
function megabytesHeld(): number {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc") as () => void;
  // Buffers are freed in the background, which the second collection waits for.
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

/** A solved board needs the tables, and no search. */
function buildTables(width: number, height: number): Solve {
  return solve(searchSlideOptimally, { width, height, cells: [...range(width * height).slice(1), 0] });
}

function measureTables(width: number, height: number): void {
  // The solver keeps one size's tables, so this drops any that are large.
  buildTables(2, 2);
  const before = megabytesHeld();
  const build = buildTables(width, height);
  const megabytes = megabytesHeld() - before;
  console.log(
    `Tables for ${width} × ${height}: ${build.millis.toFixed(0)} ms, ${megabytes.toFixed(1)} MB; ${pausesOf([build])}`,
  );
  target("ms", build.millis, 2000);
  target("MB", megabytes, 16);
}

function measureHundred(puzzles: readonly Puzzle[]): void {
  // The two take turns, so that a busy moment on the machine falls on both.
  const pairs = puzzles.map(({ board }) => ({
    quick: solve(searchSlide, board),
    fewest: solve(searchSlideOptimally, board),
  }));
  const quick = printFigures(
    "solveSlide, 4 × 4",
    pairs.map((pair) => pair.quick),
  );
  target("mean steps", quick.steps, 57);
  target("median ms", quick.usual, 50);

  const solves = pairs.map((pair) => pair.fewest);
  const { usual } = printFigures("solveSlideOptimally, 4 × 4", solves);
  target("median ms", usual, 25);
  target(`median against solveSlide's, ${(usual / quick.usual).toFixed(2)},`, usual / quick.usual, 2);
  if (puzzles.every(({ optimal }) => optimal !== undefined)) {
    const wrong = puzzles.filter(({ optimal }, index) => optimal !== solves[index]!.steps).length;
    target(`lengths other than the published ones, ${wrong},`, wrong, 0);
  }
  measurePlain(puzzles, solves);
}

function measurePlain(puzzles: readonly Puzzle[], solves: readonly Solve[]): void {
  const finished = puzzles.flatMap(({ board }, index) => {
    const { result, millis } = timed(() => solvePlainly(board, PLAIN_BUDGET));
    return result ? [{ steps: stepsOf(board, result), millis, ours: solves[index]! }] : [];
  });
  const theirs = median(finished.map(({ millis }) => millis));
  const ours = median(finished.map((each) => each.ours.millis));
  console.log(
    `Plain IDA* finishes ${finished.length} of them within ${PLAIN_BUDGET / 1e6} million positions each: ` +
      `median ${theirs.toFixed(1)} ms, against ${ours.toFixed(1)} ms for solveSlideOptimally on the same boards`,
  );
  const different = finished.filter((each) => each.steps !== each.ours.steps).length;
  target(`lengths that differ, ${different},`, different, 0);
}

function measureDeals(name: string, solver: Solver, width: number, height: number, count: number): Figures {
  return printFigures(
    `${name}, ${width} × ${height}`,
    deals(width, height, count).map((board) => solve(solver, board)),
  );
}

const hundred = puzzlesFrom(process.argv[3]);
measureTables(4, 4);
measureHundred(hundred);
for (const [width, height] of [
  [3, 5],
  [2, 8],
] as const) {
  measureTables(width, height);
  measureDeals("solveSlideOptimally", searchSlideOptimally, width, height, 20);
}

const large = measureDeals("solveSlide", searchSlide, 10, 10, 50);
target("mean steps", large.steps, 1550);
target("slowest ms", large.slowest, 1000);
target("slowest ms", measureDeals("solveSlide", searchSlide, 20, 20, 10).slowest, 1000);
measureDeals("solveSlide", searchSlide, 2, 20, 10);
measureDeals("solveSlide", searchSlide, 20, 2, 10);
