import { Api } from "@tilerace/client";
import { MARKER } from "../../apps/server/src/testing/markers.ts";
import { ownBoard } from "../driving/boards.ts";
import { direct } from "../driving/chromium.ts";
import { expect, test } from "../driving/fixtures.ts";
import { sidewaysPhoto } from "../driving/photos.ts";
import { becomeGuest, button, untilErased } from "../driving/rooms.ts";
import { pastSolves, solvesFile } from "../driving/solves.ts";
import { storesOf, tokenOf } from "../driving/stores.ts";

test("an erased player leaves nothing in the browser, in another tab or on another device", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  const api = await becomeGuest(page, site, `${MARKER}Name`);
  await page.goto(`${site}practice?size=3x3`);
  const token = await tokenOf(page);
  await page
    .getByLabel("Import")
    .setInputFiles(solvesFile(pastSolves(2).map((solve) => ({ ...solve, session: MARKER }))));
  await expect.poll(async () => JSON.stringify((await api.call("GET me/data")).soloHistory)).toContain(MARKER);
  await page.goto(`${site}play/slide?seed=${MARKER}`);
  await ownBoard(page).waitFor();
  await page.getByLabel("My picture").setInputFiles(await sidewaysPhoto());
  await page.waitForURL(/picture=own/);
  await page.goto(`${site}decks/new`);
  await page.locator("textarea").fill(`${MARKER}\tword`);

  const tab = await page.context().newPage();
  await tab.goto(`${site}r/${await new Api(direct(site), crypto.randomUUID()).openRoom()}`);
  await tab.getByLabel("Message").fill(`${MARKER}Unsent`);

  await page.goto(`${site}me`);
  await button(page, "Choose your avatar").click();
  await page.getByRole("dialog").getByRole("button").nth(9).click();
  const avatarOf = (each) => each.evaluate(() => JSON.parse(localStorage["tilerace.guest"]).avatar);
  await expect.poll(async () => (await api.call("GET me")).avatar).toBe(await avatarOf(page));
  const phone = await visitor();
  await phone.goto(`${site}device/${(await api.call("POST me/device-code")).pass}`);
  await button(phone, `Continue as ${MARKER}Name`).click();
  await expect(phone.getByLabel("Your name")).toHaveValue(`${MARKER}Name`);
  expect(await avatarOf(phone)).toBe(await avatarOf(page));
  await phone.goto(`${site}practice?size=3x3`);
  const phoneToken = await tokenOf(phone);
  await expect.poll(() => storesOf(phone, phoneToken)).toContain("tilerace.practice solves");
  await phone.goto(`${site}healthz`);

  expect(await storesOf(tab, token)).toEqual(
    expect.arrayContaining([
      "localStorage tilerace.deck.drafts",
      "localStorage tilerace.guest",
      "localStorage tilerace.slide.picture",
      "sessionStorage tilerace.chat-draft",
      "tilerace-guest",
      "tilerace.practice solves",
    ]),
  );
  await page.evaluate(() => (localStorage["another program's"] = "kept"));
  await button(page, "Delete my data").click();
  await expect(page.getByRole("dialog")).toContainText(/backups keep a copy for up to \d+ days/);
  await button(page, "Yes, delete it all").click();
  await Promise.all([page, tab].map(untilErased));
  for (const each of [page, tab]) await expect.poll(() => storesOf(each, token)).toEqual([]);
  expect(await page.evaluate(() => localStorage["another program's"])).toBe("kept");

  await phone.goto(`${site}play/link`);
  await untilErased(phone);
  await expect.poll(() => storesOf(phone, phoneToken)).toEqual([]);

  // The next guest starts empty, and can keep solves of their own.
  await page.goto(`${site}practice?size=3x3`);
  await page.getByLabel("Import").setInputFiles(solvesFile(pastSolves(3)));
  await expect(page.getByText("3 solves ·")).toBeVisible();
  expect(JSON.stringify(await new Api(direct(site), await tokenOf(page)).call("GET me/data"))).not.toContain(MARKER);
});
