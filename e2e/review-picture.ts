// Solves a 4 × 4 with slips and pauses, and saves the picture of its review.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { solveByKeys } from "./driving/boards.ts";
import { chromiumOptions, DESKTOP } from "./driving/chromium.ts";
import { saveSideBySide } from "./driving/photos.ts";
import { launchServer, ROOT } from "./driving/server.ts";

const OPENING = "wwaassddwasdwwaasdsawdds";
const HEIGHT = 720;

const server = await launchServer();
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage(DESKTOP);
  await page.addInitScript(() => localStorage.setItem("tilerace.slide.style", '"numbers"'));
  await page.goto(`${server.site}play/slide?seed=coach&size=4x4`);
  await page.getByRole("grid").waitFor();
  for (const [turn, key] of Array.from(OPENING).entries())
    await page.keyboard.press(key, { delay: turn % 9 === 8 ? 700 : 110 });
  await solveByKeys(page, undefined, { delay: 110 });

  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("list", { name: "Steps" }).getByRole("button").nth(4).click();
  await page.waitForTimeout(500);
  await saveSideBySide(join(ROOT, "docs/pictures/review.webp"), [await page.screenshot()], HEIGHT);
} finally {
  await browser.close();
  await server.stop();
}
