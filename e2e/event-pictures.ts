// Runs a lesson and takes a report, and saves the pictures for the guides to events and to moderation.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { range } from "@tilerace/engine";
import { tap } from "./driving/boards.ts";
import { chromiumOptions, DESKTOP, PHONE } from "./driving/chromium.ts";
import { answerAll, listOf, WORDS } from "./driving/decks.ts";
import { ADMIN_SECRET } from "./driving/fixtures.ts";
import { saveSideBySide } from "./driving/photos.ts";
import { becomeGuest, button } from "./driving/rooms.ts";
import { launchServer, ROOT } from "./driving/server.ts";
import { enterAs } from "./hosting/headless-entrant.ts";
import { seatRacers, until } from "./hosting/headless-race.ts";

const MID_RACE = 7000;

const save = (name, shots, height = 720) =>
  saveSideBySide(join(ROOT, `docs/pictures/event-${name}.webp`), shots, height);

const server = await launchServer({ ADMIN_SECRET });
const { site } = server;
const browser = await chromium.launch(chromiumOptions());
try {
  const wall = await browser.newPage({ ...DESKTOP, viewport: { width: 1280, height: 720 } });
  const [teacher, pupil] = [await browser.newPage(PHONE), await browser.newPage(PHONE)];
  const api = await becomeGuest(teacher, site, "Teacher");
  const deck = await api.call("POST decks", { name: "Week 3", body: new Blob([listOf(WORDS)]) });
  const settings = { board: { deck: deck.id }, everyoneFinishes: true, names: "generated" };
  const { code } = await api.call("POST tournaments", { body: { format: "rounds", title: "Week 3", settings } });
  for (const page of [teacher, pupil]) await page.goto(`${site}t/${code}`);
  await button(pupil, "Join").tap();
  await wall.goto(`${site}t/${code}/projector`);
  const pupils = await Promise.all(
    range(26).map((index) =>
      enterAs(site, code, "Pupil", { avatar: 1 + index * 2, pace: () => 700 + ((index * 11) % 26) * 70 }),
    ),
  );

  await button(teacher, "Start round 1").tap();
  await pupil.getByRole("grid").waitFor();
  await wall.waitForTimeout(MID_RACE);
  await save("projector", [await wall.screenshot()]);
  const controls = await teacher.screenshot();
  await button(teacher, "Pause").tap();
  await pupil.getByRole("heading", { name: "Paused" }).waitFor();
  const paused = await pupil.screenshot();
  await button(teacher, "Resume").tap();
  await answerAll(pupil, WORDS, tap);
  await pupil.getByText("The host starts the next round.").waitFor({ timeout: 60_000 });
  await save("phones", [controls, paused, await pupil.screenshot()]);
  await Promise.all(pupils.map((each) => each.stop()));

  const { code: room, racers } = await seatRacers(site, { names: ["Troll", "Guest"] });
  racers[0].send({ type: "chat", text: "You are all hopeless" });
  await until(() => racers[1].chat.length > 0);
  await racers[1].api.call("POST reports", { body: { kind: "chat", code: room, line: racers[1].chat[0].id } });
  await wall.setViewportSize({ width: 1020, height: 340 });
  await wall.goto(`${site}admin`);
  await wall.getByLabel("Secret").fill(ADMIN_SECRET);
  await button(wall, "Sign in").click();
  await button(wall, "Reports (1)").click();
  await wall.getByText("hopeless").waitFor();
  await save("admin", [await wall.screenshot()], 340);
  for (const racer of racers) racer.leave();
} finally {
  await browser.close();
  await server.stop();
}
