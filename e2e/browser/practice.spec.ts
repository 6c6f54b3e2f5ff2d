import { setTimeout as sleep } from "node:timers/promises";
import { labelsOn, linkPairs, ownBoard, readBoard, slidesFor, solveByKeys } from "../driving/boards.ts";
import { slideOnce } from "../driving/timer.ts";
import { expect, test } from "../driving/fixtures.ts";
import { button } from "../driving/rooms.ts";
import { IS_SHORT } from "../driving/short-form.ts";
import { cellsOf, downloaded, importSolves, pastSolves, solvesFile } from "../driving/solves.ts";

/** Thirty tiles a second. */
const STEP = 33;
const KEYS = { 3: "ArrowUp", 1: "ArrowLeft", [-3]: "ArrowDown", [-1]: "ArrowRight" };

// The recount. It shares no code with the page.
const DROPPED = { 1: 0, 5: 1, 12: 1, 50: 3, 100: 5 };
const resultOf = ({ isSolved, time }) => (isSolved ? time : Infinity);
const written = (time) => (time === Infinity ? "DNF" : `0:${(time / 1000).toFixed(3).padStart(6, "0")}`);

function averageAt(solves, end, count) {
  const sorted = solves
    .slice(end - count, end)
    .map(resultOf)
    .toSorted((a, b) => a - b || 0);
  const kept = sorted.slice(DROPPED[count], count - DROPPED[count]);
  return Math.round(kept.reduce((sum, time) => sum + time) / kept.length);
}

function figuresOf(solves) {
  return [1, 5, 12, 50, 100].map((count) => {
    const all = solves.slice(count - 1).map((_, index) => averageAt(solves, index + count, count));
    const figures = all.length > 0 ? [all.at(-1), Math.min(...all)].map(written) : ["–", "–"];
    return [count === 1 ? "Single" : `Average of ${count}`, ...figures];
  });
}

/** When each line was at home for good, from the position after each step. */
function splitsOf(positions) {
  const doneAfter = (cells) =>
    positions.findLastIndex((labels) => cells.some((cell) => labels[cell] !== `${cell + 1}`)) + 1;
  const [row, column] = [doneAfter([0, 1, 2]), doneAfter([0, 3, 6])];
  const lines = [
    ["Row 1", row],
    ["Column 1", column],
  ].toSorted((a, b) => a[1] - b[1]);
  const ends = [...lines, ["Last 2 × 2", positions.length - 1]];
  const timeAt = (steps) => Math.max(0, steps - 1) * STEP;
  return ends.map(([name, end], index) => [name, (timeAt(end) - timeAt(ends[index - 1]?.[1] ?? 0)) / 1000]);
}

const figuresOn = (page) => cellsOf(page.getByRole("table").filter({ hasText: "Your times" }));

test("after a run of solves at 30 tiles a second, with DNFs and a reload, every statistic equals a recount", async ({
  site,
  visitor,
}) => {
  test.skip(IS_SHORT, "The short form checks the figures of a long history");
  const page = await visitor();
  // The keys come in real time. The page's clock moves with them alone, so that a slow machine changes no figure.
  await page.addInitScript((step) => {
    let now = 0;
    performance.now = () => now;
    addEventListener("keydown", ({ code }) => (now += code.startsWith("Arrow") ? step : 7000), { capture: true });
  }, STEP);
  const past = pastSolves(95);
  await importSolves(page, site, past);
  await page.getByRole("link", { name: "Solve", exact: true }).click();

  const played = [];
  for (const fate of "solve solve space solve reload solve leave solve solve solve solve solve".split(" ")) {
    await expect(page.getByRole("timer")).toHaveText("0:00.0");
    const board = await readBoard(ownBoard(page));
    const isSolved = fate === "solve" || fate === "reload";
    // There and back comes first, so that even the easiest scramble has steps to be cut short in.
    const [gap, solution] = [board.labels.indexOf("empty"), slidesFor(board)];
    const aside = [gap - 3, gap + 3, gap % 3 > 0 ? gap - 1 : gap + 1].find(
      (cell) => cell in board.labels && cell !== solution[0],
    );
    const steps = [aside, gap, ...(isSolved ? solution : [aside])];
    // Seven seconds of looking, which are no part of the solve.
    await page.keyboard.press("Shift");

    const positions = [board.labels];
    for (const cell of steps) {
      const labels = positions.at(-1);
      const from = labels.indexOf("empty");
      await Promise.all([page.keyboard.press(KEYS[cell - from]), sleep(STEP)]);
      positions.push(labels.with(from, labels[cell]).with(cell, "empty"));
      if (fate === "reload" && positions.length === 3) await page.reload();
      if (positions.length === 3) await expect(ownBoard(page)).toBeFocused();
    }
    const time = (steps.length - 1) * STEP;
    played.push({ isSolved, time, steps: steps.length, splits: isSolved ? splitsOf(positions) : [] });

    if (isSolved) {
      const pace = ((1000 * steps.length) / time).toFixed(1);
      await expect(page.locator("[data-part=results] > div > span > b")).toHaveText([
        written(time),
        String(steps.length),
        pace,
      ]);
      await expect(page.getByRole("list", { name: "Splits" }).getByRole("listitem")).toHaveText(
        played.at(-1).splits.map(([name, split]) => `${name} ${split.toFixed(3)}`),
      );
    }
    if (fate === "leave") await page.goto(`${site}play/slide?size=3x3`);
    else await page.keyboard.press("Space");
    await expect.poll(() => figuresOn(page)).toEqual(figuresOf([...past, ...played]));
  }

  const all = [...past, ...played];
  await page.getByRole("link", { name: "All solves (107)" }).click();
  await page.reload();
  await expect(page.getByText("107 solves · 6 DNF")).toBeVisible();
  expect(await figuresOn(page)).toEqual(figuresOf(all));
  await expect(page.locator("table:has([data-counted])")).toBeVisible();
  const rows = (await cellsOf(page.locator("table:has([data-counted])"))).slice(0, played.length).toReversed();
  const [head, ...lines] = (await downloaded(page, "This list as CSV"))
    .trim()
    .replaceAll('"', "")
    .split("\r\n")
    .map((line) => line.split(","));
  expect(lines).toHaveLength(all.length);

  for (const [index, solve] of played.entries()) {
    const number = past.length + index + 1;
    const averages = [5, 12, 50, 100].map((count) => (count > number ? undefined : averageAt(all, number, count)));
    const [result, steps, ao5, ao12] = [
      written(resultOf(solve)),
      String(solve.steps),
      ...averages.slice(0, 2).map(written),
    ];
    const pace = solve.isSolved ? ((1000 * solve.steps) / solve.time).toFixed(1) : expect.any(String);
    expect(rows[index].slice(0, 6)).toEqual([String(number), result, steps, pace, ao5, ao12]);

    const seconds = (time) => (time === undefined ? "" : time === Infinity ? "DNF" : String(time / 1000));
    expect(Object.fromEntries(head.map((name, column) => [name, lines[number - 1][column]]))).toMatchObject({
      Result: seconds(resultOf(solve)),
      Steps: steps,
      ...Object.fromEntries([5, 12, 50, 100].map((count, place) => [`ao${count}`, seconds(averages[place])])),
      ...Object.fromEntries(solve.splits.map(([name, split]) => [name, String(split)])),
    });
  }
});

test("a history of 10,000 solves opens with its figures right, and draws no more than a page of it", async ({
  site,
  visitor,
}) => {
  test.slow();
  const page = await visitor();
  const solves = pastSolves(10_000);
  await importSolves(page, site, solves);
  await page.reload();
  await expect.poll(() => figuresOn(page)).toEqual(figuresOf(solves));
  await expect(page.getByRole("img", { name: "Results, from the first solve" })).toBeVisible();
  expect(await page.locator("main *").count()).toBeLessThan(1500);
  const points = await page.locator("polyline").evaluateAll((lines) => lines.map((line) => line.points.length));
  expect(points.map((count) => count > 500 && count <= 1200)).toEqual([true, true, true]);

  await page.getByRole("slider", { name: "Page" }).press("End");
  await page.getByRole("row").last().getByRole("link").click();
  await expect(page.getByText(written(solves[0].time))).toBeVisible();
});

test("solves go from one browser to another by a file, sessions stay apart, and a second tab keeps up", async ({
  site,
  visitor,
}) => {
  const [page, other] = [await visitor(), await visitor()];
  await importSolves(page, site, pastSolves(3));
  await button(page, "New session").click();
  await page.getByRole("textbox", { name: "Session" }).fill("<b>周末</b>");
  await button(page, "Start").click();
  await expect(page.getByText("No solves here yet.")).toBeVisible();

  const desk = await page.context().newPage();
  await desk.goto(`${site}play/slide?size=3x3`);
  await solveByKeys(desk);
  await expect(page.getByText("1 solve · 0 DNF")).toBeVisible();
  await expect(page.locator("table:has([data-counted])")).toBeVisible();
  const [row] = await cellsOf(page.locator("table:has([data-counted])"));

  const file = { ...solvesFile([]), buffer: Buffer.from(await downloaded(page, "Export all")) };
  await other.goto(`${site}practice?size=3x3`);
  await other.getByLabel("Import").setInputFiles({ ...file, buffer: file.buffer.subarray(0, 200) });
  await expect(other.getByRole("alert")).toContainText("This is not a whole file of solves");
  for (const news of ["Imported 4 solves. Already here: 0.", "Imported 0 solves. Already here: 4."]) {
    await other.getByLabel("Import").setInputFiles(file);
    await expect(other.getByRole("status")).toContainText(news);
  }
  await expect(other.getByText("3 solves · 0 DNF")).toBeVisible();
  await other.getByLabel("Session").selectOption("<b>周末</b>");
  await expect.poll(() => cellsOf(other.locator("table:has([data-counted])"))).toEqual([row]);

  await button(page, "Delete solve 1").click();
  await button(page, "Delete").click();
  await expect(desk.getByRole("link", { name: "All solves (0)" })).toBeVisible();
});

test("a DNF stays one, and a deleted one stays deleted, however its board is returned to", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  const [desk, list] = [`${site}play/slide?size=4x2`, `${site}practice?size=4x2`];
  const other = await page.context().newPage();
  const ways = [
    async () => {
      await page.getByRole("link", { name: "Your solves" }).click();
      await page.locator("table:has([data-counted])").waitFor();
      await page.goBack();
      await page.reload();
    },
    async () => {
      await page.goto(list);
      await page.goBack();
    },
    async () => {
      await other.goto(list);
      await other.locator("tr[data-counted]").first().getByRole("link").click();
      await other.getByRole("heading", { name: "Review" }).waitFor();
    },
    async () => {
      await other.goto(list);
      await button(other, "Delete solve 4").click();
      await button(other, "Delete").click();
    },
  ];
  await page.goto(desk);
  for (const [index, leave] of ways.entries()) {
    await slideOnce(page);
    const labels = await labelsOn(ownBoard(page));
    await leave();
    await expect(page.getByText("This game sets no record")).toBeVisible();
    expect(await labelsOn(ownBoard(page))).toEqual(labels);
    await solveByKeys(page);
    await expect(page.getByText("This solve was left or deleted")).toBeVisible();
    await expect(page.getByRole("link", { name: `All solves (${Math.min(3, index + 1)})` })).toBeVisible();
    await button(page, "Play again").click();
  }
  await other.goto(list);
  await expect(other.getByText("3 solves · 3 DNF")).toBeVisible();
});

test("no 2 × 2 is dealt one move from solved, and a stored time of nothing is no best", async ({ site, visitor }) => {
  const page = await visitor();
  await page.addInitScript(
    () => (localStorage["tilerace.records"] = '{"slide 2x2":{"recent":[0,700],"best":{"1":0}}}'),
  );
  await page.goto(`${site}play/slide?size=2x2`);
  await expect(page.getByText(/^Best 0:00\.700/)).toBeVisible();
  // Two of the eleven positions are that near, so 40 deals miss them by chance once in 3,000 runs.
  const dealt = new Set();
  for (let deal = 0; deal < 40; deal++) {
    await ownBoard(page).press("Space");
    dealt.add((await labelsOn(ownBoard(page))).join());
  }
  expect(dealt.size).toBeGreaterThan(4);
  expect([dealt.has("1,2,empty,3"), dealt.has("1,empty,3,2")]).toEqual([false, false]);
});

test("where the browser stores nothing, the desk says so, counts from memory, and tries again", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    IDBFactory.prototype.open = (...call) => {
      if (window.isAllowed) return open(...call);
      throw new DOMException("Denied", "SecurityError");
    };
  });
  await page.goto(`${site}play/slide?size=2x2`);
  await solveByKeys(page);
  await expect(page.getByRole("status")).toContainText("This browser is not keeping solves");
  await page.keyboard.press("Space");
  await solveByKeys(page);
  await expect(page.getByRole("link", { name: "All solves (2)" })).toBeVisible();

  await page.evaluate(() => (window.isAllowed = true));
  await page.keyboard.press("Space");
  await solveByKeys(page);
  await page.getByRole("link", { name: "Your solves" }).click();
  await expect(page.getByText("1 solve · 0 DNF")).toBeVisible();
});

test("another tab changes neither a running solve's category nor a finished one's result", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  await page.goto(`${site}play/slide`);
  await slideOnce(page);
  const labels = await labelsOn(ownBoard(page));
  await page.reload();

  // A tab that the page opens starts with a copy of its storage, as a duplicate does.
  const [twin] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void open("play/slide?size=3x3&mode=fewest")),
  ]);
  await expect(twin.getByRole("gridcell")).toHaveCount(9);
  await twin.evaluate((address) => history.replaceState(null, "", address), page.url());
  for (const tab of [twin, page]) {
    await tab.reload();
    expect(await labelsOn(ownBoard(tab))).toEqual(labels);
    await expect(tab.getByRole("heading", { name: "4 × 4", exact: true })).toBeVisible();
  }

  await solveByKeys(page);
  await expect(twin.getByText(/^Best 0:/)).toBeVisible();
  await twin.keyboard.press("Space");
  await twin.getByRole("link", { name: "All solves (1)" }).click();
  await expect(twin.getByText("1 solve · 0 DNF")).toBeVisible();
});

test("solves, records and deck practice that were made offline reach the server, and come back after a wipe", async ({
  server,
  visitor,
}) => {
  // Only a secure page can ask for lasting storage, and loopback is one.
  const { site } = server;
  const page = await visitor({ serviceWorkers: "block" });
  await page.addInitScript(() => (StorageManager.prototype.persist = async () => (window.hasAsked = true)));
  await page.goto(`${site}play/slide?size=3x3`);
  await page.route("**/api/me/solo-history*", (route) => route.abort());
  await solveByKeys(page);
  await page.waitForFunction(() => window.hasAsked);
  await page.goto(`${site}play/link?size=4x4`);
  await linkPairs(page);
  const best = /^Best \S+/.exec(await page.getByText(/^Best 0:/).textContent())[0];
  const practice = '{"sums":{"dealt":["a","b"],"missed":["b"]}}';
  await page.evaluate((text) => (localStorage["tilerace.deck.progress"] = text), practice);
  await page.goto(`${site}practice?size=3x3`);
  await expect(page.getByText("only in this browser, until the server can be reached")).toBeVisible();
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByText("Your solves are also kept on the server")).toBeVisible();

  const wiped = await visitor({ storageState: { cookies: await page.context().cookies(), origins: [] } });
  await wiped.goto(`${site}practice?size=3x3`);
  await expect(wiped.getByText("1 solve · 0 DNF")).toBeVisible();
  await wiped.goto(`${site}play/link?size=4x4`);
  await expect(wiped.getByText(best)).toBeVisible();
  expect(await wiped.evaluate(() => localStorage["tilerace.deck.progress"])).toBe(practice);
});
