import { readFileSync } from "node:fs";
import { linksIn, ownBoard, readBoard } from "../driving/boards.ts";
import { DESKTOP, direct, PHONE } from "../driving/chromium.ts";
import { expect, test } from "../driving/fixtures.ts";
import { codeIn, results } from "../driving/rooms.ts";
import { IS_SHORT } from "../driving/short-form.ts";
import { tour } from "../driving/tour.ts";
import { joinAs, newGuest, playMoves, until } from "../hosting/headless-race.ts";

/** Axe is slow, so the short form runs it only at a phone's size, where there is more to get wrong. */
const WINDOWS = [
  { device: "desktop", viewport: DESKTOP.viewport, runsAxe: !IS_SHORT },
  { device: "phone", viewport: PHONE.viewport, runsAxe: true },
];

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** Loading axe costs more than running it, so each document gets it once. */
async function violationsOn(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}

/** The page's width, once it has been laid out for this window. */
async function widthIn(page, viewport) {
  await page.setViewportSize(viewport);
  return page.evaluate(async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    return document.documentElement.scrollWidth;
  });
}

test("every screen passes axe, and fits the width of a desktop and of a phone", async ({ site, visitor }) => {
  test.slow();
  // Without motion, no text is caught half faded in. A mobile window that is resized as it loads can be left zoomed.
  const page = await visitor({ ...PHONE, isMobile: false, deviceScaleFactor: 1, reducedMotion: "reduce" });
  const faults = [];
  for await (const screen of tour(page, site)) {
    for (const { device, viewport, runsAxe } of WINDOWS) {
      const where = `${screen} on a ${device}`;
      const width = await widthIn(page, viewport);
      if (width > viewport.width) faults.push(`${where} is ${width} px wide`);
      if (!runsAxe) continue;
      faults.push(...(await violationsOn(page)).map((violation) => `${where}, ${violation}`));
    }
  }
  expect(faults).toEqual([]);
});

test("the boards' canvas takes no room and is not read out, from the moment it is in the page", async ({
  site,
  visitor,
}) => {
  const page = await visitor(PHONE);
  await page.addInitScript(() => {
    new MutationObserver(() => {
      const canvas = document.querySelector("body > canvas");
      if (canvas) window.firstSeen ??= [getComputedStyle(canvas).position, canvas.getAttribute("aria-hidden")];
    }).observe(document, { subtree: true, childList: true });
  });
  await page.goto(`${site}play/link`);
  await expect.poll(() => page.evaluate(() => window.firstSeen)).toEqual(["fixed", "true"]);
});

async function pressByKeys(page, name) {
  const target = page.getByRole("button", { name, exact: true });
  await expect(target).toBeVisible();
  for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
    expect(tabs, `Tab reaches "${name}"`).toBeLessThan(40);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
}

async function linkAllByKeys(page) {
  let cursor = 0;
  await expect(ownBoard(page)).toBeFocused();
  await page.keyboard.press("ArrowRight");
  for (let left = Infinity; left > 2;) {
    const board = await readBoard(ownBoard(page));
    const { width, height, labels } = board;
    left = labels.filter((label) => label !== "empty").length;
    for (const cell of linksIn(board)[0]) {
      const right = (cell - (cursor % width) + width) % width;
      const down = (Math.floor(cell / width) - Math.floor(cursor / width) + height) % height;
      for (const key of [...Array(right).fill("ArrowRight"), ...Array(down).fill("ArrowDown")])
        await page.keyboard.press(key);
      const heard = await ownBoard(page).evaluate((grid) => grid.ariaActiveDescendantElement.ariaLabel);
      expect(heard).toBe(labels[cell]);
      await page.keyboard.press("Enter");
      cursor = cell;
    }
  }
}

test("a race is played by keyboard alone, from the home page to the rematch, and is announced", async ({
  realTimeSite: site,
  visitor,
}) => {
  const page = await visitor();
  await page.goto(site);
  await page.getByRole("status").evaluate((status) => {
    window.said = [];
    new MutationObserver(() => window.said.push(status.textContent)).observe(status, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  const said = () => page.evaluate(() => window.said.join("\n"));

  await pressByKeys(page, "Race a friend");
  await pressByKeys(page, "Little ones");
  const rival = joinAs(newGuest(direct(site)), codeIn(page.url()), "Bo");
  await until(() => rival.room?.settings.board.width === 6);
  rival.send({ type: "ready", ready: true });
  await pressByKeys(page, "Ready");

  await until(() => rival.race);
  await playMoves(rival, { moves: 4 });
  await expect.poll(said).toContain("Bo takes the lead");
  await linkAllByKeys(page);
  await playMoves(rival);
  await expect(results(page)).toBeFocused();
  await expect.poll(said).toMatch(/Go!.*Linked\. 11 pairs left\..*You win!/s);

  rival.send({ type: "ready", ready: true });
  await pressByKeys(page, "Rematch");
  await expect(ownBoard(page)).toBeFocused();
  rival.leave();
});
