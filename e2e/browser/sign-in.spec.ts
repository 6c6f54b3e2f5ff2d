import { MARKER, markedDeck } from "../../apps/server/src/testing/markers.ts";
import { startProvider } from "../../apps/server/src/testing/provider.ts";
import { ownBoard } from "../driving/boards.ts";
import { direct, LAN_NAME, PHONE } from "../driving/chromium.ts";
import { expect, test } from "../driving/fixtures.ts";
import { becomeGuest, button } from "../driving/rooms.ts";
import { launchServer } from "../driving/server.ts";
import { pastSolves, solvesFile } from "../driving/solves.ts";
import { apiOf, storesOf, tokenOf, wipe } from "../driving/stores.ts";
import { newGuest } from "../hosting/headless-race.ts";

const NAME = `${MARKER}Ann`;
const link = (page, name) => page.getByRole("link", { name, exact: true });
const ownDeck = (page, name = "Words") => page.getByRole("link", { name: new RegExp(MARKER + name) });

/** A guest who has just saved their first deck, and has taken up the offer to keep their player. */
async function openOffer(page, site) {
  await page.goto(site);
  await button(page, "Race a friend").waitFor();
  // The server has yet to hear this name, as it has a guest's who has never raced.
  await page.evaluate((name) => {
    const { token } = JSON.parse(localStorage["tilerace.guest"]);
    localStorage["tilerace.guest"] = JSON.stringify({ token, name });
  }, NAME);
  const api = await apiOf(page, site);
  const { id } = await api.call("POST decks/pairs", { body: markedDeck("Words", 8) });
  await page.goto(`${site}deck/${id}`);
  await button(page, "Keep my player").click();
}

/** Wipes the browser, and follows the empty library's offer. */
async function returnWiped(page, site) {
  await wipe(page, site);
  await page.goto(`${site}decks`);
  await link(page, "Sign in").click();
}

test("a personal link brings a wiped browser back over plain http, and signing out leaves nothing", async ({
  site,
  visitor,
}) => {
  const [page, phone] = [await visitor(), await visitor(PHONE)];
  await openOffer(page, site);
  await expect(button(page, "Add a passkey")).toBeHidden();
  await button(page, "Make a personal link").click();
  const personal = await page.getByRole("textbox", { name: "Personal link" }).inputValue();

  await returnWiped(page, site);
  await page.getByLabel("Link, key or code").fill(personal);
  await button(page, "Continue").click();
  await expect(ownDeck(page)).toBeVisible();

  // On the phone she has made a deck as a guest, which comes along.
  const phonesGuest = await becomeGuest(phone, site, "Quick Fox");
  await phonesGuest.call("POST decks/pairs", { body: markedDeck("Sums", 8) });
  await phone.goto(personal);
  await button(phone, `Continue as ${NAME}`).tap();
  await button(phone, "Yes, bring them along").tap();
  await expect(phone.getByLabel("Your name")).toHaveValue(NAME);
  expect(phone.url()).toBe(`${site}me`);
  await page.reload();
  await expect(ownDeck(page, "Sums")).toBeVisible();

  // The first browser's token from before the wipe is listed too.
  await page.goto(`${site}me`);
  const others = page.getByRole("button", { name: /^Sign out: / });
  await expect(others).toHaveCount(2);
  const phoneToken = await tokenOf(phone);
  await others.first().click();
  await button(page, "It is lost or stolen").click();
  await expect(phone.getByText("You are signed out")).toBeVisible();
  expect(await storesOf(phone, phoneToken)).toEqual([]);
  // The link that is in the phone's history has stopped working, and she gets another.
  await expect(page.getByRole("textbox", { name: "Personal link" })).not.toHaveValue(personal);
  await phone.goto(personal);
  await expect(phone.getByRole("alert")).toBeVisible();
  await page.keyboard.press("Escape");

  const token = await tokenOf(page);
  expect(await storesOf(page, token)).toContain("localStorage tilerace.guest");
  await button(page, "Sign out").click();
  await page.getByRole("dialog").getByRole("button", { name: "Sign out" }).click();
  await expect(page.getByText("You are signed out")).toBeVisible();
  expect(await storesOf(page, token)).toEqual([]);
});

test("a shared computer keeps nothing past the tab, and a reopened tab is signed out", async ({ site, visitor }) => {
  const [home, tab] = [await visitor(), await visitor()];
  const ann = await becomeGuest(home, site, NAME);
  await ann.call("PUT me", { body: { name: NAME } });
  const { pass } = await ann.call("POST me/recovery-key");
  await home.goto(`${site}practice?size=3x3`);
  await home.getByLabel("Import").setInputFiles(solvesFile(pastSolves(3)));
  await expect.poll(async () => (await ann.call("GET me/solo-history")).count).toBe(3);

  await tab.goto(`${site}signin`);
  await tab.getByRole("switch", { name: "This is a shared computer" }).click();
  await tab.waitForFunction(() => sessionStorage["tilerace-shared.guest"]);
  await tab.getByLabel("Link, key or code").fill(pass);
  await button(tab, "Continue").click();
  await expect(tab.getByText("This device · Shared computer")).toBeVisible();
  await tab.goto(`${site}practice?size=3x3`);
  await expect(tab.locator("a[href^=review]")).toHaveCount(3);
  const token = await tab.evaluate(() => JSON.parse(sessionStorage["tilerace-shared.guest"]).token);

  const next = await tab.context().newPage();
  await next.goto(`${site}me`);
  await expect(next.getByRole("heading", { name: "Keep my player" })).toBeVisible();
  expect(await storesOf(next, token)).toEqual([]);
  expect(await next.evaluate(() => indexedDB.databases())).toEqual([]);

  // A browser gives a reopened tab its storage back, as it does after Back.
  await tab.goto(`${site}healthz`);
  await tab.clock.setFixedTime(Date.now() + 60_000);
  await tab.goto(`${site}me`);
  await expect(tab.getByText("You are signed out")).toBeVisible();
  expect(await storesOf(tab, token)).toEqual([]);
  const sharedDevices = async () => (await ann.call("GET me/credentials")).filter(({ isShared }) => isShared).length;
  expect(await sharedDevices()).toBe(0);

  // The projector's tab is the same player, until the tab that opened it is closed.
  const { code } = await ann.call("POST tournaments", { body: { format: "rounds" } });
  await tab.goto(`${site}signin?next=t/${code}#${pass}`);
  await button(tab, `Continue as ${NAME}`).click();
  const [projector] = await Promise.all([tab.waitForEvent("popup"), link(tab, "Projector view").first().click()]);
  await expect(projector.getByRole("img", { name: /QR/ })).toBeVisible();
  await expect.poll(sharedDevices).toBe(1);
  await tab.close();
  await expect(projector.getByText("You are signed out")).toBeVisible();
  expect(await sharedDevices()).toBe(0);
});

test("a passkey brings a wiped browser back", async ({ server, visitor }) => {
  const site = server.site.replace("127.0.0.1", "localhost");
  const page = await visitor();
  const browser = await page.context().newCDPSession(page);
  await browser.send("WebAuthn.enable");
  const options = {
    protocol: "ctap2",
    transport: "internal",
    hasResidentKey: true,
    hasUserVerification: true,
    isUserVerified: true,
  };
  await browser.send("WebAuthn.addVirtualAuthenticator", { options });

  await page.goto(`${site}signin`);
  await button(page, "Sign in with a passkey").click();
  await expect(page.getByRole("alert")).toContainText("The browser gave no passkey");

  await openOffer(page, site);
  await button(page, "Add a passkey").click();
  await expect(page.getByText("Your passkey is ready")).toBeVisible();
  await returnWiped(page, site);
  await button(page, "Sign in with a passkey").click();
  await expect(ownDeck(page)).toBeVisible();
});

test("the site's provider brings a wiped browser back, and lets its members into a closed site", async ({
  visitor,
}) => {
  const provider = await startProvider();
  const server = await launchServer(provider.environment);
  const site = server.site.replace("127.0.0.1", LAN_NAME);
  provider.allow(site);
  async function logIn(page, user) {
    await button(page, "Sign in with School").click();
    await page.getByLabel("User").fill(user);
    await button(page, "Log in").click();
  }

  try {
    const page = await visitor();
    await openOffer(page, site);
    await logIn(page, "ann");
    await expect(page.getByText(`You are signed in as ${NAME}`)).toBeVisible();
    await expect(link(page, "Edit")).toBeVisible();

    await returnWiped(page, site);
    provider.intercept = (request) => request.socket.destroy();
    await button(page, "Sign in with School").click();
    await expect(page.getByRole("alert")).toContainText("The sign-in service is not answering");
    provider.intercept = () => false;
    await logIn(page, "ann");
    await expect(ownDeck(page)).toBeVisible();

    const operator = newGuest(direct(site));
    await operator.call("POST invitation", { body: { secret: await server.setupSecret() } });
    await operator.call("PUT admin/settings", { body: { requireSignIn: ["site"] } });
    const room = `${site}r/${await operator.openRoom({ bot: "casual" })}`;
    const pupil = await visitor(PHONE);
    await pupil.goto(room);
    await expect(pupil.getByRole("heading", { name: "Tilerace is for its members" })).toBeVisible();
    await logIn(pupil, "bo");
    await button(pupil, "Ready").tap();
    await ownBoard(pupil).waitFor();
    // A broadcast's pieces carry no token.
    await page.goto(`${room}/watch`);
    await expect(page.getByRole("grid").first()).toBeVisible();
  } finally {
    provider.stop();
    await server.stop();
  }
});
