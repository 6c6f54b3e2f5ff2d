import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { slide, solveSlideOptimally } from "@tilerace/engine";
import {
  labelsOn,
  linkPairs,
  ownBoard,
  readBoard,
  slidesFor,
  solveByKeys,
  solveByPressing,
} from "../driving/boards.ts";
import { direct } from "../driving/chromium.ts";
import { prefer, slideOnce, steps } from "../driving/timer.ts";
import { expect, test } from "../driving/fixtures.ts";
import {
  begin,
  button,
  expectSettings,
  joinRoom,
  openRoom,
  resultRows,
  seatHeadless,
  secondsIn,
} from "../driving/rooms.ts";
import { BUILT_COMMAND } from "../driving/server.ts";
import { cellsOf } from "../driving/solves.ts";
import { playMoves, until } from "../hosting/headless-race.ts";

const SCRAMBLE = "1 2 3/4 0 6/7 5 8";
const link = (page, name) => page.getByRole("link", { name, exact: true });
const position = (page) => page.getByRole("grid", { name: "The position" });
const written = async (grid) => (await labelsOn(grid)).join(" ").replace("empty", "0");

/** What a button puts on the clipboard, which a page on plain http cannot read back. */
async function copiedBy(page, name) {
  await page.evaluate(() =>
    addEventListener("copy", (event) => (globalThis.copied = event.clipboardData.getData("text/plain"))),
  );
  await button(page, name).click();
  return page.evaluate(() => globalThis.copied);
}

function paste(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

test("a relay is raced in a room, its replay verifies, and each of its boards can be reviewed", async ({
  site,
  visitor,
}, info) => {
  const ann = await visitor();
  const invitation = await openRoom(ann, site, "Ann", { game: "slide" });
  await button(ann, "Relay").click();
  await expectSettings(ann, "Relay, 5 × 5 to 2 × 2");
  const bo = await seatHeadless(invitation, "Bo");
  bo.send({ type: "ready", ready: true });
  await begin([ann]);
  await playMoves(bo, { moves: 20 });

  const starts = [];
  const counts = [];
  for (const side of [5, 4, 3, 2]) {
    await expect(ownBoard(ann).getByRole("gridcell")).toHaveCount(side * side);
    if (side === 3) await ann.reload();
    starts.push(await written(ownBoard(ann)));
    counts.push(slidesFor(await readBoard(ownBoard(ann))).length);
    await solveByKeys(ann);
  }
  await until(() => bo.race.race.firstFinishAt);
  await playMoves(bo);
  const rows = await resultRows(ann);
  bo.leave();
  expect(rows.map(([place, name, , taken]) => [place, name, Number(taken)])).toEqual([
    ["1", "Ann", counts.reduce((sum, count) => sum + count)],
    ["2", "Bo", bo.race.race.racers[1].steps],
  ]);

  await link(ann, "Review").click();
  for (const [index, start] of starts.entries()) {
    await ann.getByLabel("Boards").selectOption({ index });
    await expect(ann.getByText(`Step 0 of ${counts[index]}`)).toBeVisible();
    expect(await written(position(ann))).toBe(start);
  }

  const file = info.outputPath("relay.json");
  const race = new URL(ann.url()).searchParams.get("race");
  writeFileSync(file, await (await fetch(`${direct(site)}api/replays/${race}`)).text());
  const verdict = execFileSync(BUILT_COMMAND[0], [BUILT_COMMAND[1], "verify", file], { encoding: "utf8" });
  expect(verdict).toMatch(/slide 5 × 5, 4 × 4, 3 × 3, 2 × 2.*1\. Ann: \d.*2\. Bo: \d/s);
});

test("a race for the fewest moves goes to the slower racer who wastes none", async ({ site, visitor }) => {
  const [ann, bo] = [await visitor(), await visitor()];
  const settings = { game: "slide", seed: "thrift", board: { width: 3, height: 3 }, rules: { mode: "fewest" } };
  await joinRoom(bo, await openRoom(ann, site, "Ann", settings), "Bo");
  await begin([ann, bo]);
  const isOnTop = (await labelsOn(ownBoard(ann))).indexOf("empty") < 3;
  for (const key of isOnTop ? "ws" : "sw") await ann.keyboard.press(key);
  await solveByKeys(ann);
  const fewest = await solveByPressing(bo);
  const rows = await resultRows(bo);
  expect(rows.map(([, name]) => name)).toEqual(["Bo", "Ann"]);
  expect(rows[1]).toContain(`${fewest + 2} steps`);
});

test("inspection runs out into the solve, and without it the clock waits", async ({ site, visitor }) => {
  const page = await visitor();
  await page.clock.install();
  await page.goto(`${site}play/slide`);
  await expect(ownBoard(page)).toBeVisible();
  await page.clock.fastForward("10:00");
  await expect(page.getByRole("timer")).toHaveText("0:00.0");

  await prefer(page, () => page.getByLabel("Inspection").selectOption("30"));
  await expect(page.getByRole("timer")).toHaveText(/^Starts in \d+$/);
  await page.clock.fastForward("00:15");
  await button(page, "Pause").click();
  await page.clock.fastForward("01:00");
  await page.reload();
  await button(page, "Resume").click();
  await expect(page.getByRole("timer")).toHaveText(/^Starts in (\d|1[0-5])$/);
  await page.clock.fastForward("00:15");
  await page.clock.fastForward("05:00");
  await expect(page.getByRole("timer")).toHaveText(/^5:/);
  await ownBoard(page).press("Space");
  await expect(page.getByRole("timer")).toHaveText(/^Starts in \d+$/);
});

test("keys and tile size can be set, hover stops while Shift is held, and numbers show no picture", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  await page.goto(`${site}play/slide?scramble=${SCRAMBLE}`);
  await prefer(page, async () => {
    await button(page, "Numbers").click();
    await page.getByRole("slider", { name: "Tile size" }).fill("60");
    await page.getByLabel("Slide as the pointer passes").check();
    await page.getByText("Your own keys").click();
    // P would pause, but the player's own keys come first.
    for (const [way, key] of [
      ["Up", "p"],
      ["Left", "j"],
    ])
      await button(page, `${way}: None`)
        .click()
        .then(() => page.keyboard.press(key));
  });
  const pictures = [];
  page.on("request", (request) => request.url().includes("/pictures/") && pictures.push(request.url()));
  await page.reload();
  const { centres } = await readBoard(ownBoard(page));
  expect(centres[1][0] - centres[0][0]).toBe(60);

  await page.keyboard.down("Shift");
  await page.mouse.move(...centres[1]);
  await page.mouse.move(...centres[4]);
  await page.keyboard.up("Shift");
  await expect(steps(page)).toHaveText("0");
  await page.mouse.move(...centres[3]);
  await page.mouse.move(...centres[4]);
  for (const key of "pj") await page.keyboard.press(key);
  await expect(page.getByText("You took 4 steps; 2 are the fewest possible.")).toBeVisible();
  expect([pictures, await page.locator("main img:not(.emoji)").count()]).toEqual([[], 0]);
});

test("a scramble is pasted in any layout, copied in the clean one, and refused where it cannot be solved", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  await page.goto(`${site}play/slide`);
  await expect(ownBoard(page)).toBeFocused();
  await paste(page, "1, 2, 3\r\n4, 5, 6\r\n8, 7, 0");
  await expect(page.getByRole("status")).toContainText("This position cannot be solved");
  await paste(page, "1, 2, 3\r\n4, 0, 6\r\n7, 5, 8\r\n");
  await expect.poll(() => written(ownBoard(page))).toBe("1 2 3 4 0 6 7 5 8");

  for (const key of "wdsaawdc") await page.keyboard.press(key);
  expect([await copiedBy(page, "Copy scramble"), await copiedBy(page, "Copy solution")]).toEqual([SCRAMBLE, "URDL2UR"]);
  await page.getByRole("textbox", { name: "Solution" }).fill("u, u");
  await button(page, "Review this solution").click();
  await expect(page.getByRole("alert")).toContainText("Step 2 of this solution has no tile to move");
  await page.getByRole("textbox", { name: "Solution" }).fill("d u\nu l");
  await button(page, "Review this solution").click();
  await expect(page.getByText("4 steps · fewest possible: 2")).toBeVisible();

  await page.goto(`${site}play/slide?scramble=1 2 3/4 5 6/8 7 0).`);
  await expect(page.getByText("This position cannot be solved")).toBeVisible();
});

test("the coach marks the steps that lost ground on a 4 × 4, shows the better one, and a position is retried", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  const scramble = "2 6 3 4/1 10 7 8/5 11 0 12/9 13 14 15";
  const distance = (labels) =>
    solveSlideOptimally(slide.fromGrid({ width: 4, height: 4, cells: labels.map((label) => Number(label) || 0) }))
      .length;
  await page.goto(`${site}play/slide?scramble=${scramble}`);
  const seen = [await labelsOn(ownBoard(page))];
  for (const key of "sdwdasaw") seen.push(await page.keyboard.press(key).then(() => labelsOn(ownBoard(page))));
  const lost = seen.slice(1).flatMap((labels, step) => (distance(labels) > distance(seen[step]) ? [step] : []));
  await solveByKeys(page);
  await link(page, "Review").click();

  const mistakes = page.getByRole("button", { name: /lost ground/ });
  await expect(mistakes).toHaveCount(lost.length);
  await expect(page.locator("[data-part=detour]").first()).toBeVisible();
  await mistakes.last().click();
  const before = seen[lost.at(-1)];
  await expect(page.locator("[data-part=advice]")).toContainText(`${distance(before)} steps from solved.`);
  expect(await labelsOn(position(page))).toEqual(before);
  const [, better] = /(\d+) was better/.exec(await page.locator("[data-part=advice]").textContent());

  await link(page, "Retry from here").click();
  expect(await labelsOn(ownBoard(page))).toEqual(before);
  await page.getByRole("gridcell", { name: better, exact: true }).click();
  expect(distance(await labelsOn(ownBoard(page)))).toBe(distance(before) - 1);
  await page.goBack();
  await expect.poll(() => labelsOn(position(page))).toEqual(before);
  await page.goBack();
  await expect(button(page, "Play again")).toBeVisible();

  await link(page, "Review").click();
  await link(page, "Retry from here").click();
  await expect(page).toHaveURL(/picture=/);
  await ownBoard(page).press("Space");
  await expect(page).toHaveURL(`${site}play/slide?size=4x4`);
});

test("on a larger board the coach sets each phase beside the solver's", async ({ site, visitor }) => {
  const page = await visitor();
  await page.goto(`${site}play/slide?seed=phases&size=5x5`);
  const taken = await solveByPressing(page);
  await link(page, "Review").click();
  await expect(page.getByRole("row").last()).toContainText(/Last 2 × 2.*\([+−]\d+\)/);
  const rows = await cellsOf(page.getByRole("table"));
  expect([rows.length, rows.reduce((sum, row) => sum + Number(row[3]), 0)]).toEqual([7, taken]);
  expect(rows[0][4]).toMatch(/^≤ \d+$/);
  await expect(page.getByText("too long for the coach to know the fewest steps")).toBeVisible();
});

test("a marathon, blindfold and fewest moves are played alone, each with its own figures", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  await page.goto(`${site}play/slide?size=2x2&marathon=3`);
  for (const board of [1, 2, 3]) {
    await expect(page.locator("[data-statistic=leg] b")).toHaveText(`${board}/3`);
    await solveByKeys(page);
  }
  await expect(page.getByRole("list", { name: "Splits" }).locator("small")).toHaveText([
    "Board 1",
    "Board 2",
    "Board 3",
  ]);

  await page.goto(`${site}play/slide?blindfold=true`);
  await expect(ownBoard(page)).toBeFocused();
  await paste(page, SCRAMBLE);
  await expect(page.getByRole("gridcell")).toHaveCount(9);
  await ownBoard(page).press("ArrowUp");
  expect(new Set(await labelsOn(ownBoard(page)))).toEqual(new Set(["face down", "empty"]));
  await page.keyboard.press("c");
  await expect(page.getByRole("dialog").getByRole("button")).toHaveText(["", "Play this scramble"]);
  await page.keyboard.press("Escape");
  await expect(ownBoard(page)).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  expect(await written(ownBoard(page))).toBe("1 2 3 4 5 6 7 8 0");

  await page.goto(`${site}play/slide?size=4x2`);
  await button(page, "Board").click();
  await page.getByLabel("Fewest moves").check();
  await button(page, "Play this board").click();
  await expect(page.getByText("Undo is free")).toBeVisible();
  await slideOnce(page);
  await page.keyboard.press("z");
  const taken = await solveByPressing(page);
  await expect(page.getByRole("row", { name: "Single" }).getByRole("cell")).toHaveText([String(taken), String(taken)]);
});

test("a reload keeps a game of Link with its clock, its undo and its pause, and each game opens on its last size", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  await page.clock.install();
  for (const path of ["play/link?size=6x4", "journey/1"]) {
    await page.goto(site + path);
    await linkPairs(page, { pairs: 1 });
    await page.clock.fastForward("00:10");
    const [labels, seconds] = [await labelsOn(ownBoard(page)), await secondsIn(page.getByRole("timer"))];
    await page.reload();
    expect(await labelsOn(ownBoard(page))).toEqual(labels);
    const since = (await secondsIn(page.getByRole("timer"))) - seconds;
    expect(path === "journey/1" ? -since : since).toBeGreaterThanOrEqual(0);
    if (path !== "journey/1") await expect(button(page, "Undo")).toBeEnabled();

    await button(page, "Pause").click();
    await page.reload();
    await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
  }

  await page.goto(`${site}play/slide`);
  await ownBoard(page).press("+");
  await expect(page.getByRole("gridcell")).toHaveCount(25);
  for (const [door, cells] of [
    ["Play Link", 24],
    ["Play Slide", 25],
  ]) {
    await link(page, "Home").click();
    await page.getByRole("link", { name: door }).click();
    await expect(page.getByRole("gridcell")).toHaveCount(cells);
  }
});

test("Space scrambles after a click on a button but ends a pause, and a resting pointer starts no solve", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  await page.goto(`${site}play/slide`);
  const first = await written(ownBoard(page));
  await button(page, "Mute sound").click();
  await page.keyboard.press("Space");
  await expect.poll(() => written(ownBoard(page))).not.toBe(first);

  await slideOnce(page);
  const moved = await written(ownBoard(page));
  await page.keyboard.press("p");
  await expect(button(page, "Resume")).toBeFocused();
  await page.keyboard.press("Space");
  expect(await written(ownBoard(page))).toBe(moved);

  await prefer(page, () => page.getByLabel("Slide as the pointer passes").check());
  const [x, y] = (await readBoard(ownBoard(page))).centres[5];
  await page.mouse.move(x, y);
  await page.keyboard.press("h");
  // The gap is in line with the pointer's tile in six scrambles of sixteen.
  for (let nudge = 1; nudge <= 20; nudge++) {
    await page.keyboard.press("Space");
    await page.mouse.move(x + nudge, y);
  }
  await expect(page.getByRole("row", { name: "Single" })).toContainText("DNF");
  await expect(link(page, "All solves (1)")).toBeVisible();
});
