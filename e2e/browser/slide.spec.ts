import { slide } from "@tilerace/engine";
import sharp from "sharp";
import {
  boardOf,
  click,
  expectPainted,
  labelsOn,
  ownBoard,
  paintAt,
  readBoard,
  slidesFor,
  solveByKeys,
  solveByPressing,
  tap,
} from "../driving/boards.ts";
import { PHONE } from "../driving/chromium.ts";
import { prefer, slideOnce, steps } from "../driving/timer.ts";
import { expect, test } from "../driving/fixtures.ts";
import { colourName, sidewaysPhoto } from "../driving/photos.ts";
import { begin, button, expectSettings, joinRoom, openRoom, resultRows } from "../driving/rooms.ts";

test.use({ isLively: true });

test("a Slide race is finished by mouse and by keyboard, with a spectator", async ({ site, visitor }) => {
  const [ann, bo, eve] = [await visitor(), await visitor(), await visitor()];
  const invitation = await openRoom(ann, site, "Ann", { seed: "race16" });
  await button(ann, "Slide").click();
  await joinRoom(bo, invitation, "Bo");
  await expectSettings(bo, "Slide · 4 × 4");
  await eve.goto(`${invitation}/watch`);
  await begin([ann, bo]);

  const { labels, centres } = await readBoard(ownBoard(ann));
  const gap = labels.indexOf("empty");
  const farEnd = gap % 4 < 2 ? gap - (gap % 4) + 3 : gap - (gap % 4);
  await click(ann, centres[farEnd]);
  await expect(steps(ann)).toHaveText(String(Math.abs(farEnd - gap)));
  await expect.poll(() => labelsOn(boardOf(eve, "Ann"))).toEqual(await labelsOn(ownBoard(ann)));
  expect(await labelsOn(boardOf(eve, "Bo"))).toEqual(labels);
  await expectPainted(eve, boardOf(eve, "Ann"));

  const annsSteps = Math.abs(farEnd - gap) + (await solveByPressing(ann));
  await solveByKeys(bo);
  const rows = await resultRows(eve);
  expect(rows.map(([place, name]) => place + name)).toEqual(["1Ann", "2Bo"]);
  expect(rows[0][3]).toBe(String(annsSteps));
  await expect(ann.getByText(`You took ${annsSteps} steps`)).toBeVisible();
});

test("a solo game is played by touch: swipes, then taps, and its time is kept", async ({ site, visitor }) => {
  const page = await visitor({ ...PHONE, viewport: { width: 390, height: 664 } });
  await page.goto(`${site}play/slide?size=3x4`);
  const touch = await page.context().newCDPSession(page);
  const board = await readBoard(ownBoard(page));
  let gap = board.labels.indexOf("empty");

  for (const cell of slidesFor(board).slice(0, 4)) {
    const [[x, y], [toX, toY]] = [board.centres[cell], board.centres[gap]];
    const at = (share) => [{ x: x + (toX - x) * share, y: y + (toY - y) * share }];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (const share of [0.3, 0.6, 0.9])
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    gap = cell;
    expect((await labelsOn(ownBoard(page))).indexOf("empty")).toBe(gap);
  }
  await solveByPressing(page, tap);

  await expect(page.getByRole("heading", { name: "Cleared!" })).toBeVisible();
  const lastCorner = async () => paintAt(page, (await readBoard(ownBoard(page))).centres.at(-1));
  await expect.poll(async () => (await lastCorner())[3]).toBe(255);
  const coveredCells = await ownBoard(page).evaluate(
    (grid) =>
      [...grid.querySelectorAll("[role=gridcell]")].filter((cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) !== cell;
      }).length,
  );
  expect(coveredCells).toBe(0);
  await expect(button(page, "Play again")).toBeInViewport({ ratio: 1 });

  const single = await page.getByRole("row", { name: "Single" }).textContent();
  await page.goto(`${site}play/slide`);
  await expect(page.getByText(`Best ${/\d:\d\d\.\d{3}/.exec(single)[0]}`)).toBeInViewport();
  await button(page, "Board").tap();
  await expect(page.getByRole("row", { name: "Single" })).toHaveText(single);
});

test("the clock stops while the settings are open, and a hint's cost is told before it is taken", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  await page.clock.install();
  await page.goto(`${site}play/slide`);
  // The first move starts the clock, and puts the lesson's free hint away.
  await slideOnce(page);
  await prefer(page, () => page.clock.fastForward("30:00"));
  await page.clock.fastForward("10:00");
  await expect(page.getByRole("timer")).toHaveText(/^10:/);

  await expect(page.getByText("A hint or an undo voids a record")).toBeVisible();
  await page.keyboard.press("h");
  await expect(page.getByText("This game sets no record")).toBeVisible();
});

test("the same seed, played again and again, earns no record", async ({ site, visitor }) => {
  const page = await visitor();
  await page.goto(`${site}play/slide?seed=again&size=3x3`);
  expect(await labelsOn(ownBoard(page))).toEqual(
    slide.deal({ width: 3, height: 3 }, "again").cells.map((tile) => String(tile || "empty")),
  );
  await solveByKeys(page, ["w", "a", "s", "d"]);
  await expect(page.getByText("Records count only fresh boards")).toBeVisible();
  await expect(page.getByRole("row", { name: "Single" })).toBeHidden();
});

test("tiles slide as the pointer passes, none is dropped, and the keys can be reversed", async ({ site, visitor }) => {
  const page = await visitor();
  await page.goto(`${site}play/slide?seed=hover13&size=4x2`);
  await prefer(page, () => page.getByLabel("Invert directions").check());
  await solveByKeys(page, ["ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"]);
  await expect(button(page, "Play again")).toBeVisible();

  await page.goto(`${site}play/slide?seed=hover10&size=5x3`);
  await prefer(page, () => page.getByLabel("Slide as the pointer passes").check());
  const moves = await solveByPressing(page, (_, [x, y]) => page.mouse.move(x, y));
  await expect(steps(page)).toHaveText(String(moves));
  await expect(button(page, "Play again")).toBeVisible();
});

test("hint after hint reaches the end", async ({ site, visitor }) => {
  const page = await visitor();
  await page.goto(`${site}play/slide?seed=hints&size=3x3`);
  const { length } = slidesFor(await readBoard(ownBoard(page)));
  let hint = "";
  for (let step = 0; step < length; step++) {
    await page.keyboard.press("h");
    // Two hints in a row never name one tile, so a changed line is the new hint.
    const spoken = page.getByRole("status").getByText(/^Hint: \d+$/);
    await expect(spoken).not.toHaveText(hint);
    hint = await spoken.textContent();
    await page.getByRole("gridcell", { name: hint.slice(6), exact: true }).click();
  }
  await expect(page.getByText(`You took ${length} steps, the fewest possible!`)).toBeVisible();
});

test("the whole picture enlarges while it is pressed", async ({ site, visitor }) => {
  const page = await visitor();
  await page.goto(`${site}play/slide?size=6x3`);
  await button(page, "Hold to see the whole picture").hover();
  await page.mouse.down();
  await ownBoard(page).focus();
  const { width, height } = await page.locator("[data-part=enlarged-picture] img").boundingBox();
  expect([width > 700, Math.round(width / height)]).toEqual([true, 2]);
  await page.mouse.up();
  await expect(page.locator("[data-part=enlarged-picture]")).toBeHidden();
});

async function colourOfTile(page, tile) {
  const { labels, centres } = await readBoard(ownBoard(page));
  return colourName(await paintAt(page, centres[labels.indexOf(String(tile))]));
}

test("a phone photo comes out upright and stays in the browser, and a file that is no picture says so", async ({
  site,
  visitor,
}) => {
  const page = await visitor();
  await page.goto(`${site}play/slide`);
  const sent = [];
  page.on("request", (request) => {
    // The guest's cookie and their solves go to the server too, as short JSON with no picture in it.
    const isRoutine =
      /api\/(browser\/guest|me\/solo-history)$/.test(request.url()) && !/data:|base64/.test(request.postData());
    if (request.method() !== "GET" && !isRoutine) sent.push(request.url());
  });

  // A picker that is cancelled, or whose file is refused, leaves the focus on its button.
  const notes = { name: "notes.png", mimeType: "image/png", buffer: Buffer.from("not a picture") };
  for (const files of [[], [notes]]) {
    const before = await labelsOn(ownBoard(page));
    const [picker] = await Promise.all([page.waitForEvent("filechooser"), page.getByTitle("My picture").click()]);
    await picker.setFiles(files);
    await page.keyboard.press(before.indexOf("empty") < 4 ? "ArrowUp" : "ArrowDown");
    expect(await labelsOn(ownBoard(page))).not.toEqual(before);
  }
  await expect(page.getByRole("status")).toContainText("“notes.png” is not a picture");
  await page.getByLabel("My picture").setInputFiles(await sidewaysPhoto());
  for (const [tile, colour] of [
    [1, "red"],
    [4, "red"],
    [13, "blue"],
    [15, "blue"],
  ])
    await expect.poll(() => colourOfTile(page, tile)).toBe(colour);
  expect(sent).toEqual([]);
});

test("a picture can come by drop or by paste", async ({ site, visitor }) => {
  const page = await visitor();
  await page.goto(`${site}play/slide`);
  const blue = sharp({ create: { width: 8, height: 8, channels: 3, background: "#00f" } }).jpeg();
  for (const [way, buffer, colour] of [
    ["drop", (await sidewaysPhoto()).buffer, "red"],
    ["paste", await blue.toBuffer(), "blue"],
  ]) {
    await expect(ownBoard(page)).toBeVisible();
    await page.evaluate(
      ([type, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "photo.jpg"));
        const event =
          type === "drop"
            ? new DragEvent(type, { dataTransfer: data, bubbles: true })
            : new ClipboardEvent(type, { clipboardData: data, bubbles: true });
        document.body.dispatchEvent(event);
      },
      [way, Array.from(buffer)],
    );
    await expect.poll(() => colourOfTile(page, 2), way).toBe(colour);
  }
});

test("numbers show on two plain pieces that look the same, and on no others", async ({ site, visitor }) => {
  const fills = ["#fff", "#fff", "#f00", "#ff0", "#0ff", "#f0f", "#f80", "#88f", "#8f8"];
  const squares = fills.map(
    (fill, cell) =>
      `<rect x="${(cell % 3) * 200}" y="${Math.floor(cell / 3) * 200}" width="200" height="200" fill="${fill}"/>`,
  );
  const buffer = await sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="600" height="600">${squares.join("")}</svg>`),
  )
    .png()
    .toBuffer();

  const page = await visitor();
  await page.goto(`${site}play/slide?size=3x3`);
  await prefer(page, () =>
    page.getByRole("group", { name: "Tiles show" }).getByRole("button", { name: "Picture" }).click(),
  );
  await page.getByLabel("My picture").setInputFiles({ name: "plain.png", mimeType: "image/png", buffer });
  await page.waitForURL(/picture=own/);

  const numbered = async () => {
    const { labels, centres } = await readBoard(ownBoard(page));
    const side = centres[1][0] - centres[0][0];
    const corners = await Promise.all(centres.map(([x, y]) => paintAt(page, [x - side * 0.43, y - side * 0.35])));
    return labels
      .filter((label, cell) => label !== "empty" && Math.max(...corners[cell].slice(0, 3)) < 120)
      .toSorted((a, b) => a - b);
  };
  await expect.poll(numbered).toEqual(["1", "2"]);
});
