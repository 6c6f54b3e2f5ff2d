import { boardOf, labelsOn, linkPairs, ownBoard } from "../driving/boards.ts";
import { direct } from "../driving/chromium.ts";
import { test as base, expect, SHORT_WAITS } from "../driving/fixtures.ts";
import { becomeGuest, button, giveUp, rename, results, untilErased } from "../driving/rooms.ts";
import { launchServer } from "../driving/server.ts";
import {
  beginRace,
  finishRace,
  joinAs,
  newGuest,
  playRace,
  seatRacers,
  SMALL,
  until,
} from "../hosting/headless-race.ts";

const DAY = 24 * 60 * 60_000;
const DAYS_ON_SIGNAL = `const { now } = Date; let days = 0; process.on("SIGUSR2", () => days++); Date.now = () => now() + days * ${DAY};`;

/** These tests have a server of their own, as they read its public lists and turn its day. */
const test = base.extend({
  server: [
    async ({ playwright: _playwright }, use) => {
      const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(DAYS_ON_SIGNAL)}`;
      const server = await launchServer({ ...SHORT_WAITS, NODE_OPTIONS });
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
});

const link = (page, name) => page.getByRole("link", { name });
const nameField = (page) => page.getByLabel("Your name");
const storedGuest = (page) => page.evaluate(() => JSON.parse(localStorage["tilerace.guest"]));

async function previewOf(address) {
  const html = await (await fetch(direct(address))).text();
  return /property="og:title" content="([^"]*)"/.exec(html)[1];
}

async function turnTheDay(server, api) {
  const { day } = await api.call("GET daily/:game", { game: "link" });
  process.kill(server.pid, "SIGUSR2");
  await until(async () => (await api.call("GET daily/:game", { game: "link" })).day !== day, "the day turns");
}

/** Joins a room that starts by itself, without a page, and gives up. */
async function abandon(api, code, name) {
  const racer = joinAs(api, code, name);
  await until(() => racer.race?.act({ type: "give-up" }).ok, "the board shows");
  await until(() => racer.race.saved, "the race is saved");
  racer.leave();
}

const abandonDaily = async (api, name) =>
  abandon(api, (await api.call("POST daily/:game", { game: "link" })).code, name);

/** A page that is a second device of a player called Ann. Gives the API as the first device. */
async function linkToAnn(page, site) {
  const first = newGuest(direct(site));
  await first.call("PUT me", { body: { name: "Ann" } });
  await page.goto(`${site}device/${(await first.call("POST me/device-code")).pass}`);
  await button(page, "Continue as Ann").click();
  await expect(nameField(page)).toHaveValue("Ann");
  return first;
}

test("over midnight, practice spends no attempt, and a page that wakes has the new day", async ({
  server,
  site,
  visitor,
}) => {
  const page = await visitor();
  const api = await becomeGuest(page, site, "Ann");
  await abandonDaily(api, "Ann");
  // A page whose date stands still is one that has not noticed midnight yet.
  await page.clock.setFixedTime(Date.now());
  await page.goto(`${site}daily/link`);
  await expect(button(page, "Play it again for practice")).toBeVisible();
  await turnTheDay(server, api);
  await button(page, "Play it again for practice").click();
  await giveUp(page);
  await expect(results(page)).toBeVisible();
  await expect(page.getByText("This was practice")).toBeVisible();
  expect((await api.call("GET daily/:game", { game: "link" })).mine).toBeUndefined();

  await abandonDaily(api, "Ann");
  await page.goto(`${site}daily/link`);
  await expect(page.getByText("Today’s attempt is used")).toBeVisible();
  await turnTheDay(server, api);
  await page.clock.setFixedTime(Date.now() + DAY);
  await expect(button(page, "Play today’s board")).toBeVisible();
  const day = new Date((await api.call("GET daily/:game", { game: "link" })).day).toLocaleDateString("en", {
    dateStyle: "long",
    timeZone: "UTC",
  });
  await expect(page.getByRole("heading", { name: day })).toBeVisible();
});

test("Back in the countdown costs no attempt, and Back in mid-race can be resumed", async ({
  realTimeSite: site,
  visitor,
}) => {
  const page = await visitor();
  const api = await becomeGuest(page, site, "Ann");
  await page.goto(`${site}daily/link`);
  await button(page, "Play today’s board").click();
  await expect(page.getByText("Get ready")).toBeVisible();
  await page.goBack();

  // The first countdown would end before this one, and "Resume" leads to the room that spent the attempt.
  await button(page, "Play today’s board").click();
  const room = await page.waitForURL(/\/r\//).then(() => page.url());
  await linkPairs(page, { pairs: 1 });
  const board = await labelsOn(ownBoard(page));
  await page.goBack();
  await button(page, "Resume").click();
  await expect(page).toHaveURL(room);
  await expect.poll(() => labelsOn(ownBoard(page))).toEqual(board);

  await giveUp(page);
  await expect
    .poll(async () => (await api.call("GET daily/:game", { game: "link" })).mine)
    .toEqual({ replay: expect.any(String) });
});

test("someone else's daily room says that it is theirs, and leads to one's own", async ({ site, visitor }) => {
  const page = await visitor();
  await page.goto(`${site}r/${(await newGuest(direct(site)).call("POST daily/:game", { game: "link" })).code}`);
  await expect(page.getByRole("heading", { name: "Daily board" })).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("locked");
  await link(page, "daily board").click();
  await expect(button(page, "Play today’s board")).toBeVisible();
});

test("an abandoned daily has no rank, and its replay offers only what works that day", async ({
  server,
  site,
  visitor,
}) => {
  const page = await visitor();
  const api = await becomeGuest(page, site, "Ann");
  await abandonDaily(api, "Ann");
  await page.goto(`${site}me`);
  const entry = link(page, "Daily board");
  await expect(entry).toBeVisible();
  await expect.soft(entry).not.toContainText("#1", { timeout: 1 });

  await entry.click();
  await button(page, "Results & ghosts").click();
  await expect(button(page, "Download")).toBeVisible();
  const offers = page.getByRole("dialog").getByRole("button", { name: /Race this ghost|Copy/ });
  await expect(offers).toHaveCount(0);

  await turnTheDay(server, api);
  await page.reload();
  await button(page, "Results & ghosts").click();
  await expect(offers).toHaveCount(2);
});

test("a win over an idle newcomer says why it is unrated, and a history tells a player from their ghost", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  const api = await becomeGuest(page, site, "Ann");
  const newcomer = newGuest(direct(site));
  await page.goto(`${site}quick/link`);
  let code;
  await until(
    async () => ({ code } = await newcomer.call("POST quick/:game", { game: "link" })).code,
    "the two are paired",
  );
  const idler = joinAs(newcomer, code, "Bo");
  await until(() => idler.race?.act({ type: "give-up" }).ok, "the board shows");
  await linkPairs(page, { pairs: 1 });
  await giveUp(page);
  await expect.soft(page.getByText("Your rating stays as it was")).toBeVisible();
  idler.leave();

  const racer = joinAs(api, await api.openRoom({ settings: { ...SMALL, start: "host" } }), "Ann");
  await until(() => racer.isHost, "the room opens");
  for (const message of [{ type: "ready", ready: true }, { type: "start" }]) racer.send(message);
  await until(() => racer.race, "the race begins");
  const { id } = await finishRace([racer], 50);
  racer.leave();
  await abandon(api, (await api.call("POST replays/:id/ghost", { id, body: { seat: 0 } })).code, "Ann");
  await page.goto(`${site}me`);
  await expect(link(page, "Ghost race")).toContainText(/Gave up.*#2/);
});

test("a rename on one device holds on another, in a room and at home", async ({ site, visitor }) => {
  const page = await visitor();
  const first = await linkToAnn(page, site);
  await first.call("PUT me", { body: { name: "Annie" } });
  await page.goto(`${site}r/${await first.openRoom()}`);
  await expect(nameField(page)).toHaveValue("Annie");
  await until(async () => (await storedGuest(page)).name === "Annie", "the device takes the name");
  expect((await first.call("GET me")).name).toBe("Annie");

  await first.call("PUT me", { body: { name: "Anna" } });
  await page.goto(site);
  await expect(link(page, "Your player page: Anna")).toBeVisible();
});

test("a deletion makes another device's profile forget, and takes the name out of link previews", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  const first = await linkToAnn(page, site);
  const { token } = await storedGuest(page);
  const code = await first.openRoom({ settings: SMALL });
  const racers = [joinAs(first, code, "Ann"), joinAs(newGuest(direct(site)), code, "Bo")];
  await until(() => racers.every((racer) => racer.room?.members.length === 2), "both are seated");
  await beginRace(racers);
  const { id } = await finishRace(racers);
  const previews = () => Promise.all([`r/${code}`, `replay/${id}`].map((path) => previewOf(site + path)));
  expect(await previews()).toEqual([expect.stringContaining("Ann"), expect.stringContaining("Ann")]);

  await first.call("DELETE me");
  await page.reload();
  await untilErased(page);
  await expect.soft(nameField(page)).toHaveValue(/^\w+ \w+/);
  expect.soft(await previews()).toEqual(["Join a race with Bo", expect.stringMatching(/Someone vs Bo|Bo vs Someone/)]);
  expect((await storedGuest(page)).token).not.toBe(token);
  for (const racer of racers) racer.leave();
});

test("a device that is in a room, or follows an invitation, forgets a deleted player too", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  const code = await newGuest(direct(site)).openRoom();
  await (await linkToAnn(page, site)).call("DELETE me");
  await page.goto(`${site}r/${code}`);
  await untilErased(page);
  await expect(nameField(page)).toHaveValue(/^\w+ \w+/);

  const first = await linkToAnn(page, site);
  await page.goto(`${site}r/${code}`);
  await expect(nameField(page)).toHaveValue("Ann");
  await first.call("DELETE me");
  await untilErased(page);
  expect((await storedGuest(page)).name).not.toBe("Ann");
});

test("a seat that was kept under an old name takes the newest", async ({ site, visitor }) => {
  const page = await visitor();
  const api = await becomeGuest(page, site, "Ann");
  const [kept, other] = [await api.openRoom(), await api.openRoom()];
  for (const code of [kept, other]) {
    await page.goto(`${site}r/${code}`);
    await expect(nameField(page)).toHaveValue("Ann");
  }
  await rename(page, "Annie");
  await until(async () => (await api.call("GET me")).name === "Annie", "the name is saved");
  await page.goto(`${site}r/${kept}`);
  await expect(nameField(page)).toHaveValue("Annie");
  expect((await storedGuest(page)).name).toBe("Annie");
});

test("a generated name follows the language, until the player chooses one", async ({ site, visitor }) => {
  const page = await visitor();
  const [field, language] = [
    page.getByLabel(/^(Your name|你的名字)$/),
    page.getByRole("combobox", { name: /^(Language|语言)$/ }),
  ];
  await page.goto(`${site}me`);
  await expect(field).toHaveValue(/^\w+ \w+/);
  const english = await field.inputValue();
  await language.selectOption("zh-Hans");
  await expect(field).toHaveValue(/^\p{Script=Han}+$/u);

  await page.goto(`${site}r/${await newGuest(direct(site)).openRoom()}`);
  await expect(field).toHaveValue(/^\p{Script=Han}+$/u);
  await language.selectOption("en");
  await expect(page.getByRole("listitem").filter({ hasText: english })).toBeVisible();

  await field.fill("Ann");
  await field.press("Enter");
  await expect(page.getByRole("listitem").filter({ hasText: "Ann" })).toBeVisible();
  await language.selectOption("zh-Hans");
  await page.goto(site);
  await expect(page.getByRole("link", { name: /Ann$/ })).toBeVisible();
});

test("replacing a personal link and switching players say what is lost, and ask", async ({ site, visitor }) => {
  const [ann, bo] = [await visitor(), await visitor()];
  const annsApi = await becomeGuest(ann, site, "Ann");
  const { pass: oldKey } = await annsApi.call("POST me/recovery-key");
  const isGood = (key) =>
    newGuest(direct(site))
      .call("POST me/recover", { body: { pass: key } })
      .then(
        () => true,
        ({ reason }) => reason,
      );
  await ann.goto(`${site}me`);
  await button(ann, "Replace my personal link").click();
  await expect(ann.getByRole("dialog")).toContainText("old link and its key stop working");
  await button(ann, "Cancel").click();
  expect(await isGood(oldKey)).toBe(true);
  await button(ann, "Replace my personal link").click();
  await button(ann, "Yes, replace it").click();
  const key = await ann.locator("output").textContent();
  expect(await isGood(oldKey)).toBe("bad-recovery-key");

  const bosApi = await becomeGuest(bo, site, "Bo");
  await abandonDaily(bosApi, "Bo");
  const { id } = await bosApi.call("GET me");
  await bo.goto(`${site}signin`);
  await bo.getByLabel("Link, key or code").fill(key);
  await button(bo, "Continue").click();
  await expect(bo.getByRole("dialog", { name: "Is Bo you too?" })).toContainText("decks or races of their own");
  await button(bo, "Cancel").click();
  expect((await bosApi.call("GET me")).id).toBe(id);
  await button(bo, "Continue").click();
  await button(bo, "Delete that guest for good").click();
  await expect(nameField(bo)).toHaveValue("Ann");
});

test("a mistyped pass gets the error of its own kind", async ({ site, visitor }) => {
  const page = await visitor();
  await page.goto(`${site}signin`);
  for (const [typed, answer] of [
    ["BCDF-GHJK-BCDF-GHJK-BCDF", "A key has 24 letters and digits, and this has 20."],
    ["BCDF-GHJK-BCDF-GHJK-BCDF-GHJO", "That link or key is wrong"],
    ["BCDF-GHJ", "A device code has 8 letters and digits, and this has 7."],
  ]) {
    await page.getByLabel("Link, key or code").fill(typed);
    await button(page, "Continue").click();
    await expect(page.getByRole("alert")).toContainText(answer);
  }
});

test("TV cuts from a rerun to a live race, and leaves it when the room is unlisted", async ({ site, visitor }) => {
  const settings = { ...SMALL, listed: true };
  const replay = await playRace(direct(site), { settings });
  const page = await visitor();
  // The rerun lasts ten minutes, so only a cut can end it.
  await page.route(`**/api/replays/${replay.id}`, (route) =>
    route.fulfill({
      json: {
        ...replay,
        timeLimit: 900_000,
        events: replay.events.map((event) => ({ ...event, at: event.at + 600_000 })),
      },
    }),
  );
  await page.goto(`${site}watch/tv`);
  await expect(boardOf(page, "Ann")).toBeVisible();

  const { racers } = await seatRacers(direct(site), { settings, names: ["Cy", "Di"] });
  await beginRace(racers);
  await expect(boardOf(page, "Cy")).toBeVisible();
  await expect(page.getByText("Live", { exact: true })).toBeVisible();

  await finishRace(racers);
  racers.find((racer) => racer.isHost).send({ type: "configure", settings: { listed: false } });
  await beginRace(racers);
  await expect(page.getByText("Replay", { exact: true })).toBeVisible();
  for (const racer of racers) racer.leave();
});
