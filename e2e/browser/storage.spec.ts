import { linkPairs, ownBoard, paintAt, readBoard, solveByKeys, tilesOn } from "../driving/boards.ts";
import { expect, test } from "../driving/fixtures.ts";
import { colourName } from "../driving/photos.ts";
import { becomeGuest, button } from "../driving/rooms.ts";

test.use({ isLively: true });

/** As the first release stored it. Add to this, and change nothing in it. */
const FIRST_RELEASE = {
  guest: '{"token":"V1StGXR8_Z5jdHi6B-myTV1StGXR8_Z5","name":"Brave Panda"}',
  language: '"en"',
  muted: "true",
  "games-played": '["link","slide"]',
  records: '{"slide 2x2":{"recent":[7000,6000,5000,4000],"best":{"1":10,"5":20}}}',
  journey: "[3,1]",
  "site-address": '"192.168.1.20"',
  "slide.style": '"picture"',
  "slide.hover": "false",
  "slide.reverse": "true",
  "slide.picture":
    '"data:image/jpeg;base64,/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDABALDA4MChAODQ4SERATGCgaGBYWGDEjJR0oOjM9PDkzODdASFxOQERXRTc4UG1RV19iZ2hnPk1xeXBkeFxlZ2P/2wBDARESEhgVGC8aGi9jQjhCY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2P/wAARCAABAAEDASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAX/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFQEBAQAAAAAAAAAAAAAAAAAABQb/xAAUEQEAAAAAAAAAAAAAAAAAAAAA/9oADAMBAAIRAxEAPwCKALXj/9k="',
};

test("what the first release kept in a browser still opens", async ({ site, visitor }) => {
  // Stored before any page runs, as a page that finds no guest writes its own.
  const localStorage = Object.entries(FIRST_RELEASE).map(([key, value]) => ({ name: `tilerace.${key}`, value }));
  const origins = [{ origin: new URL(site).origin, localStorage }];
  const page = await visitor({ locale: "zh-CN", storageState: { cookies: [], origins } });

  const asked = page.waitForRequest(/api\/me/);
  await page.goto(`${site}me`);
  expect((await asked).headers().authorization).toBe("Bearer V1StGXR8_Z5jdHi6B-myTV1StGXR8_Z5");
  await expect(page.getByLabel("Your name")).toHaveValue("Brave Panda");
  await expect(button(page, "Mute sound")).toHaveAttribute("aria-pressed", "true");

  await page.goto(`${site}journey`);
  await expect(page.getByRole("link", { name: /Level 2 .*1 star/ })).toBeVisible();

  await page.goto(`${site}play/slide?size=2x2&picture=own`);
  const { labels, centres } = await readBoard(ownBoard(page));
  await expect.poll(async () => colourName(await paintAt(page, centres[labels.indexOf("1")]))).toBe("red");
  await solveByKeys(page, ["ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"]);
  await expect(page.getByRole("row", { name: /^Average of 5 / })).toContainText(/0:0[56]\.\d{3}0:00\.020/);
});

test("a stored name that is no longer allowed does not shut its player out", async ({ site, visitor }) => {
  const page = await visitor();
  const api = await becomeGuest(page, site, `Ann${"\u0301".repeat(30)}`);
  await page.goto(`${site}r/${await api.openRoom({})}`);
  await expect(page.getByLabel("Your name")).toHaveValue(/^[A-Z][a-z]+ [A-Z]/);
});

test("with storage switched off, a game is still played", async ({ site, visitor }) => {
  const page = await visitor();
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  await page.goto(site);
  await button(page, "Race a bot").click();
  await linkPairs(page, { pairs: 2 });
  expect(await tilesOn(ownBoard(page))).toBe(80);
});

/** As Safari does after seven days without a visit. The page is left first, so that it writes nothing back. */
async function wipeStorage(page, site) {
  await page.waitForFunction(() => {
    const read = (key) => JSON.parse(localStorage[`tilerace.${key}`] ?? "null");
    const [, token, , stars] = JSON.parse(read("backed-up") ?? "[]");
    return token === read("guest").token && stars.join() === (read("journey") ?? []).join();
  });
  await page.goto(`${site}healthz`);
  await page.evaluate(() => localStorage.clear());
}

test("after its storage is wiped a browser still has its player and their Journey, unless they were deleted", async ({
  site,
  visitor,
}) => {
  const page = await visitor({ reducedMotion: "reduce" });
  const token = () => page.evaluate(() => JSON.parse(localStorage["tilerace.guest"]).token);
  const secondLevel = page.getByRole("link", { name: /^Level 2 / });
  await page.goto(`${site}me`);
  await page.getByLabel("Your name").fill("Ann");
  await page.getByLabel("Your name").press("Enter");
  await page.waitForFunction(() => localStorage["tilerace.guest"].includes('"Ann"'));
  const first = await token();
  await page.goto(`${site}journey/1`);
  await linkPairs(page);
  await page.getByRole("link", { name: "Next level" }).waitFor();

  await wipeStorage(page, site);
  await page.route("**/api/browser/guest", (route) => route.abort(), { times: 1 });
  await page.goto(`${site}journey`);
  await expect(page.getByRole("alert")).toContainText("The page did not load");
  await page.reload();
  await expect(secondLevel).toBeVisible();
  expect(await token()).toBe(first);
  await page.goto(`${site}me`);
  await expect(page.getByLabel("Your name")).toHaveValue("Ann");

  await button(page, "Delete my data").click();
  await button(page, "Yes, delete it all").click();
  await button(page, "Race a friend").waitFor();
  await wipeStorage(page, site);
  await page.goto(`${site}journey`);
  await expect(page.getByRole("link", { name: /^Level 1 / })).toBeVisible();
  await expect(secondLevel).toBeHidden();
  expect(await token()).not.toBe(first);
});
