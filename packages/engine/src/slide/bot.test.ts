import { expect, test } from "vitest";
import { range } from "../grid.ts";
import type { BotMove } from "../puzzle.ts";
import { seeded } from "../random.ts";
import { everyPosition, everySize, playThrough, solvedBoard, spoiled } from "./testing/boards.ts";
import { slide, type SlideBoard } from "./index.ts";
import { thinkNow } from "../computation.ts";

function planFor(board: SlideBoard, skill: number) {
  return thinkNow(slide.planBotMoves(board, skill, seeded(board.cells.join())));
}

function act(board: SlideBoard, skill: number) {
  return playThrough(
    board,
    planFor(board, skill).map(({ tiles }) => tiles),
  );
}

function timeOf(plan: BotMove[]) {
  return plan.reduce((sum, { after }) => sum + after, 0);
}

const classics = range(60).map((seed) => slide.deal({}, String(seed)));

test.each([0, 1])("finishes every race size in time, at a human pace, with skill %i", (skill) => {
  for (const size of everySize(3, 10)) {
    const board = slide.deal(size, "race");
    const plan = planFor(board, skill);
    const end = playThrough(
      board,
      plan.map(({ tiles }) => tiles),
    ).at(-1)!;
    expect(end.board).toEqual(solvedBoard(size));
    expect(timeOf(plan)).toBeLessThan(slide.timeLimit(size));
    expect(timeOf(plan) / end.steps).toBeGreaterThan(slide.minStepTime);
  }
});

test("stops as soon as the board is solved", () => {
  for (const { board } of [...everyPosition({ width: 3, height: 2 }), ...everyPosition({ width: 2, height: 3 })]) {
    const moments = act(board, 0);
    expect(moments.findIndex((moment) => slide.isSolved(moment.board))).toBe(moments.length - 1);
  }
});

test("has no plan for an unsolvable board", () => {
  expect(planFor(spoiled(classics[0]!), 1)).toEqual([]);
});

test.each([
  [0, 180],
  [1 / 3, 80],
  [2 / 3, 35],
  [1, 14],
])("with skill %f takes about %i seconds over 4 × 4", (skill, seconds) => {
  const mean = timeOf(classics.flatMap((board) => planFor(board, skill))) / classics.length / 1000;
  expect(Math.abs(mean / seconds - 1)).toBeLessThan(0.12);
});

test("finishes the rows from the top, and leaves them alone afterwards", () => {
  const moments = act(slide.deal({ width: 6, height: 6 }, "rows"), 0.5);
  const lastDisturbed = range(5).map((row) =>
    moments.findLastIndex(({ board }) =>
      slide
        .miniature(board)
        .slice(row * 6, row * 6 + 6)
        .includes(false),
    ),
  );
  for (const row of range(4)) expect(lastDisturbed[row + 1]! - lastDisturbed[row]!).toBeGreaterThan(20);
});

test("slides runs of tiles in one move", () => {
  const moments = act(slide.deal({ width: 8, height: 8 }, "runs"), 1);
  expect(moments.at(-1)!.steps / moments.length).toBeGreaterThan(1.15);
});

test("plays in bursts, with pauses between them", () => {
  const waits = classics
    .flatMap((board) => planFor(board, 0.5))
    .map(({ after }) => after)
    .toSorted((a, b) => a - b);
  expect(waits[Math.floor(waits.length * 0.95)]).toBeGreaterThan(3 * waits[Math.floor(waits.length / 2)]!);
});

test("takes more steps when it is weak", () => {
  const stepsAt = (skill: number) => classics.reduce((sum, board) => sum + act(board, skill).at(-1)!.steps, 0);
  expect(stepsAt(0)).toBeGreaterThan(1.1 * stepsAt(1));
});
