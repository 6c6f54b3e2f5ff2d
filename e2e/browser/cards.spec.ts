import { Api } from "@tilerace/client";
import { MARKER } from "../../apps/server/src/testing/markers.ts";
import { direct, LAN_NAME, PHONE } from "../driving/chromium.ts";
import { expect, test } from "../driving/fixtures.ts";
import { becomeGuest, button } from "../driving/rooms.ts";
import { launchServer } from "../driving/server.ts";
import { pastSolves, solvesFile } from "../driving/solves.ts";
import { storesOf, tokenOf } from "../driving/stores.ts";
import { newGuest } from "../hosting/headless-race.ts";

const ANA = `${MARKER}Ana`;
const pupilTokenOf = (page) => page.evaluate(() => JSON.parse(localStorage["tilerace-pupil.guest"]).token);
const ownName = (page, name) => page.getByRole("link", { name: new RegExp(`: ${name}$`) });
const answerTo = (site, token) =>
  new Api(direct(site), token).call("GET me").then(
    () => "accepted",
    (error) => error.reason,
  );

async function makeClass(teacher, site) {
  const { pupils } = await teacher.call("POST classes", { body: { name: "7B", pupils: [ANA, "Bo"] } });
  return pupils.map((pupil) => ({ ...pupil, link: pupil.link.replace(direct(site), site) }));
}

async function openCard(page, site, { link }) {
  await page.goto(link);
  await page.waitForURL(`${site}my-class`);
}

async function importSolves(page, site, api, count) {
  await page.goto(`${site}practice?size=3x3`);
  await page.getByLabel("Import").setInputFiles(solvesFile(pastSolves(count)));
  await expect.poll(async () => (await api.call("GET me/solo-history")).count).toBe(count);
}

test("a card sets the browser's own player aside, in every tab, until the last pupil signs out", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  const teacher = await becomeGuest(page, site, "Ms Lee");
  const [ana, bo] = await makeClass(teacher, site);
  await importSolves(page, site, teacher, 3);
  const teacherToken = await tokenOf(page);
  const otherTab = await page.context().newPage();
  await otherTab.goto(site);
  await expect(ownName(otherTab, "Ms Lee")).toBeVisible();

  await openCard(page, site, ana);
  await expect(ownName(otherTab, ANA)).toBeVisible();
  const anaToken = await pupilTokenOf(page);
  await importSolves(page, site, new Api(direct(site), anaToken), 1);
  await expect(page.locator("a[href^=review]")).toHaveCount(1);
  await openCard(page, site, ana);
  expect(await pupilTokenOf(page)).toBe(anaToken);

  await page.goto(`${site}card#BBBBB-BBBBB`);
  await expect(page.getByRole("alert")).toContainText("No card has this code");
  expect(page.url()).toBe(`${site}card`);
  expect(await answerTo(site, anaToken)).toBe("accepted");

  await openCard(page, site, bo);
  await expect(ownName(otherTab, "Bo")).toBeVisible();
  expect(await answerTo(site, anaToken)).toBe("signed-out");
  await page.goto(`${site}practice?size=3x3`);
  await page.getByLabel("Import").waitFor({ state: "attached" });
  expect(await storesOf(page, anaToken)).toEqual([]);
  await expect(page.locator("a[href^=review]")).toHaveCount(0);

  const boToken = await pupilTokenOf(page);
  await page.goto(`${site}quick/link`);
  await expect(page.getByRole("heading", { name: "This page is not for pupils" })).toBeVisible();
  await page.goto(`${site}me`);
  await expect(page.getByLabel("Your name")).toBeDisabled();
  await expect(page.getByRole("button", { name: /Delete|link|device/ })).toHaveCount(0);
  await button(page, "Sign out").click();
  for (const tab of [page, otherTab]) await expect(ownName(tab, "Ms Lee")).toBeVisible();
  expect(await answerTo(site, boToken)).toBe("signed-out");
  expect(await storesOf(page, boToken)).toEqual([]);
  expect(await tokenOf(page)).toBe(teacherToken);
  expect((await teacher.call("GET classes")).classes).toHaveLength(1);
  await page.goto(`${site}practice?size=3x3`);
  await expect(page.locator("a[href^=review]")).toHaveCount(3);
});

test("a typed code signs in, and a replaced card's browser says so and takes the new one", async ({
  site,
  visitor,
}) => {
  const teacher = newGuest(direct(site));
  const [ana] = await makeClass(teacher, site);
  const replace = async () => (await teacher.call("POST pupils/:id/card", { id: ana.id })).link.split("#")[1];
  const page = await visitor(PHONE);
  await page.goto(`${site}signin`);
  await page.getByLabel("Link, key or code").fill(ana.code.toLowerCase());
  await button(page, "Continue").tap();
  await page.waitForURL(`${site}my-class`);

  const token = await pupilTokenOf(page);
  await Promise.all([page.waitForEvent("websocket"), page.goto(site)]);
  const code = (await replace()).slice(0, 11);
  await expect(page.getByRole("alert")).toContainText("your teacher replaced your card");
  expect(await storesOf(page, token)).toEqual([]);
  await page.goto(`${site}card?next=me`);
  await page.getByLabel("Code on your card").fill(code);
  await button(page, "Sign in").tap();
  await expect(page.getByLabel("Your name")).toHaveValue(ANA);

  // This browser has not heard that its card was replaced when it opens the next.
  await page.goto(`${site}healthz`);
  await openCard(page, site, { link: `${site}card#${await replace()}` });
  expect(await answerTo(site, await pupilTokenOf(page))).toBe("accepted");
});

test("on a closed site a card goes on after the access code, which leaves with whoever signs out", async ({
  visitor,
}) => {
  const server = await launchServer();
  const site = server.site.replace("127.0.0.1", LAN_NAME);
  const page = await visitor();
  const hasAccess = async () => (await page.context().cookies()).some(({ name }) => name === "tilerace-access");
  async function enterAccessCode(address) {
    await page.goto(address);
    await page.getByLabel("Access code").fill("blue heron");
    await button(page, "Continue").click();
  }

  try {
    const teacher = newGuest(direct(site));
    await teacher.call("POST invitation", { body: { secret: await server.setupSecret() } });
    await teacher.call("PUT me", { body: { name: `${MARKER}Lee` } });
    const [ana] = await makeClass(teacher, site);
    const { pass } = await teacher.call("POST me/recovery-key");
    await teacher.call("PUT admin/settings", { body: { accessCode: "blue heron", requireSignIn: ["site"] } });

    await enterAccessCode(ana.link);
    await page.waitForURL(`${site}my-class`);
    await page.goto(`${site}me`);
    await button(page, "Sign out").click();
    await expect(page.getByLabel("Access code")).toBeVisible();

    // A personal link leaves the address before it is used, and signing out needs no network.
    await enterAccessCode(`${site}signin#${pass}`);
    await button(page, `Continue as ${MARKER}Lee`).waitFor();
    expect(page.url()).toBe(`${site}signin`);
    await button(page, `Continue as ${MARKER}Lee`).click();
    await button(page, "Sign out").click();
    const token = await tokenOf(page);
    await page.route("**/api/**", (route) => route.abort());
    await page.getByRole("dialog").getByRole("button", { name: "Sign out" }).click();
    await expect(page.getByText("You are signed out")).toBeVisible();
    expect([await storesOf(page, token), await hasAccess()]).toEqual([["tilerace-guest"], true]);

    await page.unrouteAll();
    await page.reload();
    await expect.poll(async () => [await storesOf(page, token), await hasAccess()]).toEqual([[], false]);
    await enterAccessCode(site);
    const ask = async (bearer) => (await fetch("api/me", { headers: { authorization: `Bearer ${bearer}` } })).status;
    await page.getByLabel("Link, key or code").waitFor();
    expect(await page.evaluate(ask, token)).toBe(410);
  } finally {
    await server.stop();
  }
});
