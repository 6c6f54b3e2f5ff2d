import { boardOf, click, labelsOn, linkPairs, linksIn, ownBoard, readBoard } from "../driving/boards.ts";
import { expect } from "../driving/fixtures.ts";
import { test, workerInstalled } from "../driving/restartable.ts";
import { begin, codeIn, joinRoom, openRoom, resultRows, seatHeadless, secondsIn } from "../driving/rooms.ts";
import { IS_SHORT } from "../driving/short-form.ts";
import { joinAs, SMALL, until } from "../hosting/headless-race.ts";

/** Links all but the last pair, and gives the way to link that. */
async function reachLastPair(page) {
  await linkPairs(page, { pairs: 7 });
  const board = await readBoard(ownBoard(page));
  return async () => {
    for (const cell of linksIn(board)[0]) await click(page, board.centres[cell]);
  };
}

test("two browsers finish while the server is dead, and they and a watcher see the right winner", async ({
  restartable: server,
  visitor,
}) => {
  test.skip(
    IS_SHORT,
    "The short form has this finish in outage.spec.ts, and browsers through a kill in broadcast.spec.ts",
  );
  const [ann, bo, eve] = [await visitor(), await visitor(), await visitor()];
  const invitation = await openRoom(ann, server.site, "Ann", SMALL);
  await Promise.all([joinRoom(bo, invitation, "Bo"), eve.goto(`${invitation}/watch`)]);
  await Promise.all([ann, bo, eve].map(workerInstalled));
  await begin([ann, bo]);
  const [finishAnn, finishBo] = await Promise.all([ann, bo].map(reachLastPair));
  await expect(boardOf(eve, "Bo").getByRole("gridcell", { name: "empty" })).toHaveCount(14);

  await server.kill();
  await finishBo();
  const finishedAt = await secondsIn(bo.locator("[data-part=standings] [data-final]").filter({ hasText: "Finished" }));
  await until(async () => (await secondsIn(ann.getByRole("timer"))) > finishedAt);
  await finishAnn();

  // The loser has the first seat, and is the first to reach the new server.
  const annIsBack = Promise.withResolvers();
  await bo.context().route(/join$/, (route) => annIsBack.promise.then(() => route.continue()));
  await server.restart();
  await expect(ann.getByRole("heading", { name: "The server is back" })).toBeVisible();
  annIsBack.resolve();

  const rows = await resultRows(eve);
  expect(rows.map(([place, name]) => place + name)).toEqual(["1Bo", "2Ann"]);
  for (const [page, verdict] of [
    [ann, "Bo wins!"],
    [bo, "You win!"],
    [eve, "Bo wins!"],
  ]) {
    expect(await resultRows(page)).toEqual(rows);
    await expect(page.locator("[data-part=verdict]")).toContainText(verdict);
    await expect(page.getByRole("link", { name: "Watch replay" })).toBeVisible();
  }
});

test("a browser finishes a race across a kill and an upgrade, and then loads the new release", async ({
  restartable: server,
  visitor,
}) => {
  test.skip(IS_SHORT, "The short form has fewer kills");
  const ann = await visitor();
  const invitation = await openRoom(ann, server.site, "Ann", SMALL);
  const rival = await seatHeadless(invitation, "Bo");
  rival.send({ type: "ready", ready: true });
  await workerInstalled(ann);
  await begin([ann]);
  await linkPairs(ann, { pairs: 4 });
  const board = await labelsOn(ownBoard(ann));
  const release = ann.locator("meta[name=release]");

  await server.kill();
  rival.disconnect();
  await expect(ann.getByText("Your seat and your moves are kept")).toBeVisible();
  await server.restart({ isUpgrade: true });
  await expect(ann.getByRole("heading", { name: "The server is back" })).toBeVisible();
  const returned = joinAs(rival.api, codeIn(invitation), "Bo");
  expect(await labelsOn(ownBoard(ann))).toEqual(board);
  await expect(release).not.toHaveAttribute("content", "next");

  await until(() => returned.race?.act({ type: "give-up" }).ok);
  await linkPairs(ann);
  await expect(release).toHaveAttribute("content", "next");
  expect((await resultRows(ann)).map(([place, name]) => place + name)).toEqual(["1Ann", "2Bo"]);
  await expect(ann.getByRole("link", { name: "Watch replay" })).toBeVisible();
  returned.leave();
});
