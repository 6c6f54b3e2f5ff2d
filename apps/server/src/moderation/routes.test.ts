import { createHmac } from "node:crypto";
import { ADMIN_GUESS_RATE, API, ABUSE_REPORT_RATE } from "@tilerace/protocol";
import { range } from "@tilerace/engine";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { DIALECTS } from "../testing/database.ts";
import { openHost } from "../testing/host.ts";
import { openSite, refusalOf, until } from "../testing/live-site.ts";
import { ADMIN_SECRET, ask, openAdmin, signIn } from "../testing/operator.ts";
import { SESSION_LIFETIME } from "../auth/operator-sessions.ts";

const SLIDE = { game: "slide", board: { width: 3, height: 3 } };

async function roomOf(site, settings, ...names) {
  const apis = names.map(() => site.guest());
  const code = await apis[0].openRoom({ settings });
  const players = [];
  for (const [index, name] of names.entries()) players.push(await site.enter(apis[index], code, name));
  return { code, players, ids: await Promise.all(apis.map(async (api) => (await api.call("GET me")).id)) };
}

const ROUTES = Object.entries(API.moderation)
  .filter(([, { access }]) => access === "operator")
  .map(([name]) => name.replace("admin/", "").replace(":code", "BBBBBB").split(" "));

test("without ADMIN_SECRET, no secret and no cookie opens a route", async () => {
  const cookie = `tilerace-admin=${Number.MAX_SAFE_INTEGER}-a.${createHmac("sha256", "").update(`${Number.MAX_SAFE_INTEGER}-a`).digest("base64url")}`;
  const site = await openSite();
  expect(await (await signIn(site, "")).json()).toEqual({ reason: "admin-off" });
  for (const [method, route] of ROUTES) expect((await ask(site, method, route, { cookie })).status).toBe(401);
});

test("every route is closed to all but a session that is signed, and not too old", async () => {
  const { site, admin } = await openAdmin();
  const { ids } = await roomOf(site, {}, "Ann");
  const body = { type: "ban", target: ids[0] };
  const [claim, signature] = admin.cookie.split(".");
  const strangers = [
    {},
    { headers: { authorization: `Bearer ${crypto.randomUUID()}` } },
    { cookie: `${claim}.` },
    { cookie: `${claim.replace("=", "=9")}.${signature}` },
    { cookie: `tilerace-admin=${ADMIN_SECRET}` },
  ];
  expect(ROUTES.length).toBeGreaterThanOrEqual(9);
  for (const [method, route] of ROUTES) {
    for (const stranger of strangers)
      expect([401, 429]).toContain((await ask(site, method, route, { ...stranger, body })).status);
    // Signing out would end the session for the routes after it.
    if (route !== "session")
      expect((await ask(site, method, route, { cookie: admin.cookie })).status, route).not.toBe(401);
  }
  const headers = { origin: "http://elsewhere.test" };
  expect((await ask(site, "POST", "actions", { cookie: admin.cookie, body, headers })).status).toBe(403);
  expect((await admin.get("audit")).map(({ type }) => type)).toEqual(["invite"]);

  site.date.now += SESSION_LIFETIME;
  expect(await admin.get("status")).toEqual({ reason: "bad-secret" });
});

test("after ten wrong secrets even the right one is withheld for a while, and an open session goes on", async () => {
  const { site, admin } = await openAdmin();
  for (const guess of range(ADMIN_GUESS_RATE.burst)) expect((await signIn(site, `guess ${guess}`)).status).toBe(401);
  expect((await signIn(site)).status).toBe(429);
  expect(await admin.get("status")).toMatchObject({ isDatabaseUp: true, version: expect.any(String) });
  site.clock.advance(1000 / ADMIN_GUESS_RATE.perSecond);
  expect((await signIn(site)).headers.get("set-cookie")).toMatch(/HttpOnly.*SameSite=Strict/);
});

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a banned host is out, their room is off Watch, and they stay out", async () => {
    const { site, admin } = await openAdmin(dialect);
    const { code, players, ids } = await roomOf(site, { listed: true }, "Troll", "Bo");
    const [troll, bo] = players;
    const { code: tournament } = await bo.api.call("POST tournaments", { body: { format: "rounds" } });
    await troll.api.call("POST tournaments/:code/join", { code: tournament, body: { name: "Troll" } });
    await until(async () => (await bo.api.call("GET watch")).rooms[0]?.racers.length === 2);
    expect((await admin.get("rooms?search=troll")).map((room) => room.code)).toEqual([code, tournament]);
    expect(await admin.get(`rooms/${code}`)).toMatchObject([{ target: ids[0], role: "host" }, { name: "Bo" }]);

    expect(await admin.act({ type: "ban", target: ids[0] })).toEqual({ summary: 'Banned "Troll".' });
    expect(await refusalOf(troll.api.openRoom())).toBe("banned");
    await until(
      async () => troll.status === "banned" && bo.isHost && (await bo.api.call("GET watch")).rooms.length === 0,
    );
    expect((await bo.api.call("GET tournaments/:code", { code: tournament })).standings).toEqual([]);
    expect(await admin.get("players?search=%25")).toEqual([]);
    expect(await admin.get("players?search=ROL")).toMatchObject([{ id: ids[0], isBanned: true }]);
    expect(await admin.get("audit")).toMatchObject([{ id: 1, source: "page", type: "ban", target: ids[0] }]);
    expect(site.errors).toEqual([]);
  });

  test("a banned player can delete their data, and can change nothing else", async () => {
    const { site, admin } = await openAdmin(dialect);
    const { players, ids } = await roomOf(site, {}, "Troll");
    const [{ api }] = players;
    await admin.act({ type: "ban", target: ids[0] });
    expect(await refusalOf(api.request("PUT", "me/journey", { stars: [] }))).toBe("banned");

    await api.call("DELETE me", { retire: true });
    expect(await admin.get("players?search=troll")).toEqual([]);
    expect(await refusalOf(api.call("GET me"))).toBe("player-deleted");
    expect(site.errors).toEqual([]);
  });

  test("signing out kills that cookie, through an outage and a restart, and no other", async () => {
    const host = await openHost(dialect, { ADMIN_SECRET });
    await host.start();
    const cookieOf = async () => (await signIn(host)).headers.get("set-cookie").split(";")[0];
    const cookies = [await cookieOf(), await cookieOf()];
    const statuses = () =>
      Promise.all(cookies.map(async (cookie) => (await ask(host, "GET", "rooms", { cookie })).status));
    expect((await ask(host, "DELETE", "session", { cookie: cookies[0] })).status).toBe(200);
    expect(await statuses()).toEqual([401, 200]);
    await host.restart();
    expect(await statuses()).toEqual([401, 200]);

    const bringBack = await host.place.takeDown();
    expect((await ask(host, "DELETE", "session", { cookie: cookies[1] })).status).toBe(503);
    expect(await statuses()).toEqual([401, 200]);
    await bringBack();
  });

  test("a search finds a name in any case, in any script", async () => {
    const { site, admin } = await openAdmin(dialect);
    const found = {
      Élan: ["élan", "ÉLAN", "e\u0301l"],
      ОЛЯ: ["оля"],
      Οδυσσέας: ["ΣΈΑΣ"],
      İpek: ["ipek"],
      "100%": ["0%"],
    };
    const { code } = await roomOf(site, {}, ...Object.keys(found));
    for (const [name, searches] of Object.entries(found)) {
      for (const query of searches.map((search) => `?search=${encodeURIComponent(search)}`)) {
        expect(await admin.get(`players${query}`), query).toMatchObject([{ name }]);
        await until(async () => (await admin.get(`rooms${query}`))[0]?.code === code);
      }
    }
  });

  test("a ban shows wherever its player is listed", async () => {
    const { site, admin } = await openAdmin(dialect);
    const troll = site.guest();
    await troll.call("PUT me", { body: { name: "Troll" } });
    await troll.call("POST decks/pairs", { body: { name: "Rude", pairs: [{ a: { text: "a" }, b: { text: "b" } }] } });
    const { id } = await troll.call("GET me");
    await site.guest().request("POST", "reports", { kind: "name", player: id });
    for (const isBanned of [true, false]) {
      await admin.act({ type: isBanned ? "ban" : "unban", target: id });
      expect(await admin.get("reports")).toMatchObject([{ player: { id, isBanned } }]);
      expect(await admin.get("decks")).toMatchObject([{ owner: { id, isBanned } }]);
    }
  });

  test("the command shows who is where, and its rename, ban and closing reach a running race", async () => {
    const { site, admin, tilerace } = await openAdmin(dialect);
    const { code, players, ids } = await roomOf(site, SLIDE, "Ann", "Rude");
    const lurker = await site.enter(site.guest(), code, "Lurker", true);
    const [ann, rude] = players;
    for (const player of players) player.send({ type: "ready", ready: true });
    ann.send({ type: "mute", member: rude.id, muted: true });
    await site.start(players);

    let status;
    await until(async () => (status = (await tilerace("status")).out).includes("racing"));
    expect(status).toMatch(new RegExp(`Server: ready[^]*${code}  friends, slide, racing\n    ${ids[0]}  host  Ann\n`));
    await tilerace("rename", ids[1], "Bo");
    await until(() => ann.race.card.entrants[1].name === "Bo");
    await tilerace("ban", /(key:\S+)  spectator  Lurker/.exec(status)[1]);
    await until(() => lurker.status === "banned");

    expect((await tilerace("close-room", `${site.site}r/${code.toLowerCase()}`)).code).toBe(0);
    await until(() => players.every((player) => player.status === "closed"));
    expect(await tilerace("close-room", "BBBBBB")).toMatchObject({ code: 1, out: expect.stringContaining("no room") });
    expect((await ann.api.call("GET me/data")).races).toEqual([]);
    expect((await admin.get("audit")).map(({ type, source }) => `${source} ${type}`)).toEqual([
      "command close-room",
      "command ban",
      "command rename",
    ]);
    expect((await tilerace("audit")).out).toContain('Renamed "Rude" to "Bo".');
    expect(site.errors).toEqual([]);
  });

  test("a name, a chat line, a picture and a deck are reported, and a purge stops what shows the uploads", async () => {
    const { site, admin, tilerace } = await openAdmin(dialect);
    const { code, players, ids } = await roomOf(site, SLIDE, "Troll", "Bo");
    const [troll, bo] = players;
    const png = await sharp({ create: { width: 64, height: 64, channels: 3, background: "red" } })
      .png()
      .toBuffer();
    const { id: picture } = await troll.api.call("POST rooms/:code/picture", { code, body: new Blob([png]) });
    const deck = await troll.api.call("POST decks", { name: "Bad", body: new Blob(["a\tb\nc\td\ne\tf\ng\th"]) });
    const { code: tournament } = await troll.api.call("POST tournaments", {
      body: { format: "rounds", settings: { board: { deck: deck.id } } },
    });
    troll.send({ type: "configure", settings: { board: { ...SLIDE.board, picture } } });
    troll.send({ type: "chat", text: "<b>Go away</b>" });
    await until(() => bo.chat.length > 0 && bo.room.settings.board.picture === picture);

    const reports = [
      { kind: "name", code, member: troll.id },
      { kind: "name", player: ids[0] },
      { kind: "chat", code, line: bo.chat[0].id },
      { kind: "picture", id: picture },
      { kind: "deck", id: deck.id },
    ];
    for (const report of reports) await bo.api.call("POST reports", { body: report });
    for (let left = ABUSE_REPORT_RATE.burst - reports.length; left > 0; left--)
      expect(await refusalOf(bo.api.call("POST reports", { body: { kind: "chat", code, line: 99 } }))).toBe(
        "not-found",
      );
    expect(await refusalOf(bo.api.call("POST reports", { body: reports[0] }))).toBe("too-fast");
    const open = await admin.get("reports");
    expect(open).toHaveLength(4);
    expect(new Set(open.map(({ subject }) => subject))).toEqual(new Set(["Troll", "<b>Go away</b>", picture, deck.id]));
    expect(new Set(open.map(({ player }) => player.id))).toEqual(new Set([ids[0]]));
    expect((await tilerace("reports")).out).toContain(`chat of ${ids[0]} (Troll) in ${code}: <b>Go away</b>`);
    expect(await admin.get("pictures")).toMatchObject([{ id: picture, owner: { name: "Troll" } }]);
    expect(await admin.get(`decks?search=${ids[0]}`)).toMatchObject([{ id: deck.id, name: "Bad" }]);

    for (const player of players) player.send({ type: "ready", ready: true });
    await site.start(players);
    await admin.act({ type: "purge", target: ids[0] });
    await until(() => bo.race === undefined && bo.room.settings.board.picture === "auto");
    await until(
      async () => (await bo.api.call("GET tournaments/:code", { code: tournament }).catch(() => ({}))).phase === "over",
    );
    expect((await fetch(bo.api.urlOf("GET pictures/:id", { id: picture }))).status).toBe(404);
    expect(await refusalOf(bo.api.call("GET decks/:id", { id: deck.id }))).toBe("no-such-deck");

    for (const { id } of await admin.get("reports")) await admin.act({ type: "close-report", target: id });
    expect((await admin.get("status")).counts).toMatchObject({ reports: 0, pictures: 0, decks: 0 });
    expect(await admin.get("audit")).toHaveLength(3);
    expect(site.errors).toEqual([]);
  });
});

test("a site's name and notice are told to the page, and stay text in a link's preview", async () => {
  const site = await openSite({ SITE_NAME: '"Riverside" <School>', SITE_NOTICE: "周五维护" });
  expect(await site.guest().call("GET site")).toMatchObject({ name: '"Riverside" <School>', notice: "周五维护" });
  expect(await site.page("")).toContain('"og:site_name" content="&quot;Riverside&quot; &lt;School&gt;"');
});
