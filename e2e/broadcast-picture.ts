import { chromium } from "@playwright/test";
import sharp from "sharp";
import { chromiumOptions } from "./driving/chromium.ts";
import { launchServer, ROOT } from "./driving/server.ts";
import { beginRace, finishRace, playMoves, seatRacers } from "./hosting/headless-race.ts";

// Takes the streaming guide's picture: the second game of a final, with one racer stuck.

const server = await launchServer();
const browser = await chromium.launch(chromiumOptions());
try {
  const { code, racers } = await seatRacers(server.site, {
    settings: { series: 2, title: "The final", showsPairs: true },
  });
  const [ann, bo] = racers;
  for (const [index, racer] of racers.entries()) racer.send({ type: "avatar", avatar: 3 + 4 * index });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${server.site}r/${code}/broadcast`);
  await beginRace(racers);
  await playMoves(bo);
  await finishRace(racers);

  await beginRace(racers);
  await Promise.all([playMoves(ann, { moves: 17, pace: 1400 }), playMoves(bo, { moves: 14, pace: 1100 })]);
  await page.getByText("Ann leads by 3 pairs").waitFor();
  await page.waitForTimeout(1500);
  await sharp(await page.screenshot())
    .webp()
    .toFile(`${ROOT}/docs/pictures/broadcast.webp`);
  for (const racer of racers) racer.leave();
} finally {
  await browser.close();
  await server.stop();
}
