import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { searchSlide, slide, type SlideBoard } from "@tilerace/engine";
import { mean, median, percentile, timed } from "./figures.ts";

const KORF_COUNT = 100;
const KORF_CELLS = 16;

interface Solve {
  steps: number;
  millis: number;
  /** The milliseconds from each yield to the next. */
  stretches: number[];
}

/** A line is 16 cells and then the optimal length. Korf's goal has the gap first, so each board is turned about. */
function readKorf(path: string): { board: SlideBoard; optimal: number }[] {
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

function solve(board: SlideBoard): Solve {
  const search = searchSlide(board);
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

function measure(name: string, boards: readonly SlideBoard[]): { steps: number; usual: number; slowest: number } {
  const solves = boards.map(solve);
  const times = solves.map(({ millis }) => millis);
  const stretches = solves.flatMap((each) => each.stretches);
  const figures = {
    steps: mean(solves.map(({ steps }) => steps)),
    usual: median(times),
    slowest: percentile(times, 1),
  };
  console.log(
    `${name}, ${boards.length} boards: mean ${figures.steps.toFixed(2)} steps; ` +
      `median ${figures.usual.toFixed(1)} ms, slowest ${figures.slowest.toFixed(1)} ms; ` +
      `between yields p99 ${percentile(stretches, 0.99).toFixed(1)} ms, longest ${percentile(stretches, 1).toFixed(1)} ms`,
  );
  return figures;
}

function target(name: string, figure: number, limit: number): void {
  console.log(`  ${name} at most ${limit}: ${figure <= limit ? "met" : "MISSED"}`);
  if (figure > limit) process.exitCode = 1;
}

function measureKorf(path: string): void {
  const puzzles = readKorf(path);
  const { steps, usual } = measure(
    "Korf's set",
    puzzles.map(({ board }) => board),
  );
  console.log(`  the optimal mean is ${mean(puzzles.map(({ optimal }) => optimal)).toFixed(2)}`);
  target("mean steps", steps, 57);
  target("median ms", usual, 50);
}

const korfPath = process.argv[3];
if (korfPath === undefined) {
  console.log("Korf's set is skipped. To include it: npm run bench -- solver PATH/korf100.txt");
} else {
  try {
    measureKorf(korfPath);
  } catch (error) {
    console.error(
      `Cannot measure Korf's set from ${korfPath}: ${error instanceof Error ? error.message : String(error)}`,
    );
    process.exit(1);
  }
}
target("mean steps", measure("10 × 10", deals(10, 10, 50)).steps, 2000);
target("slowest ms", measure("20 × 20", deals(20, 20, 10)).slowest, 1000);
measure("2 × 20", deals(2, 20, 10));
measure("20 × 2", deals(20, 2, 10));
