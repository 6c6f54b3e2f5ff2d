import { link } from "@tilerace/engine";
import {
  boardOf,
  click,
  expectPainted,
  labelsOn,
  linkPairs,
  linksIn,
  ownBoard,
  readBoard,
  tap,
  tilesOn,
} from "../driving/boards.ts";
import { PHONE } from "../driving/chromium.ts";
import { expect, test } from "../driving/fixtures.ts";
import {
  begin,
  button,
  codeIn,
  giveUp,
  hostRoom,
  joinRoom,
  openRoom,
  rename,
  resultRows,
  results,
  secondsIn,
  unfold,
  resultsTable,
} from "../driving/rooms.ts";
import { slowLink } from "../driving/slow-link.ts";
import { IS_SHORT } from "../driving/short-form.ts";

test("two browsers race, one reloads, a third watches, and they have a rematch", async ({ site, visitor }) => {
  const [ann, bo, eve] = [await visitor(), await visitor(), await visitor()];
  const invitation = await hostRoom(ann, site, "Ann");
  await unfold(ann, "Board");
  await ann.getByLabel("Seed").fill("picnic");
  await ann.getByLabel("Seed").press("Enter");
  await bo.goto(invitation);
  await rename(bo, "<b>小波</b>");
  await begin([ann, bo]);

  const first = await labelsOn(ownBoard(ann));
  const twinsIn = (cells) => cells.map((cell) => cells.indexOf(cell));
  expect(twinsIn(first)).toEqual(twinsIn(link.toGrid(link.deal({}, "picnic")).cells));
  expect(await labelsOn(ownBoard(bo))).toEqual(first);

  await linkPairs(ann, { pairs: 10 });
  await linkPairs(bo, { pairs: 6 });
  const beforeReload = await labelsOn(ownBoard(bo));
  await bo.reload();
  expect(await labelsOn(ownBoard(bo))).toEqual(beforeReload);

  await eve.goto(`${invitation}/watch`);
  for (const [page, name] of [
    [ann, "Ann"],
    [bo, "<b>小波</b>"],
  ]) {
    await expect.poll(() => labelsOn(boardOf(eve, name))).toEqual(await labelsOn(ownBoard(page)));
    await expectPainted(eve, boardOf(eve, name));
  }
  await eve.getByRole("button", { name: "小波" }).click();
  await expect(eve.getByRole("grid")).toHaveAccessibleName("<b>小波</b>'s board");
  await button(eve, "Auto camera").click();
  await expect(eve.getByRole("grid")).toHaveCount(2);
  await expect(eve.locator("[data-part=headline]")).toHaveText("Ann leads by 4 pairs");

  await linkPairs(bo, { pairs: 34 });
  await linkPairs(ann);
  await linkPairs(bo);
  const rows = await resultRows(eve);
  expect(rows.map(([place, name]) => [place, name])).toEqual([
    ["1", "Ann"],
    ["2", "<b>小波</b>"],
  ]);
  for (const [, , time, combo, ...others] of rows)
    expect([time, Number(combo) > 1, others]).toEqual([expect.stringMatching(/^\d:\d\d\.\d\d$/), true, []]);
  for (const page of [ann, bo]) expect(await resultRows(page)).toEqual(rows);
  await expect(eve.locator("[data-part=debrief]")).toHaveText(/^<b>小波<\/b> .* by \d/);
  await expect(bo.getByRole("list", { name: "Wins in this room" }).getByRole("listitem").first()).toHaveText("Ann1");

  await begin([ann, bo], "Rematch");
  await expect.poll(() => tilesOn(boardOf(eve, "Ann"))).toBe(84);
});

test("on a slow line a link shows in the next frame, and a stall or a cut loses nothing", async ({ site, visitor }) => {
  test.skip(IS_SHORT, "The short form has a cut in dropped-connection.spec.ts");
  const line = await slowLink(site, 125);
  const [ann, bo] = [await visitor(), await visitor()];
  const invitation = await openRoom(ann, site, "Ann");
  await joinRoom(bo, invitation.replace(site, line.site), "Bo");
  await begin([ann, bo]);

  const board = await readBoard(ownBoard(bo));
  const [from, to] = linksIn(board)[0];
  await click(bo, board.centres[from]);
  await bo.evaluate(
    ([cell, [x, y]]) => {
      const paint = () => document.querySelector("body > canvas").getContext("2d").getImageData(x, y, 1, 1).data.join();
      window.nextFrame = new Promise((resolve) => {
        // A task that is queued in a frame runs once that frame is drawn.
        const look = () =>
          setTimeout(() => resolve([document.querySelectorAll("[role=gridcell]")[cell].ariaLabel, paint()]));
        addEventListener("pointerdown", () => requestAnimationFrame(look), { capture: true, once: true });
      });
    },
    [to, board.centres[to]],
  );
  line.stall();
  await click(bo, board.centres[to]);
  expect(await bo.evaluate(() => window.nextFrame)).toEqual(["empty", "255,210,63,255"]);

  await linkPairs(bo, { pairs: 3 });
  line.cut();
  await expect(bo.getByText("Your seat and your moves are kept")).toBeVisible();
  line.mend();
  await expect(ann.locator("[data-part=lead]")).toHaveText("4 pairs behind");
  await expect(bo.getByText("Your seat and your moves are kept")).toBeHidden();
  expect(await tilesOn(ownBoard(bo))).toBe(76);
  line.close();
});

test("a spectator whose snapshot lands before the scene is ready sees every board as it stands", async ({
  site,
  visitor,
}) => {
  const [ann, bo, eve] = [await visitor(), await visitor(), await visitor()];
  const invitation = await openRoom(ann, site, "Ann");
  await joinRoom(bo, invitation, "Bo");
  await begin([ann, bo]);
  await linkPairs(ann, { pairs: 3 });

  const phaser = Promise.withResolvers();
  await eve.route(/phaser/, (route) => phaser.promise.then(() => route.continue()));
  await eve.goto(`${invitation}/watch`);
  await expect(eve.getByText("Setting the table").first()).toBeVisible();
  await linkPairs(bo, { pairs: 2 });
  await expect(eve.getByRole("button", { name: "Bo" })).toContainText("40 pairs to go");
  phaser.resolve();

  for (const [page, name] of [
    [ann, "Ann"],
    [bo, "Bo"],
  ]) {
    await expect.poll(() => labelsOn(boardOf(eve, name))).toEqual(await labelsOn(ownBoard(page)));
    await expectPainted(eve, boardOf(eve, name));
  }
});

test("a tab that is hidden through the countdown and the first seconds is right on its return", async ({
  site,
  visitor,
}) => {
  const [ann, bo] = [await visitor(), await visitor()];
  // Headless tabs never hide, so this one is given what hiding does: no frames until it is shown.
  await bo.addInitScript(() => {
    const frame = requestAnimationFrame;
    const waiting = [];
    let isHidden = false;
    Object.defineProperty(document, "hidden", { get: () => isHidden });
    window.requestAnimationFrame = (draw) => (isHidden ? -waiting.push(draw) : frame(draw));
    window.setHidden = (next) => {
      isHidden = next;
      document.dispatchEvent(new Event("visibilitychange"));
      if (!next) for (const draw of waiting.splice(0)) frame(draw);
    };
  });
  await joinRoom(bo, await openRoom(ann, site, "Ann"), "Bo");
  await button(bo, "Ready").click();
  await bo.evaluate(() => window.setHidden(true));
  await begin([ann]);
  await linkPairs(ann, { pairs: 5 });
  await expect(ann.getByRole("timer")).not.toHaveText(/0:0[0-3]/);

  const before = await secondsIn(ann.getByRole("timer"));
  await bo.evaluate(() => window.setHidden(false));
  await expectPainted(bo, ownBoard(bo));
  expect(await secondsIn(bo.getByRole("timer"))).toBeGreaterThanOrEqual(before - 1);
  await expect(bo.locator("[data-part=lead]")).toHaveText("5 pairs behind");
});

test("one press races a bot, on a tall phone, with the board turned to fit", async ({ site, visitor }) => {
  const page = await visitor({ ...PHONE, viewport: { width: 390, height: 844 } });
  await page.goto(site);
  await button(page, "Race a bot").tap();
  const { width, height, centres } = await readBoard(ownBoard(page));
  expect([width, height]).toEqual([7, 12]);
  expect(centres[1][0] - centres[0][0]).toBeGreaterThanOrEqual(46);
  expect(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true);

  await linkPairs(page, { press: tap });
  await expect(page.getByText("You win!").first()).toBeVisible();
  await expect(resultsTable(page).getByRole("row", { name: "Pip" }).getByRole("img", { name: "Bot" })).toBeVisible();
});

test("a second tab takes the seat, and the first can join as another player", async ({ site, visitor }) => {
  const first = await visitor();
  const invitation = await openRoom(first, site, "Ann");
  const second = await first.context().newPage();
  await second.goto(invitation);
  await button(first, "Join as another player").click();
  await rename(first, "Ann too");
  await begin([first, second]);
  await giveUp(first);
  await giveUp(second);
  await expect(results(first)).toBeVisible();
});

test("a room code works as people give it, and a wrong one says what is wrong", async ({ site, visitor }) => {
  const [ann, bo] = [await visitor(), await visitor()];
  const invitation = await openRoom(ann, site, "Ann");
  const code = codeIn(invitation);

  await button(ann, "Copy link").click();
  await ann.getByLabel("Message").focus();
  await ann.keyboard.press("ControlOrMeta+V");
  await expect(ann.getByLabel("Message")).toHaveValue(invitation);

  for (const [typed, answer] of [
    [` ${code.toLowerCase()} `, `Room ${code}`],
    [invitation, `Room ${code}`],
    ["hello", "That is not a room code"],
    ["BBBBB-BBBBA", "That is not a card’s code"],
    ["BBBBBB", "No room has this code"],
  ]) {
    await bo.goto(site);
    await bo.getByLabel("Room code").fill(typed);
    await button(bo, "Join").click();
    await expect(bo.getByText(answer)).toBeVisible();
  }
  await bo.goto(`${site}r/%20${code.toLowerCase()}`);
  await expect(button(bo, "Ready")).toBeVisible();
});
