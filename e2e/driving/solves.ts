import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { randomInt, range, seeded, slide, solveSlide, writeScramble, writeSolution } from "@tilerace/engine";

/** A file's worth of real 3 × 3 solves, on a few boards over and over, with times that differ. Every 23rd is a DNF. */
export function pastSolves(count: number) {
  const random = seeded("past");
  const boards = range(8).map((seed) => slide.deal({ width: 3, height: 3 }, `past ${seed}`));
  const solutions = boards.map((board) => solveSlide(board)!);
  return range(count).map((index) => {
    const [board, solution] = [boards[index % 8]!, solutions[index % 8]!];
    const isSolved = index % 23 !== 22;
    const steps = isSolved ? solution : solution.slice(0, 3);
    const waits = steps.map((_, step) => (step === 0 ? 0 : 20 + randomInt(60, random)));
    return {
      id: `_past--${index}-`,
      session: "",
      category: "size=3x3",
      at: Date.UTC(2020, 0) + 30_000 * index,
      time: waits.reduce((sum, wait) => sum + wait),
      isCounted: true,
      legs: [{ scramble: writeScramble(board), solution: writeSolution(board, steps), waits }],
      isSolved,
    };
  });
}

export function solvesFile(solves: object[]) {
  const buffer = Buffer.from(JSON.stringify({ format: "tilerace-solves", version: 1, solves }));
  return { name: "solves.json", mimeType: "application/json", buffer };
}

export async function importSolves(page: Page, site: string, solves: object[]) {
  await page.goto(`${site}practice?size=3x3`);
  await page.getByLabel("Import").setInputFiles(solvesFile(solves));
  await expect(page.getByText(`${solves.length} solves ·`)).toBeVisible({ timeout: 90_000 });
}

/** The text of the file that a button gives. */
export async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return readFileSync(await download.path(), "utf8");
}

/** The text of each cell in a table's body. */
export const cellsOf = (table: Locator) =>
  table.locator("tbody tr").evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));
