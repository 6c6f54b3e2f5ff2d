import { slide } from "@tilerace/engine";
import { linkPairs, ownBoard, readBoard, tap } from "../driving/boards.ts";
import { direct, PHONE } from "../driving/chromium.ts";
import { expect, test } from "../driving/fixtures.ts";
import { becomeGuest, button, openRoom, seatHeadless } from "../driving/rooms.ts";
import { joinAs, newGuest, playMoves, SMALL, until } from "../hosting/headless-race.ts";

const part = (page, name) => page.locator(`[data-part=${name}]`);

test("a rated challenge opens with the matchup, explains the loss, and has a rematch", async ({
  realTimeSite: site,
  visitor,
}) => {
  const ann = await visitor(PHONE);
  const [annsApi, bosApi] = [await becomeGuest(ann, site, "Ann"), newGuest(direct(site))];
  const { id } = await annsApi.call("POST challenges", { body: { rated: true, settings: { game: "slide" } } });
  const { code } = await bosApi.call("POST challenges/:id/accept", { id });

  // The matchup is held back, to see that the countdown goes on and that nothing moves when it comes.
  const mayArrive = Promise.withResolvers();
  await ann.route(/matchup/, (route) => mayArrive.promise.then(() => route.continue()));
  await ann.goto(`${site}r/${code}`);
  await expect(ann.getByText("Waiting up to two minutes for your rival")).toBeVisible();
  const bo = joinAs(bosApi, code, "Bo");
  await expect(part(ann, "versus")).toContainText(/Ann.*Bo.*Rated/);
  const before = await part(ann, "versus").boundingBox();
  mayArrive.resolve();
  await expect(part(ann, "versus")).toContainText("Your first duel");
  expect(await part(ann, "versus").boundingBox()).toEqual(before);

  await expect(part(ann, "lead")).toHaveText("All level");
  await button(ann, "Give up").tap();
  await expect(ann.getByRole("dialog")).toContainText("Giving up a rated race counts as a loss.");
  await button(ann, "Yes, give up").tap();
  await playMoves(bo, { pace: slide.minStepTime });

  await expect(part(ann, "debrief")).toContainText(/^You gave up at 0:\d\d, with \d+ steps to go\./);
  await expect(part(ann, "quarters").getByRole("row")).toHaveText([/Q4$/, /^Ann[\d.]+\+–––$/, /^Bo[\d.]+$/]);
  await expect(ann.getByRole("link", { name: "Bo" })).toHaveAttribute(
    "href",
    `player/${(await bosApi.call("GET me")).id}`,
  );
  await expect(ann.getByRole("button", { name: /^Report/ })).toBeVisible();
  await ann.getByRole("link", { name: "See the deciding moment" }).tap();
  await expect(ann).toHaveURL(new RegExp(`replay/${bo.race.card.id}\\?t=\\d`));

  bo.send({ type: "ready", ready: true });
  await ann.goBack();
  await expect(ann.getByText("Bo wants a rematch!")).toBeInViewport();
  await expect(button(ann, "Rematch")).toBeInViewport({ ratio: 1 });
  await button(ann, "Rematch").tap();
  await expect(part(ann, "versus")).toContainText("Your record: 0 won · 1 lost · 0 tied");
  await until(() => bo.countdown?.card.isRated);
  bo.leave();
});

test("the bar follows the lead, the results need only the socket, and a handed-out name leads to no profile", async ({
  site,
  visitor,
}) => {
  const ann = await visitor(PHONE);
  const api = await becomeGuest(ann, site, "Ann");
  const invitation = `${site}r/${await api.openRoom({ settings: { ...SMALL, names: "generated" } })}`;
  const bo = await seatHeadless(invitation, "Bo");
  bo.send({ type: "ready", ready: true });
  await ann.goto(`${invitation}?ready`);
  await until(() => bo.race);
  await playMoves(bo, { moves: 3 });
  await expect(part(ann, "lead")).toHaveText("3 pairs behind");
  await expect(part(ann, "pulse")).toBeAttached();
  await linkPairs(ann, { pairs: 4, press: tap });
  await expect(part(ann, "lead")).toHaveText("1 pair ahead");

  await ann.route(/./, (route) => route.abort());
  bo.race.act({ type: "give-up" });
  await linkPairs(ann, { press: tap });
  await expect(part(ann, "verdict")).toContainText("You win!");
  await expect(button(ann, "Rematch")).toBeInViewport({ ratio: 1 });
  await expect(ann.getByRole("link", { name: "Watch replay" })).toBeAttached();
  await expect(ann.locator("a[href^='player/']")).toHaveCount(0);
  bo.leave();
});

// As measured with the standings of two that the bar replaces.
for (const { name, settings, upright, sideways } of [
  { name: "Link", settings: {}, upright: 44, sideways: 39 },
  { name: "Link with items", settings: { rules: { items: "catch-up", hints: 1 } }, upright: 43, sideways: 39 },
  { name: "Slide", settings: { game: "slide" }, upright: 93, sideways: 83 },
]) {
  test(`on a phone, a duel of ${name} has tiles of ${upright} px upright and ${sideways} px sideways`, async ({
    site,
    visitor,
  }) => {
    const page = await visitor(PHONE);
    const rival = await seatHeadless(
      await openRoom(page, site, "Annabelle Longname", settings),
      "Bartholomew Longname",
    );
    rival.send({ type: "ready", ready: true });
    await button(page, "Ready").tap();
    const tileSize = async () => {
      const { centres } = await readBoard(ownBoard(page));
      return Math.floor(centres[1][0] - centres[0][0]);
    };
    expect(await tileSize()).toBe(upright);
    await expect(part(page, "lead")).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 664, height: 390 });
    await expect.poll(tileSize).toBe(sideways);
    await expect(part(page, "lead")).toBeInViewport({ ratio: 1 });
    rival.leave();
  });
}
