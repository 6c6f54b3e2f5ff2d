import { createServer } from "node:http";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { boardOf, expectPainted, tilesOn } from "../driving/boards.ts";
import { direct, PHONE } from "../driving/chromium.ts";
import { test } from "../driving/restartable.ts";
import { button, joinRoom, openRoom, results, seatHeadless } from "../driving/rooms.ts";
import { enterAs } from "../hosting/headless-entrant.ts";
import {
  beginRace,
  finishRace,
  newGuest,
  playMoves,
  playRace,
  seatRacers,
  SMALL,
  until,
} from "../hosting/headless-race.ts";
import { IS_SHORT } from "../driving/short-form.ts";

const part = (page, name) => page.locator(`[data-part=${name}]`).first();
const scoreOn = (page) => part(page, "scoreline").locator("[data-part=score]");

/** A club's own site, on another origin, with this page in a frame. */
async function openClubSite(page, src) {
  const frame = `<iframe src="${src}" width="800" height="450"></iframe>`;
  const server = createServer((_request, response) => response.setHeader("Content-Type", "text/html").end(frame));
  await once(server.listen(0, "127.0.0.1"), "listening");
  await page.goto(`http://localhost:${server.address().port}/`);
  server.close();
  return page.frameLocator("iframe");
}

test("a best of three reaches a phone, a stream and an embed, through a rewind and a kill", async ({
  restartable: server,
  visitor,
}) => {
  test.slow();
  const { site } = server;
  const settings = { ...SMALL, series: 2, title: "Winter <final>", showsPairs: true };
  const { code, racers } = await seatRacers(site, { settings });
  const [ann, bo] = racers;
  await ann.request({ type: "configure", settings: { seats: "closed" } });
  const [phone, stream, club] = [await visitor(PHONE), await visitor(), await visitor()];
  const tokens = new Set();
  club.on("request", (request) => request.method() !== "GET" && tokens.add(request.headers().authorization));
  await Promise.all([phone.goto(`${site}r/${code}/watch`), stream.goto(`${site}r/${code}/broadcast?transparent`)]);
  const embed = await openClubSite(club, `${site}embed/r/${code}`);
  const screens = [phone, stream, embed];
  const expectOnAll = (check) => Promise.all(screens.map(check));
  await expectOnAll((screen) => expect(screen.getByRole("heading", { level: 1 })).toHaveText("Winter <final>"));
  await expect(stream.locator("body")).toHaveCSS("background-image", "none");
  await expect(stream.locator("button, a, input")).toHaveCount(0);

  await beginRace(racers);
  await playMoves(ann);
  await finishRace(racers);
  await expectOnAll((screen) => expect(scoreOn(screen)).toHaveText(["1", "0"]));

  await beginRace(racers);
  await playMoves(bo, { moves: 3, pace: 400 });
  await expectOnAll((screen) => expect(part(screen, "headline")).toHaveText("Bo leads by 3 pairs"));
  await expect(part(stream, "caption")).toContainText("Match point for Ann");
  await expectPainted(phone, boardOf(phone, "Bo"));
  for (const name of ["Ann", "Bo"]) await expect(boardOf(phone, name)).toBeInViewport({ ratio: 1 });
  await expect(stream.getByRole("img", { name: "3 watching" })).toBeVisible();
  await until(() => ann.room.spectators === 3);

  await button(phone, "Pause").tap();
  await phone.getByRole("slider").fill("0");
  await expect(part(phone, "headline")).toHaveText("All level");
  expect(await tilesOn(boardOf(phone, "Bo"))).toBe(16);

  await server.kill();
  await expect(stream.getByText("Reconnecting")).toBeVisible();
  await server.restart();
  await playMoves(bo, { moves: 1 });
  for (const screen of [stream, embed]) await expect(part(screen, "headline")).toHaveText("Bo leads by 4 pairs");
  await expect(part(stream, "stuck")).toContainText(/Stuck 0:\d\d/);
  await expect(part(phone, "headline")).toHaveText("All level");
  await button(phone, "Back to live").tap();
  await expect(part(phone, "headline")).toHaveText("Bo leads by 4 pairs");

  await button(phone, "Links").tap();
  const moment = await phone.getByRole("textbox", { name: "Link to this moment" }).inputValue();
  await button(phone, "Close").tap();
  await playMoves(bo);
  await finishRace(racers);

  await beginRace(racers);
  await expectOnAll((screen) => expect(part(screen, "caption")).toContainText("Decider"));
  await playMoves(ann);
  await finishRace(racers);
  await expectOnAll(async (screen) => {
    await expect(part(screen, "verdict")).toContainText(/Champion.*Ann wins!/);
    await expect(scoreOn(screen)).toHaveText(["2", "1"]);
    await expect(screen.getByRole("region", { name: "The deciding moment" }).getByRole("grid")).toHaveCount(2);
  });
  expect([...tokens]).toEqual([undefined]);

  await phone.getByRole("link", { name: "Match page" }).tap();
  await expect(phone.getByRole("link", { name: /Replay/ })).toHaveCount(3);
  await phone.goto(site + moment.slice(moment.indexOf(`r/${code}`)));
  await expect(phone).toHaveURL(/replay\/\w+\?t=/);
  await expect(part(phone, "headline")).toHaveText("Bo leads by 4 pairs");
  await expect(button(phone, "Play")).toBeVisible();
  for (const racer of racers) racer.leave();
});

test("a host closes the seats, benches a racer, steers the picture and mutes a viewer", async ({ site, visitor }) => {
  const [host, late, fan] = [await visitor(), await visitor(PHONE), await visitor()];
  const invitation = await openRoom(host, site, "Host", { ...SMALL, start: "host" });
  const racers = [];
  for (const name of ["Ann", "Bo", "Cy", "Di"]) racers.push(await seatHeadless(invitation, name));
  await button(host, "Watch instead of racing").click();
  await button(host, "Broadcast").click();
  await expect(host.getByRole("textbox", { name: "Link for the audience" })).toHaveValue(`${invitation}/watch`);
  await host.getByRole("switch", { name: "Close the seats" }).check();
  await button(host, "Close").click();
  await button(host, "Options for Di").click();
  await button(host, "Move to the audience").click();
  await until(() => racers[3].me.keptOut);

  await joinRoom(late, invitation, "Late");
  await expect(late.getByText("The seats are closed")).toBeVisible();
  await expect(button(late, "Take a seat")).toHaveCount(0);
  await late.getByRole("link", { name: "Watch the broadcast" }).tap();
  for (const racer of racers.slice(0, 3)) await racer.request({ type: "ready", ready: true });
  await button(host, "Start").click();

  await fan.goto(`${invitation}/commentary`);
  await expect(fan.getByText("This page is for the host and co-hosts")).toBeVisible();
  await fan.getByRole("link", { name: "Watch" }).click();
  await host.goto(`${invitation}/commentary`);
  const standings = (page) => page.getByRole("list", { name: "Standings" });
  await standings(host).getByRole("button", { name: "Cy" }).click();
  for (const page of [late, fan]) {
    await expect(boardOf(page, "Cy")).toBeVisible();
    await expect(page.getByRole("grid")).toHaveCount(1);
  }
  await standings(fan).getByRole("button", { name: "Bo" }).click();
  await expect(boardOf(fan, "Bo")).toBeVisible();
  await expect(boardOf(late, "Bo")).toHaveCount(0);

  await fan.getByLabel("Message").fill("<i>boo</i>");
  await fan.keyboard.press("Enter");
  await expect(host.getByRole("log")).toContainText("<i>boo</i>");
  await host.getByRole("log").getByRole("button", { name: /^Mute/ }).click();
  await expect(fan.getByRole("log")).not.toContainText("boo");
  for (const racer of racers) racer.leave();
});

test("a stream waits out a lock, and says when the host stops a race", async ({ site, visitor }) => {
  test.skip(IS_SHORT, "The short form streams a series");
  const { code, racers } = await seatRacers(direct(site), { settings: SMALL });
  const lock = (locked) => racers[0].request({ type: "configure", settings: { locked } });
  await lock(true);
  const stream = await visitor();
  await stream.goto(`${site}r/${code}/broadcast`);
  await expect(stream.getByRole("status").filter({ hasText: "locked" })).toBeVisible();
  await lock(false);
  await beginRace(racers);
  await expect(boardOf(stream, "Ann")).toBeVisible();
  await racers[0].request({ type: "stop" });
  await expect(stream.getByText("The race has been stopped")).toBeVisible();
  for (const racer of racers) racer.leave();
});

test("a knockout's stream goes on to the final, and has the bracket in a pause", async ({ site, visitor }) => {
  test.skip(IS_SHORT, "The short form streams a series");
  const owner = newGuest(direct(site));
  const { code } = await owner.call("POST tournaments", { body: { format: "knockout", settings: SMALL } });
  const control = (type) => owner.call("POST tournaments/:code/control", { code, body: { type } });
  let isFinalHeld = true;
  const isHeld = ({ player }) => isFinalHeld && player.race.card.entrants.some(({ name }) => name === "Ann");
  const entrants = [];
  for (const [name, pace] of Object.entries({ Ann: 50, Bo: 150, Cy: 300 }))
    entrants.push(await enterAs(direct(site), code, name, { pace: (entrant) => (isHeld(entrant) ? Infinity : pace) }));
  try {
    const stream = await visitor();
    await stream.goto(`${site}t/${code}/broadcast`);
    await control("start");
    await expect(boardOf(stream, "Ann")).toBeVisible({ timeout: 30_000 });
    await control("pause");
    await expect(stream.getByRole("group", { name: "Bracket" })).toContainText(/Final(AnnBo|BoAnn)/);
    await control("resume");
    isFinalHeld = false;
    await expect(part(stream, "verdict")).toContainText("ChampionAnn wins", { timeout: 30_000 });
  } finally {
    await Promise.all(entrants.map((entrant) => entrant.stop()));
  }
});

test("a replay opens paused at a linked moment, also in another site's frame", async ({ site, visitor }) => {
  const replay = await playRace(direct(site), { pace: 150 });
  const third = replay.events.filter(({ seat }) => seat === 0)[2];
  const query = `?t=${third.at / 1000}`;
  const page = await visitor();
  await page.goto(`${site}replay/${replay.id}${query}`);
  expect(await tilesOn(boardOf(page, "Ann"))).toBe(10);
  await button(page, "Results & ghosts").click();
  await part(page, "highlights").getByRole("button").first().click();
  await expect(part(page, "headline")).toContainText(/wins|tie/);

  const embed = await openClubSite(page, `${direct(site)}embed/replay/${replay.id}${query}`);
  expect(await tilesOn(boardOf(embed, "Ann"))).toBe(10);
  await button(embed, "Play").click();
  await expect(part(embed, "headline")).toContainText(/wins|tie/);
});

test("on a quiet site, Watch shows a labelled exhibition that opens no room", async ({
  restartable: server,
  visitor,
}) => {
  const page = await visitor(PHONE);
  const writes = [];
  page.on("request", (request) => request.method() === "POST" && writes.push(request.url()));
  await page.goto(`${server.site}watch`);
  await expect(page.getByText("Exhibition", { exact: true })).toBeVisible();
  await expect(page.getByRole("grid")).toHaveCount(2);
  await expect(part(page, "headline")).toContainText("leads by");
  await expect(results(page)).toHaveCount(0);
  expect(writes).toEqual([]);
});
