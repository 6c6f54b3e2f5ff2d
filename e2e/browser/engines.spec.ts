import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { arrive, expectNoFaults, link, press, see, shortTour } from "../driving/any-browser.ts";
import { DESKTOP, direct, PHONE } from "../driving/chromium.ts";
import { launchFirefox } from "../driving/firefox.ts";
import { expect, test } from "../driving/fixtures.ts";
import { openRoom, resultRows } from "../driving/rooms.ts";
import { launchWebKit } from "../driving/webdriver.ts";
import { SMALL, until } from "../hosting/headless-race.ts";

/** A folder for a picture of each screen of the tours. */
const { SCREENSHOTS } = process.env;

/** They are slow to start, so the tests share them. */
const others = {};
test.beforeAll(async () => {
  others.Firefox = await launchFirefox();
  others.WebKit = await launchWebKit();
});
test.afterAll(() => Promise.all(Object.values(others).map((browser) => browser.close())));

/** WebKit cannot be taught the LAN name. */
const addressFor = (engine, address) => (engine === "WebKit" ? direct(address) : address);

const rowsIn = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll(".results tbody tr")].map((row) => row.querySelector("bdi").textContent),
  );

test("Chromium, Firefox and WebKit race each other, and agree on the result", async ({ site, visitor }) => {
  const chromium = await visitor();
  const invitation = await openRoom(chromium, site, "Chromium", SMALL);
  const [firefox, webkit] = [others.Firefox.page, others.WebKit.page];
  for (const [name, { page }] of Object.entries(others)) {
    await page.setViewportSize(DESKTOP.viewport);
    await page.goto(addressFor(name, `${site}healthz`));
    await page.evaluate(
      (guest) => (localStorage["tilerace.guest"] = guest),
      JSON.stringify({ name, token: crypto.randomUUID() }),
    );
    await arrive(page, addressFor(name, invitation));
    await see(page, ".qr");
  }
  for (const page of [chromium, firefox, webkit]) {
    await until(() => page.evaluate(() => document.querySelectorAll(".members bdi").length >= 2));
  }
  for (const page of [chromium, firefox, webkit]) await press(page, "Ready");

  // Once one has finished the rest have little time, so each first plays to its last pair.
  await Promise.all([chromium, firefox, webkit].map((page) => link(page, 7)));
  await Promise.all([chromium, firefox, webkit].map((page) => link(page)));

  const rows = await resultRows(chromium);
  const order = await rowsIn(chromium);
  expect(order.toSorted()).toEqual(["Chromium", "Firefox", "WebKit"]);
  for (const row of rows) expect(row.join(" ")).toMatch(/\d:\d\d\.\d+/);
  for (const [name, { page }] of Object.entries(others)) {
    await see(page, ".results tbody tr");
    expect(await rowsIn(page), name).toEqual(order);
    await expectNoFaults(page, name);
  }
});

for (const engine of ["Firefox", "WebKit"]) {
  test(`the main screens work in ${engine}, and fit a desktop and a phone`, async ({ site }) => {
    test.slow();
    const { page } = others[engine];
    await page.setViewportSize(DESKTOP.viewport);
    for await (const screen of shortTour(page, addressFor(engine, site))) {
      for (const [device, { viewport }] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
        await page.setViewportSize(viewport);
        await expectNoFaults(page, `${screen} on a ${device}`);
        if (!SCREENSHOTS) continue;
        mkdirSync(SCREENSHOTS, { recursive: true });
        await page.screenshot({ path: join(SCREENSHOTS, `${engine}-${device}-${screen}.png`) });
      }
    }
  });
}
