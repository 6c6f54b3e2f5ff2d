import type { Browser, Page } from "@playwright/test";
import { legsOf, range, seeded, skillOf, slide, thinkNow, writeScramble, writeSolution } from "@tilerace/engine";
import { importSolves, pastSolves } from "../../e2e/driving/solves.ts";
import { median } from "../figures.ts";
import { WINDOW, type Finding } from "./presses.ts";

const ROUNDS = 5;
const HISTORIES = [100, 10_000];

interface Round {
  stall: number;
  millis: number;
}

function findingOf(what: string, rounds: Round[]): Finding {
  const middle = (figure: keyof Round): string => median(rounds.map((round) => round[figure])).toFixed(0);
  return {
    measure: `longest stall as ${what}`,
    found: `${middle("stall")} ms, in ${middle("millis")} ms`,
    target: "100 ms",
  };
}

/** The longest that the page could not have answered a press while this went on, and how long it took. */
async function during(page: Page, work: () => Promise<unknown>): Promise<Round> {
  const watch = await page.evaluateHandle(() => {
    const seen = { start: performance.now(), last: performance.now(), stall: 0, timer: 0 };
    seen.timer = window.setInterval(() => {
      seen.stall = Math.max(seen.stall, performance.now() - seen.last);
      seen.last = performance.now();
    }, 4);
    return seen;
  });
  await work();
  return watch.evaluate(async (seen) => {
    const millis = performance.now() - seen.start;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 10)));
    clearInterval(seen.timer);
    return { stall: seen.stall, millis };
  });
}

async function openHistory(browser: Browser, site: string, solves: number): Promise<Finding> {
  const page = await browser.newPage(WINDOW);
  await importSolves(page, site, pastSolves(solves));
  const rounds: Round[] = [];
  for (const _ of range(ROUNDS)) {
    await page.goto(`${site}play/slide?size=3x3`);
    await page.getByRole("grid").waitFor();
    const link = page.getByText(`All solves (${solves})`);
    await link.waitFor();
    // The first press starts the page's audio, which must not be counted against the history.
    await page.keyboard.press("x");
    rounds.push(
      await during(page, () =>
        link.click().then(() => page.getByRole("img", { name: "Results, from the first solve" }).waitFor()),
      ),
    );
  }
  await page.close();
  return findingOf(`a history of ${solves} solves opens`, rounds);
}

/** A bot's solve stands in for a person's. Each round is on a new page, so the solver's tables are built within it. */
async function coachSolve(browser: Browser, site: string): Promise<Finding> {
  const page = await browser.newPage(WINDOW);
  const rounds: Round[] = [];
  for (const round of range(ROUNDS)) {
    const board = slide.deal({ width: 4, height: 4 }, `coach ${round}`);
    const moves = thinkNow(slide.planBotMoves(board, skillOf("keen"), seeded(`coach ${round}`))).map(({ tiles }) => ({
      tiles,
      at: 0,
    }));
    const solution = writeSolution(board, legsOf(board, moves)[0]!.steps);
    await page.goto(`${site}review?scramble=${writeScramble(board)}#${solution}`);
    await page.getByRole("grid").waitFor();
    rounds.push(await during(page, () => page.getByRole("list", { name: "Steps" }).waitFor()));
  }
  await page.close();
  return findingOf("a 4 × 4 is coached", rounds);
}

export async function measureStalls(browser: Browser, site: string): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const solves of HISTORIES) findings.push(await openHistory(browser, site, solves));
  return [...findings, await coachSolve(browser, site)];
}
