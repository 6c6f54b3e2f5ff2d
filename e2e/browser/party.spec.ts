import { click, labelsOn, linkPairs, ownBoard, solveByPressing, tap, tilesOn } from "../driving/boards.ts";
import { PHONE } from "../driving/chromium.ts";
import { expect } from "../driving/fixtures.ts";
import { test, workerInstalled } from "../driving/restartable.ts";
import { becomeGuest, begin, button, joinRoom, results } from "../driving/rooms.ts";
import { IS_SHORT } from "../driving/short-form.ts";

/** Each row as its name and total. */
async function pointsOn(page, played) {
  const table = page.getByRole("list", { name: `Party points after ${played} of 5` });
  await expect(table).toBeVisible();
  return table.evaluate(({ children }) =>
    [...children].map((row) => `${row.querySelector("bdi").textContent} ${row.lastChild.textContent}`),
  );
}

test("a phone and a desktop play a whole Party, through a reload and a restart", async ({
  restartable: server,
  visitor,
}) => {
  test.skip(IS_SHORT, "The short form has fewer kills");
  test.slow();
  const [ann, bo] = [await visitor(), await visitor(PHONE)];
  const both = [ann, bo];
  const expectPoints = async (played, rows) => {
    for (const page of both) expect(await pointsOn(page, played)).toEqual(rows);
  };
  const next = async (title) => {
    for (const page of both) await expect(page.getByText(title).first()).toBeVisible();
    await begin(both);
  };

  await becomeGuest(ann, server.site, "Ann");
  await ann.goto(server.site);
  await button(ann, "Party").click();
  await expect(ann.getByLabel("Your name")).toBeVisible();
  await joinRoom(bo, ann.url(), "Bo");
  await button(bo, "Choose your avatar").tap();
  await button(bo, "owl").tap();
  await expect(ann.getByRole("listitem").filter({ hasText: "Bo" }).locator("[data-face='11']")).toBeVisible();
  await Promise.all(both.map(workerInstalled));

  await next("Race 1 of 5: Shape");
  await linkPairs(ann);
  await linkPairs(bo, { press: tap });
  await expectPoints(1, ["Ann 15", "Bo 12"]);

  await next("Race 2 of 5: Gravity");
  await linkPairs(bo, { pairs: 5, press: tap });
  const board = await labelsOn(ownBoard(bo));
  await server.kill();
  await server.restart();
  for (const page of both) await expect(page.getByRole("heading", { name: "The server is back" })).toBeVisible();
  expect(await labelsOn(ownBoard(bo))).toEqual(board);
  await linkPairs(bo, { press: tap });
  await linkPairs(ann);
  await expectPoints(2, ["Ann 27", "Bo 27"]);

  await next("Race 3 of 5: Slide");
  await solveByPressing(bo, tap);
  await solveByPressing(ann, click);
  await expectPoints(3, ["Bo 42", "Ann 39"]);

  await next("Race 4 of 5: Grab");
  await linkPairs(ann, { pairs: 5 });
  await expect.poll(() => tilesOn(ownBoard(bo))).toBe(60);
  await bo.reload();
  expect(await tilesOn(ownBoard(bo))).toBe(60);
  await linkPairs(bo, { press: tap });
  await expectPoints(4, ["Bo 57", "Ann 51"]);

  // Nobody presses Ready for the last race.
  await expect(bo.getByText(/Starts in \d+ s/)).toBeVisible();
  await expect(ownBoard(ann).getByRole("gridcell", { name: "in ice" }).first()).toBeVisible({ timeout: 40_000 });
  await linkPairs(ann);
  await linkPairs(bo, { press: tap });
  await expectPoints(5, ["Bo 69", "Ann 66"]);

  await expect(ann.locator("[data-part=verdict]")).toContainText("Bo wins the Party!");
  await expect(bo.locator("[data-part=verdict]")).toContainText("You win the Party!");
  for (const page of both) {
    await expect(page.locator("[data-part=podium] [data-place='1'] [data-face='11']")).toBeVisible();
    await expect(page.locator("[data-part=quarters]")).toContainText(/Ann.*Bo|Bo.*Ann/);
    await expect(page.getByRole("textbox", { name: "Message" })).toBeInViewport();
    await expect(button(page, "Another Party")).toBeInViewport();
  }
  await bo.reload();
  await expect(results(bo)).toBeVisible();
  await expect(bo.locator("[data-part=verdict]")).toContainText("You win the Party!");
});
