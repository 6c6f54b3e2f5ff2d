// Plays part of a real race, on a laptop and a phone, and saves both screens side by side for the README.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { click, linkPairs, linksIn, ownBoard, readBoard, tap } from "./driving/boards.ts";
import { chromiumOptions, DESKTOP, PHONE } from "./driving/chromium.ts";
import { saveSideBySide } from "./driving/photos.ts";
import { begin, button, unfold } from "./driving/rooms.ts";
import { launchServer, ROOT } from "./driving/server.ts";

const server = await launchServer();
const browser = await chromium.launch(chromiumOptions());
try {
  const [laptop, phone] = [await browser.newPage(DESKTOP), await browser.newPage(PHONE)];
  await laptop.goto(server.site);
  await button(laptop, "Race a friend").click();
  await button(laptop, "Items").click();
  await unfold(laptop, "Board");
  await laptop.getByLabel("Seed").fill("tilerace");
  await laptop.getByLabel("Seed").press("Enter");
  for (const strength of ["Casual", "Keen"]) await button(laptop, strength).click();
  await phone.goto(laptop.url());
  await laptop.getByText("4 racers").waitFor();
  await begin([laptop, phone]);

  for (let round = 0; round < 10; round++) {
    await linkPairs(laptop, { pairs: 1 });
    if (round % 2 === 0) await linkPairs(phone, { pairs: 1, press: tap });
    await laptop.waitForTimeout(900);
  }
  const held = await readBoard(ownBoard(phone));
  await tap(phone, held.centres[linksIn(held).at(-1)[0]]);

  // A link is over in half a second, so the laptop's clock stops for the longest one, and then moves on a little.
  const board = await readBoard(ownBoard(laptop));
  const span = ([from, to]) => Math.hypot(...[0, 1].map((axis) => board.centres[from][axis] - board.centres[to][axis]));
  const [longest] = linksIn(board).toSorted((one, other) => span(other) - span(one));
  await laptop.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  for (const cell of longest) await click(laptop, board.centres[cell]);
  await laptop.evaluate((millis) => {
    const now = performance.now() + millis;
    performance.now = () => now;
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = 2 * millis;
    }
  }, 130);

  const shots = [await laptop.screenshot(), await phone.screenshot()];
  await saveSideBySide(join(ROOT, "docs/pictures/race.webp"), shots, DESKTOP.viewport.height);
} finally {
  await browser.close();
  await server.stop();
}
