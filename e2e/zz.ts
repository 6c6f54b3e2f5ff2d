import { chromium } from "@playwright/test";
import { setTimeout as sleep } from "node:timers/promises";
import { tap } from "./driving/boards.ts";
import { chromiumOptions, DESKTOP, PHONE } from "./driving/chromium.ts";
import { answerAll, confuse, pairsOn, WORDS, listOf } from "./driving/decks.ts";
import { saveSideBySide } from "./driving/photos.ts";
import { button, becomeGuest } from "./driving/rooms.ts";
import { launchServer } from "./driving/server.ts";
import { enterAs } from "./hosting/headless-entrant.ts";
import { joinAs, newGuest, until, playMoves } from "./hosting/headless-race.ts";
const which = process.argv[2];
const server = await launchServer({
  ADMIN_SECRET: "correct horse battery",
  SITE_NAME: "Riverside School",
  SITE_NOTICE: "The server restarts on Friday at 17:00.",
});
const { site } = server;
const browser = await chromium.launch(chromiumOptions());
const page = async (o, name?) => {
  const p = await (await browser.newContext(o)).newPage();
  p.setDefaultTimeout(30000);
  p.on("pageerror", (e) => console.log("PAGEERROR", e.stack));
  p.on("console", (m) => m.type() == "error" && console.log("CONSOLE", m.text()));
  if (name) p.api = await becomeGuest(p, site, name);
  return p;
};
const shot = async (n, ...ps) =>
  saveSideBySide(`/tmp/s/${n}.webp`, await Promise.all(ps.map((p) => p.screenshot())), 664).then(async () => {
    const sharp = (await import("sharp")).default;
    await sharp(`/tmp/s/${n}.webp`).png().toFile(`/tmp/s/${n}.png`);
  });
const PROJ = { ...DESKTOP, viewport: { width: 1280, height: 720 } };
const NAMES =
  "Ann Bo Cy Di Ed Flo Gil Hal Ivy Jo Kit Lou Max Nia Oz Pia Quin Roy Sue Tom Uma Val Wes Xia 小明 Zoë Bartholomew-Alexander".split(
    " ",
  );
const crowd = (code, n, pace) =>
  Promise.all(
    Array.from({ length: n }, (_, i) =>
      enterAs(site, code, NAMES[i % 27], { avatar: 1 + ((i * 7) % 60), every: 1000, pace: () => pace(i) }),
    ),
  );
try {
  if (which == "a") {
    const owner = await page(PHONE, "Teacher"),
      wall = await page(PROJ),
      pupil = await page(PHONE, "Mia"),
      desk = await page(DESKTOP, "Leo");
    await owner.goto(site);
    await desk.goto(site);
    await sleep(1000);
    await shot("home", desk, owner);
    await desk.goto(site + "t");
    const deck = await owner.api.importDeck("Week 3", new Blob([listOf(WORDS)]));
    await owner.goto(site + "deck/" + deck.id);
    await sleep(500);
    await shot("deck", owner);
    await owner.getByText("Tournament or homework").click();
    await owner.getByLabel("Title").fill("Year 7 words");
    await owner.getByLabel("Number of rounds").selectOption("2");
    await sleep(500);
    await shot("new", desk, owner);
    await button(owner, "Open the tournament").click();
    await owner.waitForURL(/t\/\w{6}/);
    const code = owner.url().split("/").pop();
    await wall.goto(owner.url() + "/projector");
    await pupil.goto(owner.url());
    await desk.goto(site + "r/" + code);
    await crowd(code, 27, (i) => 1200 + i * 60);
    await sleep(1500);
    await shot("wait", wall, owner, pupil);
    await shot("wait2", desk);
    await button(owner, "Start round 1").click();
    await sleep(600);
    await shot("gather", wall, owner, pupil);
    const pairs = await pairsOn(pupil, WORDS);
    await confuse(pupil, pairs[0], pairs[1], tap);
    await sleep(6000);
    await shot("race", wall, owner, pupil);
    await button(owner, "Pause").click();
    await sleep(1500);
    await shot("pause", wall, owner, pupil);
    await button(owner, "Resume").click();
    await answerAll(pupil, WORDS, tap);
    await answerAll(desk, WORDS);
    await pupil.getByRole("heading", { name: "Results" }).waitFor();
    await sleep(2500);
    await shot("result", wall, owner, pupil);
    await sleep(3000);
    await owner.getByText("Host’s controls").click();
    await owner.getByText("Add a phone").scrollIntoViewIfNeeded();
    await shot("between", wall, owner, pupil);
    await button(owner, "Start round 2").click();
    await pupil.getByRole("grid").waitFor();
    await answerAll(pupil, WORDS, tap);
    await answerAll(desk, WORDS);
    await pupil.getByText("Final standings").waitFor({ timeout: 60000 });
    await sleep(3000);
    await owner.evaluate(() => scrollTo(0, 0));
    await shot("final", wall, owner, pupil);
    await shot("final2", desk);
    await owner.getByText("Full results").click();
    await sleep(800);
    await shot("r1", owner);
    await owner.setViewportSize(DESKTOP.viewport);
    await sleep(300);
    await shot("report", owner);
    await owner.goto(site + "me");
    await sleep(800);
    await owner.getByText("Events you").scrollIntoViewIfNeeded();
    await shot("me", owner);
  }
  if (which == "b") {
    const owner = await page(DESKTOP, "Teacher"),
      wall = await page(PROJ),
      pupil = await page(PHONE, "Mia");
    for (const [format, n, extra] of [
      ["knockout", 12, {}],
      ["knockout", 40, { rounds: 3 }],
      ["arena", 13, { settings: { rules: { teams: true }, game: "slide", board: { width: 3, height: 3 } } }],
      ["rounds", 150, {}],
      ["challenge", 5, {}],
    ]) {
      const code = await owner.api.openTournament({ format, settings: { board: { width: 6, height: 4 } }, ...extra });
      await owner.goto(site + "t/" + code);
      await wall.goto(site + "t/" + code + "/projector");
      await pupil.goto(site + "t/" + code);
      const all = await crowd(code, n, (i) => (format == "rounds" ? 700 : 350) + ((i * 37) % 23) * 45);
      await sleep(1200);
      if (n == 150) await shot("big-wait", wall, owner);
      await owner.api.control(code, { type: "start" });
      await sleep(format == "knockout" && n == 12 ? 30000 : format == "arena" ? 25000 : 13000);
      await shot(format + n, wall, pupil);
      await shot(format + n + "o", owner);
      if (format == "knockout" && n == 12) {
        await pupil
          .getByText("Bracket")
          .scrollIntoViewIfNeeded()
          .catch(() => {});
        await shot("ko-phone", pupil);
      }
      await owner.api.control(code, { type: "finish" });
      if (format == "arena") {
        await sleep(4500);
        await shot("arena-final", wall, pupil);
      }
      await Promise.all(all.map((e) => e.stop()));
    }
  }
  if (which == "c") {
    const host = await page(PHONE, "Teacher"),
      wall = await page(PROJ),
      guest = await page(PHONE, "Mia"),
      admin = await page(DESKTOP),
      ap = await page(PHONE);
    const code = await host.api.openRoom({ settings: { start: "host", listed: true } });
    await host.goto(site + "r/" + code);
    await host.getByLabel("Your name").waitFor();
    await guest.goto(site + "r/" + code);
    await wall.goto(site + "r/" + code + "/projector");
    const ps = NAMES.map((n) => joinAs(newGuest(site), code, n));
    await until(() => ps.every((p) => p.me));
    ps[0].send({ type: "chat", text: "You are all slow" });
    for (const p of ps) p.send({ type: "ready", ready: true });
    await button(guest, "Ready").click();
    await button(guest, "Report this message").click();
    await sleep(300);
    await button(host, "Options for Mia").click();
    await sleep(300);
    await shot("c-dialogs", host, guest);
    await button(guest, "Send the report").click();
    await button(host, "Close").click();
    await sleep(300);
    await shot("c-lobby", host, guest, wall);
    await button(host, "Start").click();
    await until(() => ps.every((p) => p.race));
    ps.forEach((p, i) => playMoves(p, { pace: 400 + i * 60, moves: 25 }).catch(() => {}));
    await sleep(8000);
    await shot("c-race", wall, host);
    await button(host, "Host’s controls").click();
    await sleep(400);
    await shot("c-panel", host);
    await button(host, "Pause").click();
    await sleep(500);
    await shot("c-pause", wall, host, guest);
    await button(host, "Stop").click();
    await button(host, "Yes, stop it").click();
    await host.getByText("Watch instead").click();
    await sleep(500);
    for (const p of ps) p.send({ type: "ready", ready: true });
    await button(guest, "Ready").click();
    await sleep(500);
    await button(host, "Start").click();
    await sleep(6000);
    await shot("c-watch", host);
    await host.setViewportSize(DESKTOP.viewport);
    await sleep(600);
    await shot("c-watch2", host);
    for (const p of [admin, ap]) await p.goto(site + "admin");
    await sleep(600);
    await shot("c-signin", ap);
    for (const p of [admin, ap]) {
      await p.getByLabel("Secret").fill("correct horse battery");
      await button(p, "Sign in").click();
    }
    await sleep(800);
    await shot("c-admin", admin, ap);
    await admin.getByText("Who is in it").click();
    await ap.getByText("Reports").click();
    await sleep(600);
    await shot("c-admin2", admin, ap);
  }
} catch (e) {
  console.log(e);
} finally {
  console.log(server.output.filter((l) => /"(error|warn)"/.test(l)).slice(0, 5));
  await browser.close();
  await server.stop();
  process.exit();
}
