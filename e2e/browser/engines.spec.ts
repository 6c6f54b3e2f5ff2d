import { randomUUID } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { arrive, expectNoFaults, link, press, see, shortTour } from "../driving/any-browser.ts";
import { DESKTOP, direct, PHONE } from "../driving/chromium.ts";
import { launchFirefox } from "../driving/firefox.ts";
import { calmDown, expect, test } from "../driving/fixtures.ts";
import { codeIn, openRoom, resultRows } from "../driving/rooms.ts";
import { IS_SHORT } from "../driving/short-form.ts";
import { launchWebKit } from "../driving/webdriver.ts";
import { SMALL } from "../hosting/headless-race.ts";

/** A folder for a picture of each screen of the tours. */
const { SCREENSHOTS } = process.env;

/** They are slow to start, so the tests share them. */
const others = {};
test.beforeAll(async () => {
  others.Firefox = await launchFirefox({ isLively: !IS_SHORT });
  others.WebKit = await launchWebKit({ isLively: !IS_SHORT });
});
test.afterAll(() => Promise.all(Object.values(others).map((browser) => browser.close())));

/** Opens the site, or a path on it, as a new guest with the browser's name. */
async function open(engine, site, viewport, path = "") {
  const { page } = others[engine];
  // WebKit cannot be taught the LAN name.
  const root = engine === "WebKit" ? direct(site) : site;
  await page.setViewportSize(viewport);
  await page.goto(`${root}healthz`);
  const stored = { "tilerace.guest": { name: engine, token: randomUUID() }, "tilerace.muted": IS_SHORT };
  await page.evaluate((items) => {
    for (const [key, value] of Object.entries(items)) localStorage[key] = JSON.stringify(value);
  }, stored);
  await arrive(page, root + path);
  if (IS_SHORT) await page.evaluate(calmDown);
  return page;
}

const rowsIn = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("[data-part=results] tbody tr")].map((row) => row.querySelector("bdi").textContent),
  );

test("Chromium, Firefox and WebKit race each other, and agree on the result", async ({ site, visitor }) => {
  test.slow();
  const chromium = await visitor();
  const invitation = await openRoom(chromium, site, "Chromium", SMALL);
  const pages = [chromium];
  for (const engine of Object.keys(others)) {
    const page = await open(engine, site, DESKTOP.viewport, `r/${codeIn(invitation)}`);
    await see(page, "[data-part=qr]");
    await expectNoFaults(page, `the lobby in ${engine}`);
    pages.push(page);
  }
  for (const page of pages) await press(page, "Ready");

  // Once one has finished the rest have little time, so each first plays to its last pair.
  await Promise.all(pages.map((page) => link(page, 7)));
  await Promise.all(pages.map((page) => link(page)));

  const rows = await resultRows(chromium);
  const order = await rowsIn(chromium);
  expect(order.toSorted()).toEqual(["Chromium", "Firefox", "WebKit"]);
  for (const row of rows) expect(row.join(" ")).toMatch(/\d:\d\d\.\d+/);
  for (const [name, { page }] of Object.entries(others)) {
    await see(page, "[data-part=results] tbody tr");
    expect(await rowsIn(page), name).toEqual(order);
    await expectNoFaults(page, name);
  }
});

/** Each tour is played in the last. The race has shown a desktop, so the short form keeps to a phone. */
const WINDOWS = Object.entries(IS_SHORT ? { phone: PHONE } : { phone: PHONE, desktop: DESKTOP });

for (const engine of ["Firefox", "WebKit"]) {
  test(`the main screens work in ${engine}, and fit its window`, async ({ site }) => {
    test.slow();
    const page = await open(engine, site, WINDOWS.at(-1)[1].viewport);
    for await (const screen of shortTour(page)) {
      for (const [device, { viewport }] of WINDOWS) {
        if (WINDOWS.length > 1) await page.setViewportSize(viewport);
        await expectNoFaults(page, `${screen} on a ${device}`);
        if (!SCREENSHOTS) continue;
        mkdirSync(SCREENSHOTS, { recursive: true });
        await page.screenshot({ path: join(SCREENSHOTS, `${engine}-${device}-${screen}.png`) });
      }
    }
  });
}
