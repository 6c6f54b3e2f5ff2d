import { isFaceDown, isIced, link, proveDeal } from "@tilerace/engine";
import { readTexts } from "../../packages/locales/src/read.ts";
import { click, expectPainted, labelsOn, linkPairs, ownBoard, readBoard } from "../driving/boards.ts";
import { expect, test } from "../driving/fixtures.ts";
import { button } from "../driving/rooms.ts";

test("a board fetches its own faces and no others, and they have names", async ({ site, visitor }) => {
  const page = await visitor({ locale: "zh-TW" });
  const fetched = [];
  page.on("request", (request) =>
    fetched.push(...(/(?<=assets\/)[a-z]+-\d+(?=-[\w-]{8}\.webp)/.exec(request.url()) ?? [])),
  );
  await page.goto(`${site}play/link?seed=faces&size=6x4&tileSet=mahjong`);
  const faces = link.facesOn(link.deal({ width: 6, height: 4, tileSet: "mahjong" }, "faces"));
  await expect(
    page.getByRole("gridcell", { name: readTexts("zh-Hant")[`tiles.mahjong.${faces[0]}`] }).first(),
  ).toBeVisible();
  expect(new Set(fetched)).toEqual(new Set(faces.map((face) => `mahjong-${face}`)));
});

test("a player who asks for symbols has them on any board, from then on", async ({ site, visitor }) => {
  const page = await visitor();
  await page.goto(`${site}journey/1`);
  await button(page, "Sound, display and controls").click();
  await page.getByRole("switch", { name: "Always show colour-blind symbols" }).check();
  await page.goto(`${site}play/link?size=4x4&tileSet=food`);
  for (const label of await labelsOn(ownBoard(page))) expect(label).toMatch(/^(dark|light|boxed) /);
  await linkPairs(page);
  await expect(button(page, "Play again")).toBeVisible();
});

test("stones, ice and face-down tiles are told to a screen reader, and their board can be cleared", async ({
  site,
  visitor,
}) => {
  const settings = { width: 8, height: 6, gravity: "down", stones: 10, ice: 20, faceDown: 20 };
  const dealt = link.deal(settings, "specials");
  const page = await visitor();
  await page.goto(`${site}play/link?seed=specials&size=8x6&gravity=down&stones=10&ice=20&faceDown=20`);
  const { labels, centres } = await readBoard(ownBoard(page));
  const cellsNamed = (pattern) => [...labels.keys()].filter((cell) => pattern.test(labels[cell]));
  const cellsThat = (is) => [...labels.keys()].filter((cell) => is(dealt, cell));
  expect([/^stone$/, /^\w.*, in ice$/, /^face down$/].map(cellsNamed)).toEqual([
    dealt.stones,
    cellsThat(isIced),
    cellsThat(isFaceDown),
  ]);
  await expectPainted(page, ownBoard(page));

  await click(page, centres[cellsThat(isIced)[0]]);
  await expect(page.getByText("Frozen: clear a tile beside it first.")).toBeVisible();
  const [hidden] = cellsThat(isFaceDown);
  const cell = ownBoard(page).getByRole("gridcell").nth(hidden);
  await click(page, centres[hidden]);
  await expect(cell).not.toHaveAccessibleName("face down");
  await click(page, centres[hidden]);
  await expect(cell).toHaveAccessibleName("face down");

  for (const each of proveDeal(settings, "specials").flat()) await click(page, centres[each]);
  await expect(button(page, "Play again")).toBeVisible();
});

test("the Journey's map keeps the stars of its first 24 levels, and leads on", async ({ site, visitor }) => {
  const page = await visitor();
  await page.addInitScript(
    () => location.host && (localStorage["tilerace.journey"] ??= JSON.stringify(Array(24).fill(2))),
  );
  await page.goto(`${site}journey`);
  await expect(page.getByRole("listitem")).toHaveCount(60);
  await expect(page.getByRole("link", { name: "2 stars" })).toHaveCount(24);
  await page.getByRole("link", { name: "Level 25" }).click();
  await linkPairs(page);
  await page.getByRole("link", { name: "All levels" }).click();
  await expect(page.getByRole("link", { name: "Level 25 3 stars" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Level 26" })).toHaveAttribute("aria-current", "step");
});

test("a new board's clock waits for its faces, and it can be played if they never come", async ({ site, visitor }) => {
  const page = await visitor();
  await page.goto(`${site}play/link?size=12x4`);
  await linkPairs(page, { pairs: 1 });

  const loss = Promise.withResolvers();
  await page.route(/assets\/animals-/, (route) => loss.promise.then(() => route.abort()));
  await page.keyboard.press("n");
  await expect(page.getByText("Setting the table")).toBeVisible();
  await page.waitForTimeout(1500);
  await expect(page.getByRole("timer")).toHaveText("0:00");

  loss.resolve();
  await linkPairs(page, { pairs: 1 });
  await expectPainted(page, ownBoard(page));
});
