import { expect } from "@playwright/test";
import { until } from "../hosting/headless-race.ts";
import { linksIn, slidesFor } from "./boards.ts";

// Steps that use no locators, only `goto`, `evaluate` and the mouse, so that they also work over plain WebDriver.

export const OWN_BOARD = '[role=grid][aria-label="Your board"]';

/** Loads the page, and starts to collect its errors. An error before that leaves a screen missing. */
export async function arrive(page, address) {
  await page.goto(address);
  await page.evaluate(() => {
    const errors = (window.errors = []);
    // That one only says that a size will be told in the next frame.
    addEventListener("error", ({ message }) => message.startsWith("ResizeObserver loop") || errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
    console.error = (...parts) => errors.push(parts.join(" "));
  });
}

/** Goes to another screen as a link does, without loading the page again. */
export function follow(page, path) {
  return page.evaluate((href) => {
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
    link.click();
    link.remove();
  }, path);
}

export function see(page, selector) {
  return until(() => page.evaluate((each) => !!document.querySelector(each), selector), `${selector} is there`);
}

/** Presses the button or the link of this name with the mouse, once it stands still and nothing covers it. */
export async function press(page, name) {
  const centreOf = (wanted) => {
    const target = [...document.querySelectorAll("button:enabled, a")].find(
      (each) => (each.getAttribute("aria-label") ?? each.textContent).trim() === wanted && each.offsetParent,
    );
    if (!target) return null;
    target.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    const centre = [x + width / 2, y + height / 2];
    return target.contains(document.elementFromPoint(...centre)) ? centre : null;
  };
  let centre;
  await until(async () => {
    const before = centre;
    centre = await page.evaluate(centreOf, name);
    return centre && centre.join() === before?.join();
  }, `"${name}" can be pressed`);
  await page.mouse.click(...centre);
}

async function readOwnBoard(page) {
  await see(page, OWN_BOARD);
  return page.evaluate((selector) => {
    const grid = document.querySelector(selector);
    const cells = [...grid.querySelectorAll("[role=gridcell]")];
    const boxes = cells.map((cell) => cell.getBoundingClientRect());
    const centres = boxes.map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
    const context = document.querySelector("body > canvas").getContext("2d");
    return {
      width: grid.firstElementChild.children.length,
      height: grid.children.length,
      labels: cells.map((cell) => cell.getAttribute("aria-label")),
      centres,
      painted: centres.map(
        ([x, y]) => context.getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data[3] > 250,
      ),
    };
  }, OWN_BOARD);
}

/** The board, once the canvas has a tile under exactly the cells that are full. */
export async function paintedBoard(page) {
  let board;
  await until(async () => {
    board = await readOwnBoard(page);
    return board.labels.every((label, cell) => (label !== "empty") === board.painted[cell]);
  }, "the board is painted");
  return board;
}

/** Links so many pairs, or all of them. */
export async function link(page, pairs = Infinity) {
  const tilesOn = ({ labels }) => labels.filter((label) => label !== "empty").length;
  let board = await paintedBoard(page);
  for (let linked = 0; linked < pairs; linked++) {
    const left = tilesOn(board) - 2;
    for (const cell of linksIn(board)[0]) await page.mouse.click(...board.centres[cell]);
    if (left === 0) return;
    await until(async () => tilesOn((board = await readOwnBoard(page))) === left, "the pair is gone");
  }
}

export async function solveSlide(page) {
  const board = await paintedBoard(page);
  for (const cell of slidesFor(board)) await page.mouse.click(...board.centres[cell]);
}

/** Fails if the page has had an error, is wider than its window, or has a QR code that is not a square of its own. */
export async function expectNoFaults(page, where) {
  const faults = await page.evaluate(async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const { scrollWidth } = document.documentElement;
    const [qr, code] = ["[data-part=qr]", "b.code"].map((each) =>
      document.querySelector(each)?.getBoundingClientRect(),
    );
    return [
      ...window.errors,
      scrollWidth > innerWidth && `it is ${scrollWidth} px wide`,
      qr && (qr.width < 50 || Math.abs(qr.width - qr.height) > 2) && `the QR code is ${qr.width} by ${qr.height}`,
      qr &&
        code &&
        qr.right > code.left &&
        qr.left < code.right &&
        qr.bottom > code.top &&
        qr.top < code.bottom &&
        "the QR code covers the room code",
    ].filter(Boolean);
  });
  expect(faults, where).toEqual([]);
}

/** Takes a page that has arrived at home through the main screens, and stops at each with its name. */
export async function* shortTour(page) {
  async function* stop(name, selector) {
    await see(page, selector);
    yield name;
  }
  async function* visit(name, path, selector) {
    await follow(page, path);
    yield* stop(name, selector);
  }

  yield* stop("home", "header select");
  await press(page, "How to play");
  yield* stop("help", "dialog[open]");
  await press(page, "Close");

  await press(page, "Race a friend");
  yield* stop("lobby", "[data-room]");
  const room = await page.evaluate(() => location.href);
  yield* visit("projector-lobby", `${room}/projector`, "[data-projected] [data-part=qr]");
  await follow(page, "./");
  await press(page, "Race a bot");
  await link(page, 2);
  yield "race";
  await press(page, "Give up");
  await press(page, "Yes, give up");
  yield* stop("results", "[data-part=results] tbody tr");
  await press(page, "Watch replay");
  yield* stop("replay", "[data-part=playback]");

  yield* visit("journey", "journey", 'a[href="journey/1"]');
  await follow(page, "play/slide?size=3x3&seed=tour");
  await paintedBoard(page);
  yield "slide";
  await solveSlide(page);
  yield* stop("slide-solved", "[data-part=results]");
  yield* visit("decks", "decks", 'a[href^="deck/"]');
  await follow(page, "play/link?deck=starter-first-words-zh-hans");
  await paintedBoard(page);
  yield "deck-board";
  yield* visit("new-tournament", "t", "[role=group] .emoji");
  yield* visit("me", "me", 'a[href^="player/"]');
}
