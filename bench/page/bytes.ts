import type { Browser, Page, Request } from "@playwright/test";
import { direct } from "../../e2e/driving/chromium.ts";
import { openPair, pressSteadily, WINDOW, type Finding } from "./presses.ts";
import { openWire } from "./wire.ts";

const USUAL_WIDTH = 12;

function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} kB`;
}

/** All that the server sends to a new browser on this visit. */
async function bytesOf(
  browser: Browser,
  site: string,
  visit: (page: Page, site: string) => Promise<unknown>,
): Promise<number> {
  const [wire, page] = await Promise.all([openWire(site), browser.newPage(WINDOW)]);
  await visit(page, wire.site);
  const bytes = await wire.settledBytes();
  await page.close();
  wire.close();
  return bytes;
}

async function linkOnce(page: Page): Promise<void> {
  await pressSteadily(page, [await openPair(page, USUAL_WIDTH)], 1);
}

async function playAlone(page: Page, site: string): Promise<void> {
  await page.goto(`${site}play/link`);
  await linkOnce(page);
}

async function slideAlone(page: Page, site: string): Promise<void> {
  await page.goto(`${site}play/slide?picture=reef`);
  await page.getByRole("grid").waitFor();
}

async function raceBot(page: Page, site: string): Promise<void> {
  await page.goto(site);
  await page.getByRole("button", { name: "Race a bot" }).click();
  await linkOnce(page);
}

async function homeScript(browser: Browser, site: string): Promise<number> {
  const page = await browser.newPage(WINDOW);
  const requests: Request[] = [];
  page.on("request", (request) => request.resourceType() === "script" && requests.push(request));
  // Its timers stand still, so what it fetches later is left out however slow the machine is.
  await page.clock.pauseAt(Date.now());
  await page.goto(site, { waitUntil: "commit" });
  await page.getByRole("button", { name: "Race a bot" }).waitFor();
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  await page.close();
  return sizes.reduce((sum, size) => sum + size.responseBodySize, 0);
}

/** A service worker needs a secure context, which loopback's own address is. */
async function keptForOffline(browser: Browser, site: string): Promise<number> {
  const [wire, page] = await Promise.all([openWire(direct(site)), browser.newPage(WINDOW)]);
  await page.clock.pauseAt(Date.now());
  await page.goto(wire.site);
  const before = await wire.settledBytes();
  await page.clock.resume();
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const after = await wire.settledBytes();
  await page.close();
  wire.close();
  return after - before;
}

export async function measureBytes(browser: Browser, site: string): Promise<Finding[]> {
  const sizes = [
    ["script before the home page can be used", await homeScript(browser, site), "60 kB"],
    ["a solo Link board", await bytesOf(browser, site, playAlone), "500 kB"],
    ["a solo Slide board, with the largest picture", await bytesOf(browser, site, slideAlone), "500 kB"],
    ["the home page and a first race", await bytesOf(browser, site, raceBot), "550 kB"],
    ["kept for offline play, after the home page over https", await keptForOffline(browser, site), "none"],
  ] as const;
  return sizes.map(([measure, bytes, target]) => ({ measure, found: kilobytes(bytes), target }));
}
