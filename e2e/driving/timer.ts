import { labelsOn, ownBoard } from "./boards.ts";
import { button } from "./rooms.ts";

export const steps = (page) => page.locator("[data-statistic=steps] b");

/** Makes a change in the board's settings. */
export async function prefer(page, change) {
  await button(page, "Board").click();
  await change();
  await button(page, "Close").click();
}

/** Makes one step by key, on a board that is four wide. */
export async function slideOnce(page) {
  await page.keyboard.press((await labelsOn(ownBoard(page))).indexOf("empty") < 4 ? "ArrowUp" : "ArrowDown");
}
