import { HOST_TIMEOUT } from "@tilerace/protocol";
import { boardOf, expectPainted, linkPairs, ownBoard } from "../driving/boards.ts";
import { direct, PHONE } from "../driving/chromium.ts";
import { expect, test } from "../driving/fixtures.ts";
import {
  becomeGuest,
  begin,
  button,
  giveUp,
  joinRoom,
  openRoom,
  resultRows,
  results,
  seatHeadless,
  unfold,
  resultsTable,
} from "../driving/rooms.ts";
import { slowLink } from "../driving/slow-link.ts";
import { newGuest, playMoves, seatRacers, SMALL, until } from "../hosting/headless-race.ts";
import { IS_SHORT } from "../driving/short-form.ts";

const text = (page, words) => page.getByText(words).filter({ visible: true }).first();
const members = (page) => page.locator("li[data-away]");
const tally = (page) => page.getByRole("list", { name: "Wins in this room" }).getByRole("listitem");

test("on the results a name is whole, a half-typed line is still there, and the next race is named", async ({
  site,
  visitor,
}) => {
  const [ann, bo, projector] = [await visitor(), await visitor(PHONE), await visitor()];
  const invitation = await openRoom(ann, site, "Ann", { ...SMALL, rules: { hints: 1, shuffles: 1 } });
  await joinRoom(bo, invitation, "Bouncy Hedgehog");
  await projector.goto(`${invitation}/projector`);

  await bo.getByLabel("Your name").fill("x".repeat(25));
  await bo.getByLabel("Message").fill("good lu");
  await expect(text(bo, "A name needs 1 to 24 characters")).toBeVisible();
  await expect.soft(bo.getByLabel("Your name")).toHaveValue("Bouncy Hedgehog");

  await begin([ann, bo]);
  await giveUp(bo);
  await linkPairs(ann);
  await expect(results(bo)).toBeVisible();
  await expect.soft(bo.getByLabel("Message")).toHaveValue("good lu");
  const name = resultsTable(bo).getByRole("rowheader").getByText("Bouncy Hedgehog");
  expect.soft(await name.evaluate((element) => element.scrollWidth - element.clientWidth), "pixels cut").toBe(0);

  await button(ann, "Change the game").click();
  await button(ann, "Slide").click();
  for (const page of [bo, projector]) await expect.soft(text(page, "Next race: Slide · 4 × 4")).toBeInViewport();
  await expect.soft(button(bo, "Ready")).toBeVisible();

  await expect(projector.getByRole("heading", { level: 1 })).toContainText("Join at");
  await unfold(ann, "Room");
  await ann.getByLabel("Lock the room").check();
  await expect(projector.getByRole("heading", { level: 1 })).toHaveText("This room is locked");
  await expect(projector.getByRole("img", { name: "QR code" })).toBeHidden();
});

test("the lobby says whom it waits for, and a start by hand names who is left out", async ({ site, visitor }) => {
  const ann = await visitor();
  const invitation = await openRoom(ann, site, "Ann", { ...SMALL, rules: { teams: true } });
  const [blue, red] = [await seatHeadless(invitation, "Bo"), await seatHeadless(invitation, "Cy")];
  blue.disconnect();
  red.send({ type: "ready", ready: true });
  await button(ann, "Ready").click();
  await expect.soft(ann.locator("[data-part=ready]").getByRole("status")).toHaveText("Waiting for Bo to come back…");

  red.send({ type: "ready", ready: false });
  await expect(ann.getByRole("img", { name: "is ready" })).toHaveCount(1);
  await unfold(ann, "Room");
  await ann.getByLabel("Start by hand").check();
  await button(ann, "Start").click();
  const warning = ann.getByRole("dialog");
  await expect(warning.getByRole("listitem")).toHaveText(["Bo", "Cy"]);
  await expect(warning).toContainText("a race of one wins nothing");
  await button(ann, "Start anyway").click();
  await linkPairs(ann);
  await expect(results(ann)).toBeVisible();
  await expect(tally(ann)).toHaveText(["Ann0", "Bo0", "Cy0"]);
  red.leave();
});

test("in Chinese, a bot has a Chinese name from the lobby to the results", async ({ site, visitor }) => {
  const page = await visitor({ locale: "zh-CN" });
  const api = await becomeGuest(page, site, "小安");
  await page.goto(`${site}r/${await api.openRoom({ settings: { ...SMALL, series: 2 }, bot: "child" })}`);
  await expect(button(page, "皮皮 的选项")).toBeVisible();
  await button(page, "准备").click();
  await expect(page.getByRole("list", { name: "排名" })).toContainText("皮皮");
  await linkPairs(page, { grid: page.getByRole("grid", { name: "你的棋盘" }), empty: "空" });
  await expect(resultsTable(page).getByRole("rowheader", { name: "皮皮" })).toBeVisible();
  await expect(page.locator("body")).not.toContainText("Pip");
});

test("a daily room takes no second player, gives no place for giving up, and is practised by its day", async ({
  site,
  visitor,
}) => {
  const first = await visitor();
  const api = await becomeGuest(first, site, "Ann");
  const room = `${site}r/${(await api.call("POST daily/:game", { game: "slide" })).code}`;
  await first.goto(room);
  await expect(ownBoard(first)).toBeVisible();

  const second = await first.context().newPage();
  await second.goto(room);
  await expect(button(first, "Play in this tab")).toBeVisible();
  await expect.soft(button(first, "Join as another player")).toBeHidden();

  await giveUp(second);
  expect.soft((await resultRows(second))[0].slice(0, 2)).toEqual(["Ann", "Gave up"]);
  const asked = second.waitForRequest(/api\/daily\/slide$/);
  await button(second, "Play it again for practice").click();
  expect((await asked).postDataJSON()).toEqual({ day: (await api.call("GET daily/:game", { game: "slide" })).day });
  await expect(ownBoard(second)).toBeVisible();
});

test("a Slide rival who does not arrive leads back to the Slide queue", async ({ site, visitor }) => {
  test.skip(IS_SHORT, "It waits for a real timeout");
  const page = await visitor();
  const absent = newGuest(direct(site));
  await page.goto(`${site}quick/slide`);
  await until(async () => (await absent.call("POST quick/:game", { game: "slide" })).code);
  await expect(page.getByRole("link", { name: "Find another rival" })).toHaveAttribute("href", "quick/slide", {
    timeout: 40_000,
  });
});

test("while a host's phone sleeps a stand-in hosts, cannot remove them, and gives the room back", async ({
  site,
  visitor,
}) => {
  test.skip(IS_SHORT, "It waits for a real timeout");
  const line = await slowLink(site);
  const [ann, bo] = [await visitor(PHONE), await visitor()];
  const invitation = await openRoom(ann, line.site, "Ann");
  await joinRoom(bo, invitation.replace(line.site, site), "Bo");

  line.cut();
  await expect(button(bo, "Options for Ann")).toBeVisible({ timeout: HOST_TIMEOUT + 20_000 });
  await expect.soft(text(bo, "You host while Ann is away.")).toBeVisible();
  await button(bo, "Options for Ann").click();
  await expect(bo.getByRole("dialog").getByLabel("Head start")).toBeVisible();
  await expect.soft(button(bo, "Remove from the room")).toBeHidden();
  await expect.soft(bo.getByRole("switch", { name: "Mute" })).toBeHidden();

  line.mend();
  for (const page of [ann, bo])
    await expect(members(page).filter({ has: page.getByRole("img", { name: "Host" }) })).toContainText("Ann");
  await expect(button(ann, "Options for Bo")).toBeVisible();
  await expect(bo.getByRole("dialog").getByLabel("Head start")).toBeHidden();
  await expect(button(bo, "Report this name")).toBeVisible();
  line.close();
});

test("the host's projector is no second member, and one on another computer gets back into a locked room", async ({
  site,
  visitor,
}) => {
  const line = await slowLink(site);
  const [ann, projector] = [await visitor(), await visitor()];
  const invitation = await openRoom(ann, site, "Ann", SMALL);
  const own = await ann.context().newPage();
  await own.goto(`${invitation}/projector`);
  await expect(own.getByRole("heading", { name: "1 racer" })).toBeVisible();
  await becomeGuest(projector, site, "Wall");
  await projector.goto(`${invitation.replace(site, line.site)}/projector`);
  const wall = members(ann).filter({ hasText: "Wall" });
  await expect(wall).toBeVisible();
  await expect.soft(members(ann)).toHaveText([/Ann/, /Wall/]);

  await unfold(ann, "Room");
  await ann.getByLabel("Lock the room").check();
  await button(ann, "Gentle").click();
  await expect(projector.getByRole("heading", { name: "2 racers" })).toBeVisible();
  line.cut();
  await expect(wall).toBeHidden();
  line.mend();
  await expect.soft(wall).toBeVisible();
  // A page whose download was cut off reloads by itself, which can interrupt this reload.
  await expect(() => projector.reload()).toPass();
  await expect(projector.getByRole("heading", { name: "2 racers" })).toBeVisible();

  await begin([ann]);
  for (const page of [own, projector]) await expect(boardOf(page, "Ann")).toBeVisible();
  line.close();
});

test("a series stays won when its winner presses Home, and on their return", async ({ site, visitor }) => {
  const [ann, bo] = [await visitor(), await visitor()];
  const invitation = await openRoom(bo, site, "Bo", { ...SMALL, series: 2 });
  await joinRoom(ann, invitation, "Ann");
  for (const label of ["Ready", "Rematch"]) {
    await begin([ann, bo], label);
    await giveUp(bo);
    await linkPairs(ann);
  }
  await expect(results(ann)).toBeVisible();
  await ann.getByRole("link", { name: "Home" }).click();

  await expect(text(bo, "A race needs two")).toBeVisible();
  await expect.soft(tally(bo)).toHaveCount(0);
  await expect.soft(bo.locator("[data-part=series]")).toHaveText("Ann takes the series!Bo 0Ann 2");
  await ann.goBack();
  await expect(ann.locator("[data-part=series]")).toHaveText("Ann takes the series!Bo 0Ann 2");
});

test("a link that a stalled line delays keeps its combo", async ({ site, visitor }) => {
  const line = await slowLink(site);
  const page = await visitor();
  const invitation = await openRoom(page, line.site, "Ann", { seed: "combo" });
  const rival = await seatHeadless(invitation.replace(line.site, site), "Bo");
  rival.send({ type: "ready", ready: true });
  await begin([page]);

  await linkPairs(page, { pairs: 1 });
  await until(() => rival.race?.race.racers[0].score > 0);
  line.stall();
  await linkPairs(page, { pairs: 1 });
  const score = page.locator("[data-statistic=score] b");
  const combo = page.getByRole("img", { name: "Combo" });
  await expect(combo).toBeVisible();
  await expect(score).not.toHaveText("100");
  const shown = Number(await score.textContent());
  await expect(combo).toBeHidden();

  line.mend();
  await until(() => rival.race.confirmed.racers[0].steps === 2);
  expect(rival.race.confirmed.racers[0].score).toBe(shown);
  await expect(score).toHaveText(String(shown));
  rival.leave();
  line.close();
});

test("a page whose board is out of step fetches the race again, and goes on", async ({ site, visitor }) => {
  const line = await slowLink(site);
  const page = await visitor();
  const invitation = await openRoom(page, line.site, "Ann", { ...SMALL, rules: { mode: "grab" } });
  const rival = await seatHeadless(invitation.replace(line.site, site), "Bo");
  rival.send({ type: "ready", ready: true });
  await begin([page]);
  await until(() => rival.race);

  await Promise.all([line.garble(/"tiles":\[\d+,\d+\]/, '"tiles":[1,1]'), playMoves(rival, { moves: 1 })]);
  await expect(ownBoard(page).getByRole("gridcell", { name: "empty" })).toHaveCount(2);
  await expectPainted(page, ownBoard(page));
  await linkPairs(page);
  expect((await resultRows(page)).map(([place, name]) => place + name)).toEqual(["1Ann", "2Bo"]);
  rival.leave();
  line.close();
});

test("a stranger who came from Watch is shown out when the room is unlisted", async ({ site, visitor }) => {
  const {
    code,
    racers: [host],
  } = await seatRacers(direct(site), { settings: { listed: true }, names: ["Unlister"] });
  const stranger = await visitor();
  await stranger.goto(`${site}watch`);
  await stranger.locator(`a[href="r/${code}/watch"]`).click();
  await expect(stranger.locator("[data-part=interlude]")).toContainText("Unlister");

  host.send({ type: "configure", settings: { listed: false, locked: true } });
  await expect(stranger.getByRole("heading", { name: "No longer public" })).toBeVisible();
  await stranger.reload();
  await expect(stranger.getByRole("heading", { name: "No longer public" })).toBeVisible();
  host.leave();
});
