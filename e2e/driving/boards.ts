import { expect } from "@playwright/test";
import { link, slide, solveSlide, STONE } from "@tilerace/engine";

// Everything here works from what a player can see: the grid's cells and their names.

export const ownBoard = (page) => page.getByRole("grid", { name: "Your board" });
export const boardOf = (page, name) => page.getByRole("grid", { name: `${name}'s board` });

export async function readBoard(grid) {
  await grid.waitFor();
  return grid.evaluate((element) => {
    const cells = [...element.querySelectorAll("[role=gridcell]")];
    const boxes = cells.map((cell) => cell.getBoundingClientRect());
    return {
      width: element.firstElementChild.children.length,
      height: element.children.length,
      labels: cells.map((cell) => cell.ariaLabel),
      centres: boxes.map(({ x, y, width, height }) => [x + width / 2, y + height / 2]),
    };
  });
}

export const labelsOn = async (grid) => (await readBoard(grid)).labels;
export const tilesOn = async (grid) => (await labelsOn(grid)).filter((label) => label !== "empty").length;

export function linksIn({ width, height, labels }, empty = "empty") {
  const faces = [empty, ...new Set(labels.filter((label) => label !== empty))];
  // Whatever cannot be linked on sight is only in the way.
  const cells = labels.map((label) => (/^stone$|^face down$|, in ice$/.test(label) ? STONE : faces.indexOf(label)));
  return link.legalMoves(link.fromGrid({ width, height, cells }));
}

export function slidesFor({ width, height, labels }) {
  return solveSlide(slide.fromGrid({ width, height, cells: labels.map((label) => Number(label) || 0) }));
}

export const click = (page, [x, y]) => page.mouse.click(x, y);
export const tap = (page, [x, y]) => page.touchscreen.tap(x, y);

/** Links so many pairs, or all of them, with real presses. */
export async function linkPairs(
  page,
  { pairs = Infinity, press = click, grid = ownBoard(page), empty = "empty" } = {},
) {
  for (let linked = 0; linked < pairs; linked++) {
    const board = await readBoard(grid);
    for (const cell of linksIn(board, empty)[0]) await press(page, board.centres[cell]);
    if (board.labels.filter((label) => label !== empty && label !== "stone").length === 2) return;
  }
}

export async function solveByPressing(page, press = click) {
  const board = await readBoard(ownBoard(page));
  const moves = slidesFor(board);
  for (const cell of moves) await press(page, board.centres[cell]);
  return moves.length;
}

/** An arrow key names the way that a tile goes. */
export async function solveByKeys(
  page,
  [up, left, down, right] = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"],
  { grid = ownBoard(page), empty = "empty", delay = 0 } = {},
) {
  const board = await readBoard(grid);
  let gap = board.labels.indexOf(empty);
  for (const cell of slidesFor(board)) {
    await page.keyboard.press({ [board.width]: up, 1: left, [-board.width]: down, [-1]: right }[cell - gap], { delay });
    gap = cell;
  }
}

/** The canvas's red, green, blue and alpha at a point of the window. */
export function paintAt(page, point) {
  return page.evaluate(
    ([x, y]) => [
      ...document
        .querySelector("body > canvas")
        .getContext("2d")
        .getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data,
    ],
    point,
  );
}

/** Waits until the canvas has a tile under exactly the cells that the grid says are full. */
export async function expectPainted(page, grid) {
  const mismatches = () =>
    grid.evaluate((element) => {
      const context = document.querySelector("body > canvas").getContext("2d");
      return [...element.querySelectorAll("[role=gridcell]")].filter((cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        const [, , , alpha] = context.getImageData(
          (x + width / 2) * devicePixelRatio,
          (y + height / 2) * devicePixelRatio,
          1,
          1,
        ).data;
        return alpha > 250 === (cell.ariaLabel === "empty");
      }).length;
    });
  await expect.poll(mismatches).toBe(0);
}
