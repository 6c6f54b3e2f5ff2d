import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { link } from "@tilerace/engine";
import { click, labelsOn, linkPairs, ownBoard, tap } from "./boards.ts";
import { button, giveUp, results } from "./rooms.ts";
import { IS_SHORT } from "./short-form.ts";

/** The loser makes a start, and gives up. The winner clears the board, or in the short form takes the win as it is. */
async function race([winner, winnersPress], [loser, losersPress]) {
  const board = await labelsOn(ownBoard(winner));
  const pairs = board.length / 2;
  // A quicker finish would not count.
  const humanTime = sleep(IS_SHORT ? 0 : pairs * link.minStepTime + 1000);
  await Promise.all([
    linkPairs(winner, { pairs: IS_SHORT ? 5 : pairs - 1, press: winnersPress }),
    linkPairs(loser, { pairs: 5, press: losersPress }).then(() => giveUp(loser)),
  ]);
  await expect(winner.locator("[data-part=lead]")).toHaveText("You win!");
  await humanTime;
  await (IS_SHORT ? giveUp(winner) : linkPairs(winner, { press: winnersPress }));
  await expect(winner.getByText("Rating 1605 (+105)")).toBeVisible();
  await expect(loser.getByText("Rating 1395 (−105)")).toBeVisible();
  await expect(button(winner, "Keep my player")).toBeVisible();
  await expect(button(loser, "Keep my player")).toBeHidden();
  return board;
}

/**
 * Two new users find each other and meet again: a quick match, a rematch, and on a later visit a challenge from the
 * profile. `restart` is called while the challenge is pending. Each page is given with its own site.
 */
export async function meetAndMeetAgain([desk, desksSite], [phone, phonesSite], restart) {
  const quickMatch = (page) => page.getByRole("link", { name: "Quick match" });
  await Promise.all([desk.goto(desksSite), phone.goto(phonesSite)]);
  const nameOn = async (page) => page.getByRole("banner").locator("bdi").textContent();
  const [desksName, phonesName] = [await nameOn(desk), await nameOn(phone)];

  await quickMatch(desk).click();
  await desk.getByRole("link", { name: "Play alone while you wait" }).click();
  await linkPairs(desk, { pairs: 1 });
  await expect(quickMatch(phone)).toContainText("1 waiting: play now");
  await quickMatch(phone).tap();
  await desk.waitForURL(/\/r\//);
  const first = await race([desk, click], [phone, tap]);

  const room = desk.url();
  for (const page of [phone, desk]) await button(page, "Rematch").click();
  for (const page of [phone, desk]) await expect(results(page)).toBeHidden();
  expect(await labelsOn(ownBoard(desk))).not.toEqual(first);
  expect(desk.url()).toBe(room);
  await linkPairs(phone, { pairs: 5, press: tap });
  await giveUp(desk);
  await expect(phone.locator("[data-part=lead]")).toHaveText("You win!");
  await giveUp(phone);
  await expect(phone.locator("[data-part=verdict]")).toContainText(`You win: ${desksName} gave up first`);
  await phone.getByRole("link", { name: desksName }).first().tap();
  // Both races are there, though the last is still hidden from the public.
  await expect(phone.locator("a[href^='replay/']").filter({ hasText: desksName })).toHaveCount(2);
  await expect(phone.getByText("2 rated races")).toBeVisible();
  const profile = phone.url();

  await Promise.all([desk, phone].map((page) => page.goto("about:blank")));
  await Promise.all([desk.goto(`${desksSite}daily/link`), phone.goto(profile)]);
  await button(phone, "Challenge").tap();
  await expect(desk).toHaveTitle(new RegExp(`^${phonesName} challenges you`));
  await expect(phone.getByText(`Waiting for ${desksName}`)).toBeVisible();

  await restart();
  await desk.reload();
  await button(desk, "Accept").click();
  for (const page of [desk, phone]) await ownBoard(page).waitFor();
  expect(phone.url().split("/").at(-1)).toBe(desk.url().split("/").at(-1));
  await expect(desk).not.toHaveTitle(/challenges you/);
  await desk.goBack();
  await desk.getByRole("link", { name: "Return" }).click();
  for (const page of [desk, phone]) await giveUp(page);
  for (const page of [desk, phone]) await expect(page.getByText(/Rating \d+/)).toBeVisible();
}
