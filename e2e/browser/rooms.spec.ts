import { linkPairs, ownBoard } from "../driving/boards.ts";
import { direct, PHONE } from "../driving/chromium.ts";
import { expect, test } from "../driving/fixtures.ts";
import {
  becomeGuest,
  begin,
  button,
  codeIn,
  giveUp,
  joinRoom,
  openRoom,
  resultRows,
  results,
  unfold,
} from "../driving/rooms.ts";
import { joinAs, newGuest, SMALL, until } from "../hosting/headless-race.ts";

async function seatHeadless(site, invitation, name) {
  const player = joinAs(newGuest(direct(site)), codeIn(invitation), name);
  await until(() => player.me);
  return player;
}

const text = (page, words) => page.getByText(words).filter({ visible: true }).first();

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
  const name = bo.getByRole("rowheader").getByText("Bouncy Hedgehog");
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
  const [blue, red] = [await seatHeadless(site, invitation, "Bo"), await seatHeadless(site, invitation, "Cy")];
  blue.disconnect();
  red.send({ type: "ready", ready: true });
  await button(ann, "Ready").click();
  await expect.soft(ann.locator(".ready-bar").getByRole("status")).toHaveText("Waiting for Bo to come back…");

  red.send({ type: "ready", ready: false });
  await expect(ann.getByRole("img", { name: "is ready" })).toHaveCount(1);
  await unfold(ann, "Room");
  await ann.getByLabel("Start by hand").check();
  await button(ann, "Start").click();
  const warning = ann.getByRole("dialog");
  await expect(warning.getByRole("listitem")).toHaveText(["Bo", "Cy"]);
  await expect(warning).toContainText("a race of one wins nothing");
  await button(ann, "Start anyway").click();
  await expect(ownBoard(ann)).toBeVisible();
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
  await expect(page.getByRole("rowheader", { name: "皮皮" })).toBeVisible();
  await expect(page.locator("body")).not.toContainText("Pip");
});

test("a daily room takes no second player, gives no place for giving up, and is practised by its day", async ({
  site,
  visitor,
}) => {
  const first = await visitor();
  const api = await becomeGuest(first, site, "Ann");
  const room = `${site}r/${await api.openDaily("slide")}`;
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
  expect((await asked).postDataJSON()).toEqual({ day: (await api.daily("slide")).day });
  await expect(ownBoard(second)).toBeVisible();
});

test("a Slide rival who does not arrive leads back to the Slide queue", async ({ site, visitor }) => {
  const page = await visitor();
  const absent = newGuest(direct(site));
  await page.goto(`${site}quick/slide`);
  await until(async () => (await absent.quickMatch("slide")).code);
  await expect(page.getByRole("link", { name: "Find another rival" })).toHaveAttribute("href", "quick/slide", {
    timeout: 40_000,
  });
});
