import { readFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "@tilerace/engine";
import { IDLE_ROOM_TIMEOUT, MAX_ROOMS_PER_PLAYER, MAX_SOCKETS_PER_PLAYER } from "@tilerace/protocol";
import { nanoid } from "nanoid";
import { describe, expect, test } from "vitest";
import { tagOf } from "../limits/address.ts";
import { SocketLimiter } from "../limits/socket-limiter.ts";
import { addressLimit } from "../limits/share.ts";
import { readSettings } from "../settings.ts";
import { DIALECTS } from "../testing/database.ts";
import { openHost } from "../testing/host.ts";
import { openSite, until } from "../testing/live-site.ts";
import { manualClock } from "../testing/manual-clock.ts";

const SMALL = { board: { width: 4, height: 4 } };
const MINUTE = 60_000;

const outcomeOf = (request) =>
  request.then(
    () => "ok",
    (error) => error.reason,
  );
const reserve = (api, code, watch = false) =>
  outcomeOf(api.request("POST", `rooms/${code}/join`, { name: "A", watch }));

const granted = async (asks) => (await Promise.all(asks)).filter((outcome) => outcome === "ok").length;

async function openFrom(site, address) {
  const headers = { authorization: `Bearer ${nanoid()}`, "x-forwarded-for": address };
  const reply = await (await fetch(`${site.site}api/rooms`, { method: "POST", headers })).json();
  return reply.reason ?? "ok";
}

/** The short form still passes an address's share of both sockets and rooms. */
const [CLASSES, ON_THE_DAILY] = process.env.TILERACE_SHORT === "1" ? [5, 160] : [25, 250];

test(`with default settings, ${CLASSES} rooms of 30 and ${ON_THE_DAILY} on the daily board get in from one address`, async () => {
  const site = await openSite();
  const codes = await Promise.all(range(CLASSES).map(() => site.guest().openRoom()));
  const arrive = async (findRoom) => {
    const api = site.guest();
    await Promise.all([api.call("GET site"), api.call("PUT me", { body: { name: "Pupil" } })]);
    return site.join(api, await findRoom(api), "Pupil");
  };

  // They come a class at a time, so that a slow machine does not make the last of them time out.
  const pupils = [];
  const ways = [
    ...range(CLASSES * 30).map((pupil) => () => codes[pupil % CLASSES]),
    ...range(ON_THE_DAILY).map(
      () => (api) => api.call("POST daily/:game", { game: "link" }).then((reply) => reply.code),
    ),
  ];
  while (ways.length > 0) {
    const wave = await Promise.all(ways.splice(0, 30).map(arrive));
    await until(() => wave.every((pupil) => pupil.me || !["connecting", "online", "offline"].includes(pupil.status)));
    pupils.push(...wave);
  }
  expect(pupils.filter((pupil) => pupil.me?.role === "racer")).toHaveLength(CLASSES * 30 + ON_THE_DAILY);
  await until(() => pupils.every((pupil) => pupil.status === "online"));
  expect(site.errors).toEqual([]);
}, 120_000);

describe("with no limit set for addresses", () => {
  test("a player has a share of rooms and of sockets, and costs their neighbours nothing", async () => {
    const site = await openSite();
    const [ann, bo] = [site.guest(), site.guest()];
    const code = await bo.openRoom();
    expect(await granted(range(MAX_ROOMS_PER_PLAYER + 5).map(() => outcomeOf(ann.openRoom())))).toBe(
      MAX_ROOMS_PER_PLAYER,
    );
    expect(await granted(range(MAX_SOCKETS_PER_PLAYER + 5).map(() => reserve(ann, code, true)))).toBe(
      MAX_SOCKETS_PER_PLAYER,
    );
    expect([await outcomeOf(bo.openRoom()), await reserve(bo, code)]).toEqual(["ok", "ok"]);
  });

  test.each([
    ["MAX_ROOMS", 250, "too-many-rooms", (api) => outcomeOf(api.openRoom())],
    ["MAX_CONNECTIONS", 500, "too-many-connections", (api, code) => reserve(api, code, true)],
  ])("an address leaves the last fifth of %s to others", async (setting, max, reason, take) => {
    const site = await openSite({ [setting]: String(max), TRUST_PROXY: "1" });
    const code = await site.guest().openRoom();
    let taken = 0;
    for (const _ of range((max * 0.8 - 10) / 10)) taken += await granted(range(10).map(() => take(site.guest(), code)));
    while ((await take(site.guest(), code)) === "ok") taken++;
    expect(taken + Number(setting === "MAX_ROOMS")).toBe(max * 0.8);
    expect([await take(site.guest(), code), await openFrom(site, "192.0.2.1")]).toEqual([reason, "ok"]);
  });
});

describe("one address with made-up players", () => {
  const [GREEDY, OTHER] = ["192.0.2.1", "192.0.2.2"];
  const HOMEWORK = { format: "challenge", minutes: 600, rounds: 1, settings: SMALL };

  async function send(host, address, method, route, body?, token = nanoid()) {
    const headers = {
      authorization: `Bearer ${token}`,
      "x-forwarded-for": address,
      "content-type": "application/json",
    };
    const request = body ? { method, headers, body: JSON.stringify(body) } : { method, headers };
    return (await fetch(`${host.site}api/${route}`, request)).json();
  }

  /** Gives how many were granted, and the refusal. */
  async function takeAll(take) {
    for (let taken = 0; taken < 5000; taken++) {
      const { reason } = await take();
      if (reason) return [taken, reason];
    }
    return ["no refusal"];
  }

  async function openProxied(dialect, environment = {}) {
    const host = await openHost(dialect, { TRUST_PROXY: "1", ...environment });
    await host.start();
    return host;
  }

  test("by default leaves a school its rooms and sockets, and a third address some", () => {
    const { rooms, connections } = readSettings({}).limits;
    for (const share of [
      { max: rooms, perPlayer: MAX_ROOMS_PER_PLAYER },
      { max: connections, perPlayer: MAX_SOCKETS_PER_PLAYER },
    ]) {
      const greedy = addressLimit(share, 0);
      const school = addressLimit(share, greedy);
      // A thousand pupils, and the homework of their forty classes.
      expect(school).toBeGreaterThanOrEqual(1040);
      expect(greedy + school + share.perPlayer).toBeLessThanOrEqual(share.max);
    }
  });

  test("gets 250 tournaments, and no more after a restart", async () => {
    const host = await openProxied("SQLite");
    const open = (address) => () => send(host, address, "POST", "tournaments", HOMEWORK);
    expect(await takeAll(open(GREEDY))).toEqual([250, "too-many-rooms"]);
    await host.restart();
    expect(await takeAll(open(GREEDY))).toEqual([0, "too-many-rooms"]);
    expect([await open(OTHER)(), await send(host, GREEDY, "POST", "rooms", {})]).toEqual(
      Array(2).fill({ code: expect.any(String) }),
    );
  }, 120_000);

  test.each(DIALECTS)(
    "on %s cannot fill the rooms with heats, before a restart or after",
    async (dialect) => {
      const host = await openProxied(dialect, { MAX_ROOMS: "200" });
      const teacher = nanoid();
      const { code } = await send(host, GREEDY, "POST", "tournaments", HOMEWORK, teacher);
      await send(host, GREEDY, "POST", `tournaments/${code}/start`, {}, teacher);
      const pupils = range(170).map(() => nanoid());
      await Promise.all(
        pupils.map((token, at) => send(host, GREEDY, "POST", `tournaments/${code}/join`, { name: `P${at}` }, token)),
      );

      async function expectShare() {
        // A pupil who asks is given a room. The second round of asks finds any that the first would have opened.
        for (const _ of range(2)) {
          await until(async () => {
            host.clock.advance(1000);
            const views = await Promise.all(
              pupils.map((token) => send(host, GREEDY, "GET", `tournaments/${code}?top=0`, undefined, token)),
            );
            return views.filter((view) => view.room).length >= 159;
          });
        }
        expect(await send(host, GREEDY, "POST", "rooms", {})).toEqual({ reason: "too-many-rooms" });
        // The command lists what the journal has written.
        await host.skipUntil(async () => (await host.run("status")).out.includes("Rooms and tournaments: 160"));
      }
      await expectShare();
      await host.restart();
      await expectShare();
      expect(await send(host, OTHER, "POST", "tournaments", HOMEWORK)).toHaveProperty("code");
    },
    120_000,
  );

  test("cannot fill the sockets by returning to its own seats", () => {
    const clock = manualClock();
    const connections = new SocketLimiter(readSettings({}).limits, clock);
    while (!connections.refusalFor(GREEDY, "returning", nanoid())) connections.open(GREEDY, nanoid());
    let school = 0;
    for (; !connections.refusalFor(OTHER, "newcomer", nanoid()); school++) connections.open(OTHER, nanoid());
    expect(school).toBeGreaterThanOrEqual(1000);
  });

  test.each(DIALECTS)(
    "fills half the space for decks on %s, for good, and its address is not stored",
    async (dialect) => {
      const host = await openProxied(dialect, { SERVER_DECKS_MB: "0.02" });
      const pairs = range(100).map((at) => ({ a: { text: `question ${at}` }, b: { text: `${at}` } }));
      const save = (address) => () => send(host, address, "POST", "decks/pairs", { name: "Junk", pairs });
      expect(await takeAll(save(GREEDY))).toEqual([2, "server-deck-quota"]);
      await send(host, GREEDY, "POST", "tournaments", HOMEWORK);
      await host.restart();
      expect([await takeAll(save(GREEDY)), await save(OTHER)()]).toMatchObject([
        [0, "server-deck-quota"],
        { name: "Junk" },
      ]);

      const file = join(host.scratch, "all.sqlite");
      await host.run("backup", file);
      expect(readFileSync(file, "latin1")).toContain(tagOf(GREEDY));
      expect(readFileSync(file, "latin1")).not.toContain(GREEDY);
    },
    60_000,
  );
});

describe("connections", () => {
  test.each([
    ["MAX_CONNECTIONS", "server-full"],
    ["CONNECTIONS_PER_ADDRESS", "too-many-connections"],
  ])("past %s, newcomers are turned away and a racer gets back to the race", async (setting, reason) => {
    const site = await openSite({ [setting]: "2" });
    const [ann, bo] = [site.guest(), site.guest()];
    const code = await ann.openRoom({ settings: SMALL });
    const racers = [await site.enter(ann, code, "Ann"), await site.enter(bo, code, "Bo")];
    for (const racer of racers) racer.send({ type: "ready", ready: true });
    await site.start(racers);

    expect(await reserve(site.guest(), code)).toBe(reason);
    expect(await reserve(ann, code, true)).toBe(reason);
    expect(await outcomeOf(site.guest().openRoom())).toBe(reason);
    expect(await outcomeOf(site.guest().call("POST quick/:game", { game: "link" }))).toBe(reason);

    racers[1].disconnect();
    await until(async () => (await outcomeOf(site.guest().openRoom())) === "ok");
    await site.enter(site.guest(), code, "Eve", true);
    const back = await site.enter(bo, code, "Bo");
    await until(() => back.race);
    expect((await site.finish([back, racers[0]])).seat).toBe(racers[1].race.seat);
    expect(site.errors).toEqual([]);
  });

  test("a rush of reservations cannot pass the limit, and a member's cannot pass twice the limit", async () => {
    const site = await openSite({ MAX_CONNECTIONS: "5" });
    const ann = site.guest();
    const code = await ann.openRoom();
    await site.enter(ann, code, "Ann");

    expect(await granted(range(20).map(() => reserve(site.guest(), code)))).toBe(4);
    expect(await granted(range(20).map(() => reserve(ann, code)))).toBe(5);
  });
});

describe("rooms", () => {
  test.each([
    ["MAX_ROOMS", "server-full"],
    ["ROOMS_PER_ADDRESS", "too-many-rooms"],
  ])("past %s, no room of any kind opens until one has closed", async (setting, reason) => {
    const site = await openSite({ [setting]: "3" });
    const ann = site.guest();
    const code = await ann.openRoom({ settings: SMALL });
    const racers = [await site.enter(ann, code, "Ann"), await site.enter(site.guest(), code, "Bo")];
    const rush = await Promise.all(range(10).map(() => outcomeOf(site.guest().openRoom())));
    expect(rush.filter((outcome) => outcome !== reason)).toEqual(["ok", "ok"]);

    for (const racer of racers) racer.send({ type: "ready", ready: true });
    await site.start(racers);
    const { card, seat } = await site.finish(racers);
    for (const ask of [
      ann.call("POST daily/:game", { game: "link" }).then((reply) => reply.code),
      ann.call("POST quick/:game", { game: "link" }),
      ann.call("POST replays/:id/ghost", { id: card.id, body: { seat } }).then((reply) => reply.code),
    ].map(outcomeOf)) {
      expect(await ask).toBe(reason);
    }

    site.clock.advance(10 * MINUTE);
    await until(async () => (await outcomeOf(ann.openRoom())) === "ok");
  });

  test("behind a proxy, each address has its own share, and IPv6 counts by its prefix", async () => {
    const site = await openSite({ ROOMS_PER_ADDRESS: "1", TRUST_PROXY: "1" });
    for (const [address, outcome] of [
      ["192.0.2.1", "ok"],
      ["192.0.2.2", "ok"],
      ["192.0.2.9, 192.0.2.1", "too-many-rooms"],
      ["::ffff:192.0.2.1", "too-many-rooms"],
      ["192.0.2.1:5000", "too-many-rooms"],
      ["2001:db8:0:1::1", "ok"],
      ["2001:db8:0:1:ffff::2", "too-many-rooms"],
      ["[2001:db8:0:1::3]:5000", "too-many-rooms"],
      ["2001:db8:0:2::1", "ok"],
    ]) {
      expect(await openFrom(site, address), address).toBe(outcome);
    }
  });

  test("with no proxy, a forwarded address is ignored", async () => {
    const site = await openSite({ ROOMS_PER_ADDRESS: "1" });
    expect([await openFrom(site, "192.0.2.1"), await openFrom(site, "192.0.2.2")]).toEqual(["ok", "too-many-rooms"]);
  });

  test("a room whose people stay but do nothing is closed, and they are told why", async () => {
    const site = await openSite({ MAX_ROOMS: "1" });
    const ann = site.guest();
    const player = await site.enter(ann, await ann.openRoom(), "Ann");

    for (const text of ["still here", "and still"]) {
      site.clock.advance(IDLE_ROOM_TIMEOUT - MINUTE);
      player.send({ type: "chat", text });
      await until(() => player.chat.at(-1)?.text === text);
    }
    site.clock.advance(IDLE_ROOM_TIMEOUT);
    await until(() => player.status === "idle");
    await until(async () => (await outcomeOf(ann.openRoom())) === "ok");
  });
});

test("an address's new players are limited by the hour, and known players and spectators still come in", async () => {
  const site = await openSite({ NEW_PLAYERS_PER_ADDRESS: "2" });
  const [ann, bo, cy] = range(3).map(() => site.guest());
  const code = await ann.openRoom();
  await Promise.all([ann.call("GET me"), ann.call("GET me"), site.enter(ann, code, "Ann")]);
  await bo.call("GET me");

  for (const ask of [
    cy.call("GET me"),
    cy.call("PUT me", { body: { name: "Cy" } }),
    cy.call("POST me/recovery-key").then((reply) => reply.pass),
  ].map(outcomeOf)) {
    expect(await ask).toBe("too-many-players");
  }
  expect(await reserve(cy, code)).toBe("too-many-players");
  expect([await reserve(cy, code, true), await reserve(bo, code)]).toEqual(["ok", "ok"]);

  site.clock.advance(30 * MINUTE);
  expect([await reserve(cy, code), await reserve(site.guest(), code)]).toEqual(["ok", "too-many-players"]);
});
