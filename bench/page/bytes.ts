import type { Browser, Request } from "@playwright/test";
import { openPair, pressSteadily, WINDOW, type Finding } from "./presses.ts";

async function kilobytesOf(requests: Request[]): Promise<string> {
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  return `${(sizes.reduce((sum, size) => sum + size.responseBodySize, 0) / 1000).toFixed(1)} kB`;
}

/** A first visit: the home page, "Race a bot", and one link. */
export async function measureBytes(browser: Browser, site: string): Promise<Finding[]> {
  const page = await browser.newPage(WINDOW);
  const requests: Request[] = [];
  page.on("request", (request) => requests.push(request));

  await page.goto(site, { waitUntil: "commit" });
  const start = page.getByRole("button", { name: "Race a bot" });
  await start.waitFor();
  const scripts = await kilobytesOf(requests.filter((request) => request.resourceType() === "script"));

  await start.click();
  await pressSteadily(page, [await openPair(page, 12)], 1);
  const all = await kilobytesOf(requests);
  await page.close();

  return [
    { measure: "script before the home page can be used", found: scripts, target: "60 kB" },
    { measure: "everything before the first Link move", found: all, target: "900 kB" },
  ];
}
