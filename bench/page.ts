import { chromium } from "@playwright/test";
import { chromiumOptions, LAN_NAME } from "../e2e/driving/chromium.ts";
import { launchServer } from "../e2e/driving/server.ts";
import { measureBytes } from "./page/bytes.ts";
import { measureFrames } from "./page/frames.ts";
import { measureInvitation } from "./page/invitation.ts";
import { measureMemory } from "./page/memory.ts";
import { measureStalls } from "./page/stalls.ts";

const PARTS = {
  bytes: measureBytes,
  invitation: measureInvitation,
  frames: measureFrames,
  memory: measureMemory,
  stalls: measureStalls,
};
const asked = process.argv.slice(3);

const server = await launchServer();
const browser = await chromium.launch(chromiumOptions());
try {
  // Over plain http a browser takes gzip and not brotli, so these are the larger sizes.
  const site = server.site.replace("127.0.0.1", LAN_NAME);
  for (const [name, measure] of Object.entries(PARTS)) {
    if (asked.length === 0 || asked.includes(name)) console.table(await measure(browser, site));
  }
} finally {
  await browser.close();
  await server.stop();
}
