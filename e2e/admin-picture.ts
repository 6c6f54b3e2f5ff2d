// Sets a new site up, and saves the picture for the guide to the first steps.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions, DESKTOP } from "./driving/chromium.ts";
import { saveSideBySide } from "./driving/photos.ts";
import { button } from "./driving/rooms.ts";
import { launchServer, ROOT } from "./driving/server.ts";

const HEIGHT = 720;

const server = await launchServer();
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ ...DESKTOP, viewport: { width: 1020, height: HEIGHT } });
  await page.goto(`${server.site}setup#${await server.setupSecret()}`);
  await button(page, "Become the operator").click();
  await page.getByLabel("Name", { exact: true }).fill("Heron Club");
  await page.getByLabel("Access code").fill("blue heron");
  await button(page, "Keep my player").waitFor();
  await saveSideBySide(join(ROOT, "docs/pictures/admin-site.webp"), [await page.screenshot()], HEIGHT);
} finally {
  await browser.close();
  await server.stop();
}
