import { once } from "node:events";
import { range } from "@tilerace/engine";
import { COMMAND_RATE } from "@tilerace/protocol";
import { nanoid } from "nanoid";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { TICKET_TIMEOUT } from "../queue/queue.ts";
import { DIALECTS } from "../testing/database.ts";
import { openSite, until } from "../testing/live-site.ts";
import { namedGuests } from "../testing/lobby.ts";
import { LOBBY_TICK, QUEUE_MESSAGES_PER_TICK } from "./lobby.ts";

/** Skips the clock on until it holds. */
const soon = (site, check) => until(() => (site.clock.advance(LOBBY_TICK), check()));

function dial(site, headers = {}) {
  const socket = new WebSocket(`${site.site}api/lobby`, { headers });
  onTestFinished(() => socket.on("error", () => {}).terminate());
  return socket;
}

const answerTo = (socket) =>
  once(socket, "open").then(
    () => "open",
    (error) => error.message.match(/\d+$/)[0],
  );

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a player is shown only while they have chosen to be, are connected, and are not racing", async () => {
    const site = await openSite({}, dialect);
    const [ann, bo, cy] = await namedGuests(site, "Ann", "Bo", "Cy");
    const choose = (api, isOpen) => api.call("PUT me/availability", { body: { isOpen } });
    async function expectShown(...names) {
      const listed = async () => (await cy.call("GET lobby")).open.map(({ player }) => player.name).toSorted();
      await soon(site, async () => String(await listed()) === String(names));
      const { isOnline = false } = await cy.call("GET players/:id", { id: ann.id });
      expect(isOnline).toBe(names.includes("Ann"));
    }

    const [first] = [await ann.connect(), await bo.connect(), await cy.connect()];
    await Promise.all([choose(bo, true), choose(cy, true)]);
    await expectShown("Bo");
    await choose(ann, true);
    await expectShown("Ann", "Bo");

    const second = await ann.connect({ isRacing: true });
    await expectShown("Bo");
    second.close();
    await expectShown("Ann", "Bo");
    await site.restart();
    await expectShown("Ann", "Bo");

    await ann.call("PUT players/:id/block", { id: cy.id });
    await expectShown("Bo");
    expect((await ann.call("GET lobby")).open).toMatchObject([{ player: { name: "Bo" } }]);
    await ann.call("DELETE players/:id/block", { id: cy.id });
    await choose(bo, false);
    expect((await cy.call("GET lobby")).open).toMatchObject([{ player: { name: "Ann" } }]);
    first.close();
    await expectShown();
    expect(site.errors).toEqual([]);
  });
});

test("the home page hears how many people are waiting, and no other page does", async () => {
  const site = await openSite();
  const [ann, bo, robo] = await namedGuests(site, "Ann", "Bo", "Robo");
  const [home, other] = [await ann.connect({ watchesQueue: true }), await ann.connect()];
  await robo.call("POST me/bot");
  await soon(site, async () => {
    await robo.call("POST quick/:game", { game: "link" });
    await bo.call("POST quick/:game", { game: "slide" });
    return home.sizes?.slide;
  });
  expect([home.sizes, other.sizes]).toEqual([{ link: 0, slide: 1 }, undefined]);
  site.clock.advance(TICKET_TIMEOUT);
  await soon(site, () => home.sizes.slide === 0);
});

test("a change of the queue reaches a crowd larger than one tick's share", async () => {
  const site = await openSite();
  const [ann, bo] = await namedGuests(site, "Ann", "Bo");
  const tabs = await Promise.all(range(QUEUE_MESSAGES_PER_TICK + 20).map(() => ann.connect({ watchesQueue: true })));
  await soon(site, async () => {
    await bo.call("POST quick/:game", { game: "link" });
    return tabs.every(({ sizes }) => sizes?.link === 1);
  });
});

test("the socket needs the site's own origin and its access code", async () => {
  const site = await openSite({ ACCESS_CODE: "blue heron" });
  const body = JSON.stringify({ code: "blue heron" });
  const entered = await fetch(`${site.site}api/access`, {
    method: "POST",
    body,
    headers: { "content-type": "application/json" },
  });
  const [cookie] = entered.headers.get("set-cookie").split(";");
  const attempts = [{}, { cookie: `${cookie}x` }, { cookie, origin: "http://other.example" }, { cookie }];
  const answers = await Promise.all(attempts.map((headers) => answerTo(dial(site, headers))));
  expect(answers).toEqual(["403", "403", "403", "open"]);
});

test("idle pages have a limit of their own, and keep no racer out", async () => {
  const site = await openSite({ CONNECTIONS_PER_ADDRESS: "2" });
  const answers = [];
  for (const _ of range(3)) answers.push(await answerTo(dial(site)));
  expect(answers).toEqual(["open", "open", "503"]);
  const api = site.guest();
  expect((await site.enter(api, await api.openRoom(), "Ann")).status).toBe("online");
});

test.each([
  ["is not JSON", ["{"], 1008, "malformed"],
  ["has no token", ['{"token":"short"}'], 1008, "malformed"],
  ["is too long", ["x".repeat(300)], 1009, ""],
  ["comes too often", range(2 * COMMAND_RATE.burst).fill(JSON.stringify({ token: nanoid() })), 1008, "too-fast"],
])("a message that %s closes its socket", async (_fault, messages, code, reason) => {
  const site = await openSite();
  const socket = dial(site);
  await once(socket, "open");
  for (const message of messages) socket.send(message);
  expect((await once(socket, "close")).map(String)).toEqual([String(code), reason]);
  expect(site.errors).toEqual([]);
});
