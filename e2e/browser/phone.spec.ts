import { linkPairs, ownBoard, readBoard, tap } from "../driving/boards.ts";
import { PHONE } from "../driving/chromium.ts";
import { expect, test } from "../driving/fixtures.ts";
import { begin, button, giveUp, joinRoom, openRoom, results, seatHeadless } from "../driving/rooms.ts";
import { playMoves } from "../hosting/headless-race.ts";

test.use({ isLively: true });

const fitsOneScreen = (page) =>
  page.evaluate(
    () => document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth,
  );

async function raceBots(page, site, board, teams = false) {
  await openRoom(page, site, "Ann", { board, rules: { items: "catch-up", hints: 1, shuffles: 1, teams } });
  for (const _ of [1, 2, 3]) await button(page, "Gentle").tap();
  await begin([page]);
  return readBoard(ownBoard(page));
}

for (const { width, height, least, teams } of [
  { width: 12, height: 7, least: 43 },
  { width: 12, height: 7, least: 43, teams: true },
  { width: 14, height: 10, least: 35 },
  { width: 19, height: 11, least: 27 },
]) {
  test(`in a ${teams ? "team " : ""}race with items, tiles are ${least} px at ${width} × ${height}`, async ({
    site,
    visitor,
  }) => {
    const page = await visitor({ ...PHONE, deviceScaleFactor: 1 });
    const { centres } = await raceBots(page, site, { width, height }, teams);
    expect(centres[1][0] - centres[0][0]).toBeGreaterThanOrEqual(least);
    await expect(ownBoard(page)).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Aim at: Leader")).toBeInViewport({ ratio: 1 });
    expect(await fitsOneScreen(page)).toBe(true);
  });
}

test("at 320 px the code, the clock and the score stay in view, and with less motion an attack is told", async ({
  site,
  visitor,
}) => {
  const page = await visitor({ ...PHONE, viewport: { width: 320, height: 568 }, reducedMotion: "reduce" });
  const edge = (locator, side) => locator.evaluate((element, name) => element.getBoundingClientRect()[name], side);
  const rival = await seatHeadless(
    await openRoom(page, site, "Ann", { seed: "apple", rules: { items: "catch-up" } }),
    "Bo",
  );
  const cutOff = await page.getByRole("heading", { level: 1 }).evaluate((title) => {
    title.lastChild.data = "WWWWWW";
    return title.scrollWidth - title.clientWidth;
  });
  expect(cutOff).toBe(0);

  // Its tips stay until they are measured.
  await page.evaluate(() => {
    const setTimer = window.setTimeout;
    window.setTimeout = (run, delay, ...rest) => setTimer(run, delay > 4000 ? 60_000 : delay, ...rest);
  });
  rival.send({ type: "ready", ready: true });
  await begin([page]);
  const tip = page.getByRole("status").getByText("Pair equal tiles");
  expect(await edge(tip, "left")).toBeGreaterThanOrEqual(await edge(page.getByRole("timer"), "right"));
  expect(await edge(tip, "bottom")).toBeLessThanOrEqual(
    await edge(page.getByRole("list", { name: "Standings" }), "top"),
  );

  await playMoves(rival, { moves: 1 });
  await linkPairs(page, { pairs: 6, press: tap });
  const score = page.locator("[data-statistic=score]");
  expect(await edge(score, "right")).toBeLessThanOrEqual(await edge(button(page, "Mute sound"), "left"));
  await button(page, "Fog").tap();
  await expect(page.locator("[data-part=toast]").filter({ hasText: /Ann.*Bo/ })).toHaveCount(1);
  rival.leave();
});

test("a shape stands upright", async ({ site, visitor }) => {
  expect(await raceBots(await visitor(PHONE), site, { shape: "heart" })).toMatchObject({ width: 12, height: 9 });
});

test("a full lobby is one screen for its host and for a guest", async ({ site, visitor }) => {
  const [ann, bo] = [await visitor(PHONE), await visitor(PHONE)];
  const invitation = await openRoom(ann, site, "Ann", { series: 3 });
  await joinRoom(bo, invitation, "Bo");
  const crowd = await Promise.all("CDEFGHIJKL".split("").map((name) => seatHeadless(invitation, name)));
  crowd[0].send({ type: "chat", text: "Hello! ".repeat(20) });
  for (const page of [ann, bo]) {
    await expect(page.getByRole("log")).toContainText("Hello!");
    expect(await fitsOneScreen(page)).toBe(true);
    for (const name of ["Ready", "Invite friends", "More settings"])
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("listitem").filter({ hasText: "Bo" })).toBeInViewport();
  }
  await button(ann, "Invite friends").tap();
  await expect(ann.getByRole("img", { name: "QR code of the invitation" })).toBeInViewport({ ratio: 1 });
  for (const player of crowd) player.leave();
});

test("a link is felt, and the screen is locked awake until the race is over", async ({ server, visitor }) => {
  const page = await visitor(PHONE);
  // A headless browser has no screen to lock, and no motor. This lock is Safari's: the first needs a press just before.
  await page.addInitScript(() => {
    Object.assign(window, { locks: 0, shakes: [] });
    navigator.vibrate = (pattern) => window.shakes.push(pattern);
    let isAllowed = false;
    if (navigator.wakeLock)
      navigator.wakeLock.request = async () => {
        isAllowed ||= window.event?.type === "pointerup";
        if (!isAllowed) throw new DOMException("Permission was denied", "NotAllowedError");
        window.locks++;
        return { release: async () => window.locks-- };
      };
  });
  await raceBots(page, server.site, {});
  expect(await page.evaluate(() => window.locks)).toBe(1);
  await linkPairs(page, { pairs: 1, press: tap });
  expect(await page.evaluate(() => [window.locks, window.shakes.length])).toEqual([1, 1]);
  await giveUp(page);
  await expect(results(page)).toBeVisible();
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});

test("over plain http, where there is no wake lock, a video plays for as long as the game", async ({
  site,
  visitor,
}) => {
  const page = await visitor(PHONE);
  await page.addInitScript(() => {
    const play = Reflect.get(HTMLMediaElement.prototype, "play");
    HTMLMediaElement.prototype.play = function () {
      window.video = this;
      return play.call(this);
    };
  });
  await page.goto(site);
  await page.getByRole("link", { name: "Play Link" }).tap();
  await linkPairs(page, { pairs: 1, press: tap });
  await expect.poll(() => page.evaluate(() => window.video?.currentTime > 0 && !window.video.paused)).toBe(true);
  await button(page, "Pause").tap();
  await expect.poll(() => page.evaluate(() => window.video.paused)).toBe(true);
});
