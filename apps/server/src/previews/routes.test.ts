import { racerColour } from "@tilerace/protocol";
import sharp from "sharp";
import { expect, test } from "vitest";
import { MATCH_MAX_AGE } from "../matches/cache.ts";
import { openSite, until } from "../testing/live-site.ts";
import { SMALL } from "../testing/live-tournament.ts";
import { makeMove } from "../testing/table.ts";
import { MAX_QUEUED, previewPictures } from "./pictures.ts";

const tag = (html, name) => new RegExp(`<meta property="og:${name}" content="([^"]*)">`).exec(html)?.[1];

async function pictureOf(site, path) {
  const response = await fetch(tag(await site.page(path), "image"), { redirect: "error" });
  expect(response.headers.get("content-type")).toBe("image/png");
  return Buffer.from(await response.arrayBuffer());
}

async function coloursIn(png) {
  const { data, info } = await sharp(png).raw().toBuffer({ resolveWithObject: true });
  expect(info).toMatchObject({ width: 1200, height: 630, channels: 3 });
  return new Set(data.toString("hex").match(/.{6}/g));
}

async function startDuel(site, settings) {
  const [ann, bo] = [site.guest(), site.guest()];
  const code = await ann.openRoom({ settings: { ...SMALL, ...settings } });
  const players = [await site.enter(ann, code, "Ann"), await site.enter(bo, code, "Bo")];
  const waiting = await pictureOf(site, `r/${code}/watch`);
  for (const player of players) player.send({ type: "ready", ready: true });
  await site.start(players);
  return { code, players, waiting };
}

test("a race has no picture of its boards or its score until its delay is over", { timeout: 60_000 }, async () => {
  const site = await openSite({ BASE_PATH: "/game" });
  const { code, players, waiting } = await startDuel(site, { delay: 30, series: 2, title: `"Cup"` });
  makeMove(players[0]);
  await until(() => players[1].race.confirmed.racers[0].steps > 0);
  expect((await pictureOf(site, `r/${code}/broadcast`)).equals(waiting)).toBe(true);

  const { card, saved } = await site.finish(players);
  const paths = [`replay/${card.id}`, `match/${saved.match}`];
  for (const path of paths) {
    expect(tag(await site.page(path), "image")).toBe(`${site.site}assets/card.png`);
    expect((await fetch(`${site.site}previews/${path}.png`)).status).toBe(404);
  }

  site.date.now += 30_000;
  site.clock.advance(2 * MATCH_MAX_AGE);
  for (const path of paths) {
    const colours = await coloursIn(await pictureOf(site, path));
    const wears = (colour) => colours.has(racerColour(colour).slice(1));
    expect([wears(card.entrants[1].colour), wears(5)]).toEqual([true, false]);
  }
  const match = await site.page(paths[1]);
  expect([tag(match, "title"), tag(match, "description")]).toEqual([
    "&quot;Cup&quot;: Ann vs Bo",
    "Score: Ann 1, Bo 0, on Tilerace.",
  ]);

  for (const { api } of players) await api.call("DELETE me");
  expect((await fetch(`${site.site}previews/${paths[0]}.png`)).status).toBe(404);
  expect(site.errors).toEqual([]);
});

test("a private site has no pictures, even for a visitor with its code", async () => {
  const site = await openSite({ ACCESS_CODE: "blue heron" });
  const post = (path, body, headers) =>
    fetch(`${site.site}api/${path}`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(body),
    });
  const cookie = (await post("access", { code: "blue heron" })).headers.get("set-cookie").split(";")[0];
  const { code } = await (await post("rooms", {}, { cookie, authorization: `Bearer ${"x".repeat(21)}` })).json();
  expect(code).toBeDefined();
  expect((await fetch(`${site.site}previews/r/${code}.png`, { headers: { cookie } })).status).toBe(404);
});

test("a tournament's link for viewers says so", async () => {
  expect(tag(await (await openSite()).page("t/BBBBBB/watch"), "title")).toBe("Watch a tournament");
});

test(
  "only so many pictures wait to be drawn, and requests for the same one share it",
  { timeout: 60_000 },
  async () => {
    const draw = previewPictures({});
    const counts = [...Array.from({ length: MAX_QUEUED + 1 }).keys(), 0];
    const size = { width: 4, height: 4 };
    const pictures = await Promise.all(counts.map((racers) => draw({ type: "room", game: "link", size, racers })));
    expect(pictures.map(Boolean)).toEqual([...Array(MAX_QUEUED).fill(true), false, true]);
    expect(pictures.at(-1)).toBe(pictures[0]);
  },
);
