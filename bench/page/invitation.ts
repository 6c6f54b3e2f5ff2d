import type { Browser } from "@playwright/test";
import { Api } from "@tilerace/client";
import { range } from "@tilerace/engine";
import { direct, PHONE } from "../../e2e/driving/chromium.ts";
import { median } from "../figures.ts";
import { joinAsRival, type Finding } from "./presses.ts";
import { openWire } from "./wire.ts";

const ROUNDS = 5;
const SLOW_LINE = { bitsPerSecond: 1_600_000, roundTrip: 150 };
const CPU_SLOWDOWN = 4;

/** When each was first on the screen, in milliseconds from the opening of the link. */
type Moments = Record<"ready" | "go" | "board", number>;

/** Runs in the page, and presses Ready as soon as it has been drawn, which leaves the board the least time to load. */
function watchPage(): void {
  async function until(selector: string, isThere = true): Promise<number> {
    while (!!document.querySelector(selector) !== isThere) await new Promise(requestAnimationFrame);
    // A task that is set in a frame runs once that frame is drawn.
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  }
  async function watch(): Promise<Moments> {
    const button = "[data-part=ready] [aria-pressed=false]";
    const ready = await until(button);
    document.querySelector<HTMLElement>(button)!.click();
    await until("p[role=timer]");
    const [go, board] = await Promise.all([until("p[role=timer]", false), until("[role=grid]")]);
    return { ready, go, board };
  }
  void watch().then((moments) => console.info(JSON.stringify(moments)));
}

async function accept(browser: Browser, site: string): Promise<Moments> {
  const api = new Api(direct(site), crypto.randomUUID());
  const code = await api.openRoom();
  const host = joinAsRival(api, code);
  const [wire, page] = await Promise.all([openWire(site, SLOW_LINE), browser.newPage(PHONE)]);
  await page.addInitScript(watchPage);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });

  // Evaluating in the page would count as a user gesture, and start its audio early.
  const logged = page.waitForEvent("console", { predicate: (line) => line.type() === "info", timeout: 60_000 });
  await page.goto(`${wire.site}r/${code}`, { waitUntil: "commit" });
  const moments = JSON.parse((await logged).text()) as Moments;
  host.leave();
  await page.close();
  wire.close();
  return moments;
}

/** A new phone on a slow line opens an invitation. */
export async function measureInvitation(browser: Browser, site: string): Promise<Finding[]> {
  const rounds: Moments[] = [];
  for (const _ of range(ROUNDS)) rounds.push(await accept(browser, site));
  const spread = (millis: number[]): string =>
    `${median(millis).toFixed(0)} ms (${Math.min(...millis).toFixed(0)} to ${Math.max(...millis).toFixed(0)})`;
  return [
    { measure: "from an invitation to Ready", found: spread(rounds.map(({ ready }) => ready)), target: "2000 ms" },
    {
      measure: "from the countdown's end to the board",
      found: spread(rounds.map(({ go, board }) => board - go)),
      target: "at once",
    },
  ];
}
