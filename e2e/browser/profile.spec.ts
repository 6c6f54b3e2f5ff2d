import { boardOf } from "../driving/boards.ts";
import { direct } from "../driving/chromium.ts";
import { test as base, expect, SHORT_WAITS } from "../driving/fixtures.ts";
import { becomeGuest, button } from "../driving/rooms.ts";
import { launchServer } from "../driving/server.ts";
import { beginRace, joinAs, newGuest, playRace, seatRacers, SMALL, until } from "../hosting/headless-race.ts";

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

async function turnTheDay(server, api) {
  const { day } = await api.daily("link");
  process.kill(server.pid, "SIGUSR2");
  await until(async () => (await api.daily("link")).day !== day, "the day turns");
}

/** Opens the daily board without a page, and gives up. */
async function abandonDaily(api, name) {
  const racer = joinAs(api, await api.openDaily("link"), name);
  await until(() => racer.race?.act({ type: "give-up" }).ok, "the board shows");
  await until(() => racer.race.saved, "the race is saved");
  racer.leave();
}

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

test("replacing a recovery key and switching players say what is lost, and ask", async ({ site, visitor }) => {
  const [ann, bo] = [await visitor(), await visitor()];
  const annsApi = await becomeGuest(ann, site, "Ann");
  const oldKey = await annsApi.newRecoveryKey();
  const isGood = (key) =>
    newGuest(direct(site))
      .recover(key)
      .then(
        () => true,
        ({ reason }) => reason,
      );
  await ann.goto(`${site}me`);
  await button(ann, "Replace my recovery key").click();
  await expect(ann.getByRole("dialog")).toContainText("old recovery key stops working");
  await button(ann, "Cancel").click();
  expect(await isGood(oldKey)).toBe(true);
  await button(ann, "Replace my recovery key").click();
  await button(ann, "Yes, replace it").click();
  const key = await ann.locator("output").textContent();
  expect(await isGood(oldKey)).toBe("bad-recovery-key");

  const bosApi = await becomeGuest(bo, site, "Bo");
  await abandonDaily(bosApi, "Bo");
  const { id } = await bosApi.me();
  await bo.goto(`${site}device`);
  await bo.getByLabel("Code or recovery key").fill(key);
  await button(bo, "Continue").click();
  await expect(bo.getByRole("dialog", { name: "Delete Bo?" })).toContainText("Switching deletes them for good");
  await button(bo, "Cancel").click();
  expect((await bosApi.me()).id).toBe(id);
  await button(bo, "Continue").click();
  await button(bo, "Switch players anyway").click();
  await expect(nameField(bo)).toHaveValue("Ann");
});

test("a mistyped pass gets the error of its own kind", async ({ site, visitor }) => {
  const page = await visitor();
  await page.goto(`${site}device`);
  for (const [typed, answer] of [
    ["BCDF-GHJK-BCDF-GHJK-BCDF", "A recovery key has 24 letters and digits, and this has 20."],
    ["BCDF-GHJK-BCDF-GHJK-BCDF-GHJO", "That recovery key is wrong"],
    ["BCDF-GHJ", "A device code has 8 letters and digits, and this has 7."],
  ]) {
    await page.getByLabel("Code or recovery key").fill(typed);
    await button(page, "Continue").click();
    await expect(page.getByRole("alert")).toContainText(answer);
  }
});

test("TV cuts from a rerun to a live race", async ({ site, visitor }) => {
  const settings = { ...SMALL, listed: true };
  const replay = await playRace(direct(site), { settings });
  const page = await visitor();
  // The rerun lasts ten minutes, so only a cut can end it.
  await page.route(`**/api/replays/${replay.id}`, (route) =>
    route.fulfill({
      json: { ...replay, events: replay.events.map((event) => ({ ...event, at: event.at + 600_000 })) },
    }),
  );
  await page.goto(`${site}watch/tv`);
  await expect(boardOf(page, "Ann")).toBeVisible();

  const { racers } = await seatRacers(direct(site), { settings, names: ["Cy", "Di"] });
  await beginRace(racers);
  await expect(boardOf(page, "Cy")).toBeVisible();
  await expect(page.getByText("Live", { exact: true })).toBeVisible();
  for (const racer of racers) racer.leave();
});
