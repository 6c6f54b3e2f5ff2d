import { link } from "@tilerace/engine";
import sharp from "sharp";
import {
  click,
  expectPainted,
  labelsOn,
  linkPairs,
  linksIn,
  ownBoard,
  readBoard,
  tap,
  tilesOn,
} from "../driving/boards.ts";
import { PHONE } from "../driving/chromium.ts";
import { expect, test } from "../driving/fixtures.ts";
import { button } from "../driving/rooms.ts";

test.use({ isLively: true });

const selected = (page) => page.getByRole("gridcell", { selected: true });

test("a press lifts a tile or puts it down, a refused pair keeps the second, and a vanishing tile ignores presses", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  await page.goto(`${site}play/link?seed=solo&size=12x7`);
  const { labels, centres } = await readBoard(ownBoard(page));
  const { cells } = link.toGrid(link.deal({}, "solo"));
  expect(labels.map((label) => labels.indexOf(label))).toEqual(cells.map((face) => cells.indexOf(face)));

  await click(page, centres[0]);
  await expect(selected(page)).toHaveAccessibleName(labels[0]);
  await click(page, centres[0]);
  await expect(selected(page)).toHaveCount(0);

  const other = labels.findIndex((label) => label !== labels[0]);
  for (const cell of [0, other]) await click(page, centres[cell]);
  await expect(selected(page)).toHaveAccessibleName(labels[other]);
  await click(page, centres[other]);

  // The middle of a full board is out of every twin's reach, unless they are neighbours.
  const buried = [41, 42, 43].find((cell) => !linksIn({ width: 12, height: 7, labels }).flat().includes(cell));
  for (const cell of [buried, labels.findIndex((label, twin) => label === labels[buried] && twin !== buried)])
    await click(page, centres[cell]);
  await expect(page.getByRole("status")).toContainText("Blocked");
  expect(await tilesOn(ownBoard(page))).toBe(84);
  await selected(page).click();

  const [from, to] = linksIn({ width: 12, height: 7, labels })[0];
  await click(page, centres[from]);
  await page.mouse.click(...centres[to], { clickCount: 3 });
  await click(page, centres[from]);
  await expect(selected(page)).toHaveCount(0);
  await linkPairs(page, { pairs: 1 });
  expect(await tilesOn(ownBoard(page))).toBe(80);
  await expectPainted(page, ownBoard(page));
});

test("solo play has a clock, undo, and the board's settings", async ({ site, visitor }) => {
  const page = await visitor();
  await page.goto(`${site}play/link`);
  await button(page, "Board").click();
  await page.getByLabel("Shape").selectOption("ring");
  await page.getByLabel("Gravity").selectOption("apart-x");
  await button(page, "Play this board").click();
  await expect(page.getByRole("img", { name: "Falls apart ←→" })).toBeVisible();

  const first = await labelsOn(ownBoard(page));
  await linkPairs(page, { pairs: 2 });
  await expectPainted(page, ownBoard(page));
  for (const _ of [1, 2]) await page.keyboard.press("z");
  expect(await labelsOn(ownBoard(page))).toEqual(first);
  await expectPainted(page, ownBoard(page));
  await expect(page.getByRole("timer")).not.toHaveText("0:00");
});

test("gravity's arrows turn with the board, and a large board zooms and pans on a phone", async ({ site, visitor }) => {
  const page = await visitor(PHONE);
  await page.goto(`${site}play/link?seed=big&size=30x16&gravity=down`);
  await expect(page.getByRole("img", { name: "Falls right" })).toBeVisible();
  const cellSide = async () => (await page.getByRole("gridcell").first().boundingBox()).width;
  const fitted = await cellSide();

  const touch = await page.context().newCDPSession(page);
  const fingers = (type, ...points) =>
    touch.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  await fingers("touchStart", [195, 360], [195, 440]);
  for (const spread of [60, 80, 100, 120]) await fingers("touchMove", [195, 400 - spread], [195, 400 + spread]);
  await fingers("touchEnd");
  await expect.poll(cellSide).toBeGreaterThan(2 * fitted);

  const left = async () => (await ownBoard(page).boundingBox()).x;
  const before = await left();
  await fingers("touchStart", [100, 400]);
  for (const x of [130, 160, 190, 220]) await fingers("touchMove", [x, 400]);
  await expect.poll(left).toBeGreaterThan(before + 60);
  await fingers("touchCancel");

  await expect(selected(page)).toHaveCount(0);
  for (const cell of linksIn(await readBoard(ownBoard(page)))[0]) await page.getByRole("gridcell").nth(cell).tap();
  expect(await tilesOn(ownBoard(page))).toBe(478);
});

test("the first lesson on a phone covers no tile", async ({ site, visitor }) => {
  const page = await visitor({ ...PHONE, viewport: { width: 390, height: 664 } });
  // So that the lesson stays until it has been measured.
  await page.addInitScript(() => {
    const later = setTimeout.bind(window);
    window.setTimeout = (run, wait, ...rest) => (wait > 2000 ? 0 : later(run, wait, ...rest));
  });
  await page.goto(`${site}play/link?seed=lesson`);
  const lesson = page.locator("[data-part=toast]", { hasText: "Pair equal tiles" });
  await lesson.evaluate((element) => Promise.all(element.getAnimations().map(({ finished }) => finished)));
  const { y, height } = await lesson.boundingBox();
  expect(y + height).toBeLessThanOrEqual((await ownBoard(page).boundingBox()).y);
});

test("the first Journey level is cleared, pauses with its board hidden, and is remembered", async ({
  site,
  visitor,
}) => {
  const page = await visitor(PHONE);
  await page.goto(`${site}journey/2`);
  await page.getByRole("link", { name: "All levels" }).click();
  await page.getByRole("link", { name: "Level 1 " }).click();
  const { centres } = await readBoard(ownBoard(page));

  await button(page, "Pause").tap();
  await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
  await expect(ownBoard(page)).toBeHidden();
  const shot = await page.screenshot({ clip: { x: centres[0][0], y: centres[0][1], width: 1, height: 1 } });
  expect([...(await sharp(shot).raw().toBuffer())].slice(0, 3)).toEqual([0x17, 0x49, 0x3d]);
  await button(page, "Resume").tap();

  await page.getByRole("button", { name: "Shuffle 3" }).tap();
  await expect(page.getByRole("button", { name: "Shuffle 2" })).toBeVisible();
  await linkPairs(page, { press: tap });
  await expect(page.getByRole("img", { name: "3 stars" })).toBeVisible();

  await page.goto(`${site}journey`);
  await expect(page.getByRole("link", { name: /Level 1 .*3 stars/ })).toBeVisible();
  await page.getByRole("link", { name: "Level 2 " }).click();
  expect(await tilesOn(ownBoard(page))).toBe(24);
});

test("a Journey level ends when its clock runs out", async ({ site, visitor }) => {
  const page = await visitor();
  await page.clock.install();
  await page.goto(`${site}journey/1`);
  await linkPairs(page, { pairs: 1 });
  await page.clock.fastForward(91_000);
  await expect(page.getByRole("heading", { name: "Out of time" })).toBeVisible();
});

test("a bad size or picture in a link says what is wrong", async ({ site, visitor }) => {
  const page = await visitor();
  await page.goto(`${site}play/slide?seed=fine&picture=../cat.png`);
  await expect(page.getByText("The link says “picture=../cat.png”, which this game does not have.")).toBeVisible();

  await page.goto(`${site}play/link?size=99x2`);
  await expect(
    page.getByText("“99x2” is not a size for this game. Write it like 6x4, from 4 × 4 to 30 × 16."),
  ).toBeVisible();
  await page.getByRole("link", { name: "Play the usual board" }).click();
  expect(await tilesOn(ownBoard(page))).toBe(84);
});

test("the language follows the browser, and it and mute are remembered", async ({ site, visitor }) => {
  const page = await visitor({ locale: "zh-TW" });
  await page.goto(site);
  await expect(page.getByRole("link", { name: "玩連連看" })).toBeVisible();
  await page.getByLabel("語言").selectOption("zh-Hans");
  await button(page, "静音").click();
  await page.goto(`${site}play/link?size=4x4`);
  await expect(button(page, "静音")).toHaveAttribute("aria-pressed", "true");
  await linkPairs(page, { grid: page.getByRole("grid", { name: "你的棋盘" }), empty: "空" });
  await expect(button(page, "再玩一局")).toBeVisible();
});

test("a link makes a sound, unless it is muted", async ({ site, visitor }) => {
  const page = await visitor();
  await page.addInitScript(() => {
    window.notes = 0;
    AudioBufferSourceNode.prototype.start = () => window.notes++;
  });
  await page.goto(site);
  await page.getByRole("link", { name: "Play Link" }).click();
  await expect
    .poll(async () => (await linkPairs(page, { pairs: 1 }), page.evaluate(() => window.notes)))
    .toBeGreaterThan(0);
  await expectPainted(page, ownBoard(page));

  await button(page, "Mute sound").click();
  const before = await page.evaluate(() => window.notes);
  await linkPairs(page, { pairs: 2 });
  await expectPainted(page, ownBoard(page));
  expect(await page.evaluate(() => window.notes)).toBe(before);
});

test("a game that New, a setting or a link has left is one press away", async ({ site, visitor }) => {
  const page = await visitor({ reducedMotion: "reduce" });
  const lastGame = page.getByRole("button", { name: "Go back" });
  const leavings = {
    "play/link?size=6x4": [
      async () => {
        for (const _ of [1, 2, 3, 4, 5]) await ownBoard(page).press("n");
      },
      async () => {
        await button(page, "Board").click();
        await page.getByLabel("Gravity").selectOption("down");
        await button(page, "Play this board").click();
      },
    ],
    "journey/1": [() => page.goto(`${site}journey/1?again`)],
  };
  for (const [path, ways] of Object.entries(leavings)) {
    await page.goto(site + path);
    await linkPairs(page, { pairs: 1 });
    const labels = await labelsOn(ownBoard(page));
    await expect(lastGame).toBeHidden();
    for (const leave of ways) {
      await leave();
      await lastGame.click();
      await expect.poll(() => labelsOn(ownBoard(page))).toEqual(labels);
    }
  }
});

test("the combo's fuse stops while the game is paused", async ({ site, visitor }) => {
  const page = await visitor({ reducedMotion: "reduce" });
  // The clock runs twenty times slower, so that a slow machine ends no combo.
  await page.addInitScript(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() / 20;
  });
  await page.goto(`${site}play/link?size=6x4`);
  await linkPairs(page, { pairs: 1 });
  await page.keyboard.press("p");
  await expect(page.locator("[data-part=fuse]")).toHaveCSS("animation-play-state", "paused");
  await button(page, "Resume").click();
  await expect(page.locator("[data-part=fuse]")).toHaveCSS("animation-play-state", "running");
});
