import { click, labelsOn, linkPairs, linksIn, ownBoard, paintAt, readBoard, tilesOn } from "../driving/boards.ts";
import { expect, test } from "../driving/fixtures.ts";
import {
  begin,
  button,
  chooseSize,
  expectSettings,
  giveUp,
  joinRoom,
  openRoom,
  resultRows,
  unfold,
  resultsTable,
} from "../driving/rooms.ts";
import { slowLink } from "../driving/slow-link.ts";
import { IS_SHORT } from "../driving/short-form.ts";

const score = (page) => page.locator("[data-statistic=score] b");

test("in Grab, two players take the same pair at once, and the first keeps it", async ({ site, visitor }) => {
  const line = await slowLink(site);
  const [ann, bo, eve] = [await visitor(), await visitor(), await visitor()];
  const invitation = await openRoom(ann, site, "Ann", { board: { width: 6, height: 4 }, rules: { mode: "grab" } });
  await eve.goto(`${invitation}/watch`);
  await joinRoom(bo, invitation.replace(site, line.site), "Bo");
  await expectSettings(bo, "Link · 6 × 4 · Grab");
  await begin([ann, bo]);

  const board = await readBoard(ownBoard(ann));
  const [from, to] = linksIn(board).at(-1);
  await click(bo, board.centres[from]);
  const [x, y] = board.centres[from];
  const side = board.centres[1][0] - board.centres[0][0];
  await expect
    .poll(async () => (await paintAt(ann, [x, y - side * 0.465])).join(), "Bo's ring, in Bo's colour")
    .toBe("94,200,255,255");

  line.stall();
  await click(bo, board.centres[to]);
  for (const cell of [from, to]) await click(ann, board.centres[cell]);
  await expect(score(bo)).toHaveText("100");
  await expect(eve.locator("[data-part=plate]").filter({ hasText: "Ann" })).toContainText("100 pts");
  line.mend();

  await expect(bo.getByRole("status")).toContainText("Someone was quicker");
  await expect(score(bo)).toHaveText("0");
  expect(await labelsOn(ownBoard(bo))).toEqual(await labelsOn(ownBoard(ann)));

  await linkPairs(bo);
  const rows = await resultRows(ann);
  expect(rows.map(([place, name]) => place + name)).toEqual(["1Bo", "2Ann"]);
  expect(rows[1][2]).toBe("100");
  await expect(resultsTable(ann).getByRole("columnheader")).toHaveText(["Place", "Racer", "Score", "Best combo"]);
  line.close();
});

test("a team series with items goes to the first team with two wins", async ({ site, visitor }) => {
  test.skip(IS_SHORT, "The short form has a series of two racers");
  const [ann, bo] = [await visitor(), await visitor()];
  const invitation = await openRoom(ann, site, "Ann");
  await chooseSize(ann, 8, 5);
  // This board's first three items are a bomb, a mirror and a freeze.
  await ann.getByLabel("Seed").fill("party 3");
  await ann.getByLabel("Seed").press("Enter");
  await unfold(ann, "Rules");
  await ann.getByRole("combobox", { name: "Items" }).selectOption("Classic items");
  await ann.getByRole("switch", { name: "Teams" }).check();
  await ann.getByLabel("Series").selectOption("2");
  await joinRoom(bo, invitation, "Bo");
  await expectSettings(bo, "Teams · Classic items · First to 2");
  await begin([ann, bo]);

  await linkPairs(ann, { pairs: 12 });
  await button(ann, "Bomb").click();
  expect(await tilesOn(ownBoard(ann))).toBe(14);

  const unmirrored = await labelsOn(ownBoard(bo));
  await button(ann, "Mirror").click();
  await expect(bo.getByRole("status")).toContainText("Mirror from Ann");
  await expect
    .poll(async () => (await labelsOn(ownBoard(bo))).slice(0, 8))
    .toEqual(unmirrored.slice(0, 8).toReversed());
  await linkPairs(bo, { pairs: 1 });
  expect(await tilesOn(ownBoard(bo))).toBe(38);

  await button(ann, "Freeze").click();
  await expect(bo.getByRole("status")).toContainText("Freeze from Ann");
  await expect(bo.locator("[data-attack=freeze]")).toBeVisible();

  for (const verdict of ["First to 2", "Red takes the series!"]) {
    await linkPairs(ann);
    await giveUp(bo);
    await expect(bo.getByText("Red wins!").first()).toBeVisible();
    await expect(bo.getByText(verdict, { exact: true })).toBeVisible();
    await begin([ann, bo], "Rematch");
  }
});

test("one host and 31 bots finish a race, and the projector shows all 32", async ({ site, visitor }) => {
  test.skip(IS_SHORT, "The short form has a projector with 30 pupils");
  const [ann, projector] = [await visitor(), await visitor()];
  const invitation = await openRoom(ann, site, "Ann", { board: { width: 6, height: 4 }, rules: { hints: 3 } });
  await button(ann, "Keen").evaluate((add) => {
    for (let bot = 0; bot < 31; bot++) add.click();
  });
  await projector.goto(`${invitation}/projector`);
  await expect(projector.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(projector.getByRole("heading", { name: "32 racers" })).toBeVisible();

  await begin([ann]);
  const standings = projector.getByRole("list", { name: "Standings" }).getByRole("listitem");
  await expect(standings).toHaveCount(32);
  await expect(standings.last()).toBeInViewport({ ratio: 1 });
  await expect(projector.getByRole("grid")).toHaveCount(2);

  await ann.getByRole("button", { name: "Hint 3" }).click();
  await linkPairs(ann);
  const rows = await resultRows(ann);
  expect([rows.length, rows.find(([, name]) => name === "Ann").at(-1)]).toEqual([32, "1"]);
  expect(await resultRows(projector)).toEqual(rows);
});

test("settings that cannot go together are explained, and left as they were", async ({ site, visitor }) => {
  const ann = await visitor();
  await openRoom(ann, site, "Ann");
  await button(ann, "Grab").click();
  await unfold(ann, "Rules");
  await ann.getByRole("combobox", { name: "Items" }).selectOption("Catch-up items");
  await expect(ann.getByRole("alert")).toContainText("Grab and items cannot go together");
  await expect(ann.getByRole("combobox", { name: "Items" })).toHaveValue("none");
});

test("the host gives a head start, starts by hand, mutes, hands over, locks and removes", async ({ site, visitor }) => {
  const [ann, bo, cy] = [await visitor(), await visitor(), await visitor()];
  const invitation = await openRoom(ann, site, "Ann");
  await joinRoom(bo, invitation, "Bo");
  await bo.getByLabel("Message").fill("<i>hello</i>");
  await bo.keyboard.press("Enter");
  await expect(ann.getByRole("log")).toHaveText("Bo <i>hello</i>");

  await unfold(ann, "Room");
  for (const setting of ["Lock the room", "Start by hand"]) await ann.getByLabel(setting).check();
  await button(ann, "Options for Bo").click();
  await ann.getByLabel("Head start").selectOption("5");
  await ann.getByRole("switch", { name: "Mute" }).click();
  for (const field of ["Message", "Your name"]) await expect(bo.getByLabel(field)).toBeDisabled();
  await ann.getByRole("switch", { name: "Mute" }).click();
  await button(ann, "Close").click();
  await cy.goto(invitation);
  await expect(cy.getByText("The host has locked this room")).toBeVisible();

  await button(bo, "Ready").click();
  await expect(ann.getByText("1 of 2 are ready")).toBeVisible();
  await button(ann, "Start").click();
  await expect(ann.getByText("Others have a head start")).toBeVisible();
  await linkPairs(bo, { pairs: 1 });
  await button(bo, "Emotes").click();
  await button(bo, "Applause").click();
  await expect(ann.getByRole("status")).toContainText("Bo");
  for (const page of [bo, ann]) await giveUp(page);

  await button(ann, "Change the game").click();
  await button(ann, "Options for Bo").click();
  await button(ann, "Make host").click();
  await button(bo, "Change the game").click();
  await button(bo, "Options for Ann").click();
  await expect(button(bo, "Make host")).toBeVisible();
  await expect(button(bo, "Remove from the room")).toHaveCount(0);

  await button(ann, "Be the host again").click();
  await button(ann, "Options for Bo").click();
  await button(ann, "Remove from the room").click();
  await button(ann, "Yes, remove").click();
  await expect(bo.getByText("The host has removed you")).toBeVisible();
});
