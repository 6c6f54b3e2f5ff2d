import { ownBoard, readBoard } from "../driving/boards.ts";
import { direct, PHONE } from "../driving/chromium.ts";
import { meetAndMeetAgain } from "../driving/duels.ts";
import { expect } from "../driving/fixtures.ts";
import { test } from "../driving/restartable.ts";
import { becomeGuest, button, chooseSize } from "../driving/rooms.ts";
import { newGuest } from "../hosting/headless-race.ts";
import { IS_SHORT } from "../driving/short-form.ts";

const link = (page, name) => page.getByRole("link", { name });

test("two new users meet in a quick match, have a rematch, and later a challenge that outlasts a restart", async ({
  restartable: { site, kill, restart },
  visitor,
}) => {
  test.skip(IS_SHORT, "The short form has the same flow in a cluster");
  await meetAndMeetAgain([await visitor(), site], [await visitor(PHONE), site], () => kill().then(() => restart()));
});

test("a player who chose to be listed is challenged over a solo board, declines, and blocks", async ({
  site,
  visitor,
}) => {
  const [ann, bo] = [await visitor(), await visitor(PHONE)];
  await Promise.all([becomeGuest(ann, site, "Ann Lists"), becomeGuest(bo, site, "Bo Listed")]);
  await bo.goto(`${site}challenges`);
  await Promise.all([
    bo.waitForResponse("**/api/me/availability"),
    bo.getByRole("switch", { name: "Put me on this list" }).click(),
  ]);
  await bo.goto(`${site}play/link`);
  await ann.goto(`${site}challenges`);
  const row = ann.getByRole("listitem").filter({ has: link(ann, /^Bo Listed$/) });
  await button(row, "Challenge").click();

  const bar = await bo.getByRole("complementary", { name: "Ann Lists challenges you" }).boundingBox();
  expect(bar.y + bar.height).toBeLessThanOrEqual((await ownBoard(bo).boundingBox()).y);
  await expect(bo).toHaveTitle(/^Ann Lists challenges you/);
  await button(bo, "Decline").tap();
  await expect(ann.getByRole("complementary", { name: "Bo Listed has declined" })).toBeVisible();

  await button(row, "Challenge").click();
  await link(bo, "Ann Lists challenges you").tap();
  await button(bo, "Block").tap();
  await button(bo, "Yes, block them").tap();
  await expect(button(bo, "Unblock")).toBeVisible();
  await expect(row).toBeHidden();
});

test("a link with its own settings is raced by whoever accepts it first", async ({ site, visitor }) => {
  const [ann, bo] = [await visitor(), await visitor(PHONE)];
  await ann.goto(`${site}challenge`);
  await chooseSize(ann, 4, 4);
  await button(ann, "Make the link").click();
  const address = await ann.getByRole("textbox", { name: "The first to accept" }).inputValue();
  await link(ann, "Home").click();

  await bo.goto(address);
  await expect(bo.getByText("Unrated · Link · 4 × 4")).toBeVisible();
  await button(bo, "Accept").tap();
  for (const page of [ann, bo]) expect((await readBoard(ownBoard(page))).labels).toHaveLength(16);

  const late = await visitor();
  await late.goto(address);
  await expect(late.getByRole("heading", { name: "This challenge is over" })).toBeVisible();
});

test("a sender who has walked away is not put into a rated race", async ({ site, visitor }) => {
  const [ann, bo] = [await visitor(), newGuest(direct(site))];
  await ann.goto(`${site}player/${(await bo.call("PUT me", { body: { name: "Bo" } })).id}`);
  await button(ann, "Challenge").click();
  await expect(button(ann, "Withdraw")).toBeVisible();
  await ann.clock.setSystemTime(Date.now() + 5 * 60_000);

  const [{ id }] = (await bo.call("GET challenges")).incoming;
  const { code } = await bo.call("POST challenges/:id/accept", { id });
  await expect(ann).toHaveTitle(/^Bo has accepted/);
  await expect(ann).toHaveURL(/\/player\//);
  await button(ann, "Play").click();
  await expect(ann).toHaveURL(`${site}r/${code}`);
});
