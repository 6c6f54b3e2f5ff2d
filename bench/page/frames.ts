import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as wait } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { proveDeal, range, slide, solveSlide } from "@tilerace/engine";
import { median } from "../figures.ts";
import { labelsOn, pressSteadily, WINDOW, type Finding } from "./presses.ts";

const ROUNDS = 3;
const BURST_SECONDS = 5;
const DENSE_PHONE = { ...WINDOW, viewport: { width: 664, height: 390 }, deviceScaleFactor: 3 };
const SEED = "frames";
const PHASER = new URL("../../apps/web/node_modules/phaser/dist/phaser.min.js", import.meta.url);

const linkMoves = proveDeal({ width: 19, height: 11 }, SEED);
const slideMoves = solveSlide(slide.deal({ width: 10, height: 10 }, SEED))!.map((cell) => [cell]);

async function emptySceneRate(page: Page): Promise<number> {
  await page.goto("about:blank");
  await page.addScriptTag({ content: readFileSync(PHASER, "utf8") });
  await page.addScriptTag({
    content:
      "new Phaser.Game({ type: Phaser.CANVAS, width: innerWidth, height: innerHeight, banner: false, scene: {} })",
  });
  await wait(500);
  return pressSteadily(
    page,
    range(10 * BURST_SECONDS).map(() => []),
    10,
  );
}

async function open(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await labelsOn(page);
  // Only a real press lets the music and the sounds play.
  await page.keyboard.press("x");
  await wait(1000);
}

async function burstRate(page: Page, address: string, moves: number[][], perSecond: number): Promise<number> {
  await open(page, address);
  const before = await labelsOn(page);
  const rate = await pressSteadily(page, moves.slice(0, perSecond * BURST_SECONDS), perSecond);
  assert.notDeepEqual(await labelsOn(page), before, "The presses did nothing");
  // Its music would go on into the next measurement.
  await page.goto("about:blank");
  return rate;
}

/** Counts the real presses whose effect is on the canvas once the next frame has been drawn. */
async function pressesShownAtOnce(page: Page, cells: number[]): Promise<number> {
  let shown = 0;
  for (const cell of cells) {
    const box = (await page.getByRole("gridcell").nth(cell).boundingBox())!;
    const verdict = await page.evaluateHandle(({ x, y, width }) => {
      const paint = (): string =>
        document.querySelector("canvas")!.getContext("2d")!.getImageData(x, y, width, width).data.join();
      const before = paint();
      const isShown = new Promise<boolean>((resolve) => {
        const look = (): unknown => requestAnimationFrame(() => setTimeout(() => resolve(paint() !== before)));
        addEventListener("pointerdown", look, { capture: true, once: true });
      });
      return { isShown };
    }, box);
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    if (await verdict.evaluate(({ isShown }) => isShown)) shown++;
    await wait(500);
  }
  return shown;
}

function framesAskedFor(page: Page, seconds: number): Promise<number> {
  return page.evaluate(async (millis) => {
    const ask = requestAnimationFrame;
    let frames = 0;
    window.requestAnimationFrame = (draw) => (frames++, ask(draw));
    await new Promise((resolve) => setTimeout(resolve, millis));
    return frames;
  }, seconds * 1000);
}

export async function measureFrames(browser: Browser, site: string): Promise<Finding[]> {
  const page = await browser.newPage(WINDOW);
  const phone = await browser.newPage(DENSE_PHONE);
  const [linkBoard, slideBoard] = [
    `${site}play/link?seed=${SEED}&size=19x11`,
    `${site}play/slide?seed=${SEED}&size=10x10`,
  ];

  // Rounds alternate, so that a busy moment on the machine slows them all.
  const rounds: Record<"empty" | "link" | "phone" | "slide", number>[] = [];
  for (const _ of range(ROUNDS)) {
    rounds.push({
      empty: await emptySceneRate(page),
      link: await burstRate(page, linkBoard, linkMoves, 10),
      phone: await burstRate(phone, linkBoard, linkMoves, 10),
      slide: await burstRate(page, slideBoard, slideMoves, 30),
    });
  }
  const share = (game: "link" | "phone" | "slide"): string =>
    `${(100 * median(rounds.map((round) => round[game] / round.empty))).toFixed(0)}% of ${median(rounds.map((round) => round.empty)).toFixed(0)} fps`;

  await open(page, slideBoard);
  const slides = await pressesShownAtOnce(page, slideMoves.slice(0, 10).flat());
  await open(page, linkBoard);
  const links = await pressesShownAtOnce(page, linkMoves.slice(0, 5).flat());
  const still = await framesAskedFor(page, 3);
  await Promise.all([page.close(), phone.close()]);

  return [
    { measure: "presses shown in the next frame", found: `${links + slides} of 20`, target: "all" },
    { measure: "10 links a second at 19 × 11, against an empty scene", found: share("link"), target: "90%" },
    { measure: "the same on a phone, with three pixels to the point", found: share("phone"), target: "none" },
    { measure: "30 slides a second at 10 × 10, against an empty scene", found: share("slide"), target: "90%" },
    { measure: "frames drawn by a still board in 3 s", found: String(still), target: "0" },
  ];
}
