import { readReplay } from "@tilerace/protocol";
import { boardOf, linkPairs } from "../driving/boards.ts";
import { direct, PHONE } from "../driving/chromium.ts";
import { expect, test } from "../driving/fixtures.ts";
import { begin, button, joinRoom, openRoom, resultRows } from "../driving/rooms.ts";
import { slowLink } from "../driving/slow-link.ts";
import { playMoves, seatRacers, SMALL, until } from "../hosting/headless-race.ts";
import { IS_SHORT } from "../driving/short-form.ts";

const FINISHED = /^Finished · \d:\d\d\.\d\d$/;
const placeOf = (page, name) =>
  page.locator("[data-part=standings] > li, [data-part=plate]").filter({ hasText: name }).locator("b").first();

test("a racer who finishes with their network cut is placed by their true time, and no page guesses before", async ({
  site,
  visitor,
}) => {
  const line = await slowLink(site);
  const [ann, bo, eve] = [await visitor(PHONE), await visitor(), await visitor()];
  const invitation = await openRoom(bo, site, "Bo", SMALL);
  await Promise.all([joinRoom(ann, invitation.replace(site, line.site), "Ann"), eve.goto(`${invitation}/watch`)]);
  await begin([ann, bo]);
  await Promise.all([ann, bo].map((page) => linkPairs(page, { pairs: 7 })));
  await expect(boardOf(eve, "Ann").getByRole("gridcell", { name: "empty" })).toHaveCount(14);

  line.stall();
  await linkPairs(ann);
  const finished = ann.locator("[data-part=tools] > p");
  await expect(finished).toHaveText(FINISHED);
  const time = (await finished.textContent()).split(" ").at(-1);
  await linkPairs(bo);
  await expect(bo.locator("[data-part=tools] > p")).toHaveText(FINISHED);
  await expect(eve.locator("[data-part=board-result]")).toHaveText(FINISHED);
  for (const place of [placeOf(ann, "Ann"), placeOf(bo, "Bo"), placeOf(eve, "Bo"), placeOf(eve, "Ann")])
    await expect(place).toHaveAccessibleName("Place not yet decided");

  line.mend();
  const rows = await resultRows(eve);
  expect(rows.map((row) => row.slice(0, 3))).toEqual([
    ["1", "Ann", time],
    ["2", "Bo", expect.any(String)],
  ]);
  for (const page of [ann, bo]) expect(await resultRows(page)).toEqual(rows);
  await expect(ann.locator("[data-part=verdict]")).toContainText("You win!");

  const id = (await eve.getByRole("link", { name: "Watch replay" }).getAttribute("href")).match(/replay\/([\w-]+)/)[1];
  const file = await (await fetch(`${direct(site)}api/replays/${id}`)).text();
  expect(readReplay(file)).toMatchObject({ ok: true, value: { version: 3 } });
  line.close();
});

test("Ready outlasts a short drop, and a racer who is back after the end is told what happened", async ({
  realTimeSite: site,
  visitor,
}) => {
  test.skip(IS_SHORT, "The short form has one dropped connection");
  const line = await slowLink(site);
  const ann = await visitor(PHONE);
  const {
    code,
    racers: [bo],
  } = await seatRacers(direct(site), { names: ["Bo"] });
  // The drop also cuts off the race's code, which loads behind the lobby.
  const download = new Promise((resolve) => void ann.route(/phaser/, resolve, { times: 1 }));
  await joinRoom(ann, `${line.site}r/${code}`, "Ann");
  bo.send({ type: "ready", ready: true });
  const route = await download;
  line.cut();
  await route.abort();
  await button(ann, "Ready").click();
  line.mend();
  await linkPairs(ann, { pairs: 7 });
  await until(() => bo.race?.confirmed.racers[1].steps === 7);

  line.cut();
  await linkPairs(ann);
  await expect(ann.locator("[data-part=tools] > p")).toHaveText(FINISHED);
  await playMoves(bo);
  await bo.request({ type: "end" });
  line.mend();
  expect((await resultRows(ann)).map((row) => row.slice(0, 3))).toEqual([
    ["1", "Bo", expect.any(String)],
    ["2", "Ann", "87%"],
  ]);
  await expect(ann.getByText("your last move did not count")).toBeVisible();
  await expect(ann.getByRole("link", { name: "Watch replay" })).toBeAttached();
  await ann.reload();
  await expect(ann.getByText("The race ended while you were offline")).toBeVisible();
  bo.leave();
  line.close();
});
