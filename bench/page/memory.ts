import type { Browser, Page } from "@playwright/test";
import { Api } from "@tilerace/client";
import { range } from "@tilerace/engine";
import { direct } from "../../e2e/driving/chromium.ts";
import { joinAsRival, openPair, pressSteadily, WINDOW, type Finding } from "./presses.ts";

const WARM_UP = 10;
const REMATCHES = 50;
const SIDE = 4;

async function race(page: Page, button: string): Promise<void> {
  await page.getByRole("button", { name: button }).click();
  for (const _ of range(SIDE ** 2 / 2)) await pressSteadily(page, [await openPair(page, SIDE)], 1);
  await page.getByRole("link", { name: "Watch replay" }).waitFor();
}

export async function measureMemory(browser: Browser, site: string): Promise<Finding[]> {
  const api = new Api(direct(site), crypto.randomUUID());
  const code = await api.openRoom({ settings: { board: { width: SIDE, height: SIDE } } });
  const rival = joinAsRival(api, code);
  const page = await browser.newPage(WINDOW);
  const devtools = await page.context().newCDPSession(page);
  await page.goto(`${site}r/${code}`);

  async function weigh(): Promise<Record<"heap" | "nodes" | "listeners", number>> {
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return { heap: Math.round(usedSize / 1000), nodes, listeners: jsEventListeners };
  }

  for (const round of range(WARM_UP)) await race(page, round === 0 ? "Ready" : "Rematch");
  const before = await weigh();
  for (const _ of range(REMATCHES)) await race(page, "Rematch");
  const after = await weigh();
  rival.leave();
  await page.close();

  return (["heap", "nodes", "listeners"] as const).map((name) => ({
    measure: `${name === "heap" ? "heap in kB" : `DOM ${name}`}, over ${REMATCHES} rematches`,
    found: `${before[name]} → ${after[name]} (× ${(after[name] / before[name]).toFixed(2)})`,
    target: "flat",
  }));
}
