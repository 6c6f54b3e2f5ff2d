// Goes through the teachers' guide with a laptop and two phones, and saves its pictures.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { tap } from "./driving/boards.ts";
import { chromiumOptions, DESKTOP, PHONE } from "./driving/chromium.ts";
import { answerAll, confuse, correction, pairsOn, pressTexts, WORDS } from "./driving/decks.ts";
import { saveSideBySide } from "./driving/photos.ts";
import { button, giveName } from "./driving/rooms.ts";
import { launchServer, ROOT } from "./driving/server.ts";

/** For a tip to go, and for a podium to rise. */
const SETTLING = 5000;
const HEIGHT = 720;

const save = (name, shots) => saveSideBySide(join(ROOT, `docs/pictures/deck-${name}.webp`), shots, HEIGHT);

const server = await launchServer();
const browser = await chromium.launch(chromiumOptions());
try {
  const laptop = await browser.newPage({ ...DESKTOP, viewport: { width: 1000, height: 960 } });
  const phones = [await browser.newPage(PHONE), await browser.newPage(PHONE)];
  await laptop.goto(`${server.site}decks/new`);
  await laptop.getByLabel("Deck name").fill("Week 3");
  await laptop
    .getByLabel("Paste your list")
    .fill(["Week 3", ...WORDS.map((pair) => pair.join(" - ")), "rain"].join("\n"));
  await laptop.getByText("20 pairs found").waitFor();
  await save("preview", [await laptop.screenshot()]);

  await button(laptop, "Save 20 pairs").click();
  await button(laptop, "Host a class").click();
  await laptop.waitForURL(/\/r\/\w+$/);
  for (const [index, phone] of phones.entries()) {
    await phone.goto(laptop.url());
    await giveName(phone, ["Ann", "Bo"][index]);
    await button(phone, "Ready").tap();
  }
  await laptop.getByText("2 of 2").waitFor();
  await button(laptop, "Start").click();

  const [one, other] = phones;
  const pairs = await pairsOn(one, WORDS);
  for (const pair of pairs.slice(9)) await pressTexts(one, pair, tap);
  await one.waitForTimeout(SETTLING);
  await pressTexts(one, [pairs[0][0]], tap);
  await one.waitForTimeout(300);
  const board = await one.screenshot();
  await pressTexts(one, [pairs[1][1]], tap);
  await correction(one).waitFor();
  await one.waitForTimeout(600);
  const pause = await one.screenshot();

  await confuse(other, pairs[0], pairs[1], tap);
  await confuse(other, pairs[4], pairs[5], tap);
  for (const phone of phones) await answerAll(phone, WORDS, tap);
  await other.getByText("What you missed").evaluate((heading) => heading.scrollIntoView({ block: "center" }));
  await laptop.setViewportSize({ width: 1000, height: 640 });
  await laptop.waitForTimeout(SETTLING);
  await save("phones", [board, pause, await other.screenshot()]);
  await save("report", [await laptop.screenshot()]);
} finally {
  await browser.close();
  await server.stop();
}
