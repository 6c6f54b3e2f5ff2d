import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { slide } from "@tilerace/engine";
import {
  boardOf,
  labelsOn,
  linkPairs,
  ownBoard,
  paintAt,
  readBoard,
  slidesFor,
  solveByKeys,
  tilesOn,
} from "../driving/boards.ts";
import { direct, PHONE } from "../driving/chromium.ts";
import { expect, test } from "../driving/fixtures.ts";
import { colourName, sidewaysPhoto } from "../driving/photos.ts";
import { becomeGuest, begin, button, expectSettings, giveUp, openRoom, resultRows, unfold } from "../driving/rooms.ts";
import { playRace, statusOf, until } from "../hosting/headless-race.ts";
import { IS_SHORT } from "../driving/short-form.ts";

const link = (page, name) => page.getByRole("link", { name });
const pictureOn = (page) => page.locator("[data-part=picture] img").getAttribute("src");
const SOLVED = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 empty".split(" ");
/** More than the server takes off a finish for the network. */
const LAG_CREDIT = 400;

/** Stops one move short, and gives its key once a person could have got so far: a quicker run does not count. */
async function nearlySolve(page) {
  const board = await readBoard(ownBoard(page));
  const moves = slidesFor(board);
  const humanTime = sleep(moves.length * slide.minStepTime + LAG_CREDIT);
  const ways = { [board.width]: "ArrowUp", 1: "ArrowLeft", [-board.width]: "ArrowDown", [-1]: "ArrowRight" };
  const keys = moves.map((cell, index) => ways[cell - (moves[index - 1] ?? board.labels.indexOf("empty"))]);
  for (const key of keys.slice(0, -1)) await page.keyboard.press(key);
  await humanTime;
  return keys.at(-1);
}

const solveAsAPerson = async (page) => page.keyboard.press(await nearlySolve(page));

async function guestPage(visitor, site, name) {
  const page = await visitor();
  await becomeGuest(page, site, name);
  return page;
}

test("a quick match changes ratings, shows on the profile, replays, and leaves a ghost", async ({ site, visitor }) => {
  test.skip(IS_SHORT, "The short form has a rated race in duel.spec.ts, and a ghost in profile.spec.ts");
  const [ann, bo, cy] = await Promise.all(["Ann", "Bo", "Cy"].map((name) => guestPage(visitor, site, name)));
  await Promise.all([ann, bo].map((page) => page.goto(`${site}quick/slide`)));
  const first = await labelsOn(ownBoard(ann));
  const picture = await pictureOn(ann);
  // Nothing is won from a new player who does not play.
  await Promise.all([solveAsAPerson(ann), nearlySolve(bo)]);
  await giveUp(bo);

  const [, rating] = /Rating (\d+) \(\+\d+\)/.exec(await ann.getByText(/^Rating/).textContent());
  await expect(bo.getByText(/Rating \d+ \([−-]\d+\)/)).toBeVisible();
  const [[, , time]] = await resultRows(ann);
  await expect(ann.getByRole("img", { name: "progress over time" })).toBeVisible();

  // A stranger sees a rated race only after its delay.
  const replay = await ann.getByRole("link", { name: "Watch replay" }).getAttribute("href");
  await until(async () => (await statusOf(`${direct(site)}api/replays/${replay.split("/")[1]}`)) === 200);
  await cy.goto(`${site}leaderboards/slide`);
  await expect(cy.getByRole("row", { name: "Ann" })).toHaveText([`–Ann${rating}?1`, `1Ann${time}`]);
  await link(cy, "Ann").first().click();
  await expect(cy.getByRole("heading", { name: "Ann" })).toBeVisible();
  await expect(cy.getByText("1 won · 0 lost · 0 tied")).toBeVisible();

  await link(cy, "Ann · Bo").click();
  const boardAt = (name) => expect.poll(() => labelsOn(boardOf(cy, name)));
  await cy.getByLabel("Speed").selectOption("8");
  await boardAt("Ann").toEqual(SOLVED);
  await expect(button(cy, "Play")).toBeVisible();
  await cy.getByRole("slider").fill("0");
  for (const name of ["Ann", "Bo"]) await boardAt(name).toEqual(first);
  for (const _ of [1, 2]) await button(cy, "One step forward").click();
  await boardAt("Ann").not.toEqual(first);
  await cy.getByLabel("Speed").selectOption("0.5");
  for (const name of ["Play", "Pause"]) await button(cy, name).click();
  await cy.getByLabel("Speed").selectOption("8");
  await boardAt("Ann").not.toEqual(SOLVED);
  await button(cy, "Play").click();
  await boardAt("Ann").toEqual(SOLVED);

  await button(cy, "Results & ghosts").click();
  await expect(cy.getByRole("dialog")).toContainText(/Time limit \d:\d\d /);
  await cy.getByRole("listitem").filter({ hasText: "Ann" }).getByRole("button", { name: "Race this ghost" }).click();
  expect(await labelsOn(ownBoard(cy))).toEqual(first);
  expect(await pictureOn(cy)).toBe(picture);
  // The ghost takes as long as its run did, which on a busy machine is longer than an assertion waits.
  await expect(cy.getByRole("listitem").filter({ hasText: "Ann" })).toContainText(time, { timeout: 0 });
  await giveUp(cy);
  expect((await resultRows(cy))[0].slice(0, 3)).toEqual(["1", "Ann", time]);
});

test("a replay shows the pairs at a pause, downloads, and opens again unless it was changed", async ({
  site,
  visitor,
}) => {
  const { id } = await playRace(direct(site), { pace: 100 });
  const page = await visitor();
  await page.goto(`${site}replay/${id}`);
  await button(page, "Results & ghosts").click();
  const download = page.waitForEvent("download");
  await button(page, "Download").click();
  const text = readFileSync(await (await download).path(), "utf8");
  await page.getByRole("button", { name: "paused" }).first().click();
  await expect(page.getByRole("status")).toContainText(/pairs? to be found/);

  await page.goto(`${site}replay`);
  const open = (content) =>
    page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "race.json", mimeType: "application/json", buffer: Buffer.from(content) });
  for (const [content, answer] of [
    [text.replace("Ann", "Eve"), "has been changed"],
    [text.slice(0, -40), "is cut off"],
    ["{}", "not a Tilerace replay"],
  ]) {
    await open(content);
    await expect(page.getByRole("alert")).toContainText(answer);
  }
  await open(`\uFEFF${text.replaceAll("\n", "\r\n")}`);
  await expect.poll(() => tilesOn(boardOf(page, "Ann"))).toBe(0);
});

test("the daily board is the same for all, and only the first attempt counts", async ({ site, visitor }) => {
  test.skip(IS_SHORT, "The short form has the daily board in profile.spec.ts");
  const [ann, bo] = await Promise.all(["Ann", "Bo"].map((name) => guestPage(visitor, site, name)));
  for (const page of [ann, bo]) {
    await page.goto(`${site}daily/slide`);
    await button(page, "Play today’s board").click();
  }
  const board = await labelsOn(ownBoard(ann));
  expect(await labelsOn(ownBoard(bo))).toEqual(board);
  await giveUp(bo);
  await solveAsAPerson(ann);
  await expect(ann.getByText("#1 of 1")).toBeVisible();
  await expect(link(ann, "Watch replay")).toBeHidden();
  await link(ann, "See today’s times").click();
  await button(ann, "Copy my result").click();
  await ann.goto(site);
  await ann.getByLabel("Room code").focus();
  await ann.keyboard.press("ControlOrMeta+V");
  await expect(ann.getByLabel("Room code")).toHaveValue(/^Tilerace daily Slide, [\d-]+: [\d:.]+ · #1 of 1 http/);

  await link(bo, "See today’s times").click();
  await button(bo, "Play it again for practice").click();
  await solveAsAPerson(bo);
  await expect(bo.getByText("This was practice")).toBeVisible();
  await link(bo, "See today’s times").click();
  await expect(bo.getByRole("rowheader")).toHaveText(["Ann"]);
});

test("a player moves to a second device, recovers on a third, and deletes their data", async ({ site, visitor }) => {
  const [laptop, phone, spare] = [await visitor(), await visitor(PHONE), await visitor()];
  const rival = await guestPage(visitor, site, "Bo");
  await rival.goto(await openRoom(laptop, site, "Ann", { board: { width: 6, height: 4 } }));
  await expectSettings(rival, "Link · 6 × 4");
  await begin([laptop, rival]);
  await giveUp(rival);
  await linkPairs(laptop);
  const replay = await link(laptop, "Watch replay").getAttribute("href");

  await laptop.goto(`${site}me`);
  await button(laptop, "Play on another device").click();
  const code = await laptop.locator("output").textContent();
  expect(code).toMatch(/^\w{4}-\w{4}$/);
  await phone.goto(`${site}signin`);
  await phone.getByLabel("Link, key or code").fill(` ${code.toLowerCase()} `);
  await button(phone, "Continue").tap();
  await expect(phone.getByLabel("Your name")).toHaveValue("Ann");
  await expect(link(phone, "Ann · Bo")).toHaveAttribute("href", replay);

  await button(phone, "Make a personal link").tap();
  const key = await phone.locator("output").textContent();
  await spare.goto(`${site}signin`);
  await spare.getByLabel("Link, key or code").fill(code);
  await button(spare, "Continue").click();
  await expect(spare.getByRole("alert")).toContainText("wrong, used or too old");
  await spare.getByLabel("Link, key or code").fill(key);
  await button(spare, "Continue").click();

  const download = spare.waitForEvent("download");
  await button(spare, "Download my data").click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain(replay.split("/")[1]);
  await button(spare, "Delete my data").click();
  await button(spare, "Yes, delete it all").click();
  await expect(spare.getByRole("status")).toContainText("Your data has been deleted");
  await link(rival, "Watch replay").click();
  for (const name of ["Nameless", "Bo"]) await expect(boardOf(rival, name)).toBeVisible();
});

test("a race runs on the host's own photo, upright for everyone and in the replay", async ({ site, visitor }) => {
  const [ann, bo] = [await visitor(), await guestPage(visitor, site, "Bo")];
  const invitation = await openRoom(ann, site, "Ann", { game: "slide", board: { width: 3, height: 3 } });
  await unfold(ann, "Board");
  const upload = ann.getByLabel("Upload a picture");
  await upload.setInputFiles({ name: "notes.png", mimeType: "image/png", buffer: Buffer.from("Not a picture") });
  await expect(ann.getByRole("alert")).toContainText("not a JPEG, PNG, WebP, GIF or AVIF");
  await upload.setInputFiles(await sidewaysPhoto());
  await bo.goto(invitation);
  await expectSettings(bo, "Slide · 3 × 3");
  await expect(bo.locator("[src*='api/pictures'], [href*='api/pictures']").first()).toBeVisible();
  await begin([ann, bo]);

  async function topAndBottom(page, grid) {
    const { labels, centres } = await readBoard(grid);
    return Promise.all(["1", "8"].map(async (tile) => colourName(await paintAt(page, centres[labels.indexOf(tile)]))));
  }
  await expect.poll(() => topAndBottom(bo, ownBoard(bo))).toEqual(["red", "blue"]);
  await giveUp(bo);
  await solveByKeys(ann);
  await link(bo, "Watch replay").click();
  await expect.poll(() => topAndBottom(bo, boardOf(bo, "Bo"))).toEqual(["red", "blue"]);
});
