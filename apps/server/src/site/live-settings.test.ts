import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { ROLES_MAX_AGE } from "../auth/roles.ts";
import { openDatabase } from "../database/connection.ts";
import { localStore } from "../store/local.ts";
import { DIALECTS } from "../testing/database.ts";
import { openSite, pairUp, refusalOf, until } from "../testing/live-site.ts";
import { markedDeck } from "../testing/markers.ts";
import { openAdmin } from "../testing/operator.ts";

async function openWithOperator(environment = {}, dialect = "SQLite") {
  const site = await openSite(environment, dialect);
  const operator = site.guest();
  await operator.call("POST invitation", { body: { secret: site.setupSecret() } });
  return { site, operator, change: (body) => operator.call("PUT admin/settings", { body }) };
}

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a change that another process makes reaches open rooms, and outlasts a restart", async () => {
    const site = await openSite({}, dialect);
    const ann = site.guest();
    const host = await site.enter(ann, await ann.openRoom({ settings: { listed: true } }), "Ann");
    await until(async () => (await ann.call("GET watch")).rooms.length === 1);

    const db = await openDatabase(site.place.settings);
    const changes = { siteName: "<b>Heron</b> Club", chat: false, publicRooms: false, uploads: false };
    await localStore(db).site.changeSiteSettings(changes, { source: "page" }, 1);
    await db.destroy();
    await until(() => !host.room.settings.chat && !host.room.settings.listed);
    await until(async () => (await ann.call("GET watch")).rooms.length === 0);
    expect(await refusalOf(ann.call("POST decks/picture", { body: new Blob(["x"]) }))).toBe("uploads-off");
    expect(await site.page("")).toContain("&lt;b&gt;Heron&lt;/b&gt; Club");

    await site.restart();
    expect(await ann.call("GET site")).toMatchObject({
      name: changes.siteName,
      chat: false,
      publicRooms: false,
      uploads: false,
    });
  });

  test("a restore leaves the settings that the site has, and brings those that it lacks", async () => {
    const { site, admin, backUp } = await openAdmin(dialect);
    await admin.put("settings", { siteName: "Old", siteNotice: "Kept" });
    const restore = await backUp();
    await admin.put("settings", { siteName: "New", requireSignIn: ["site"] });
    const db = await openDatabase(site.place.settings);
    await db.deleteFrom("siteSettings").where("name", "=", "siteNotice").execute();
    await db.destroy();

    await restore();
    expect((await admin.get("settings")).values).toMatchObject({
      siteName: "New",
      siteNotice: "Kept",
      requireSignIn: ["site"],
    });
  });
});

test("a value in the environment wins, and is shown as fixed", async () => {
  const { operator, change } = await openWithOperator({ SITE_NAME: "Heron Club", CHAT: "on" });
  expect((await operator.call("GET admin/settings")).fixed).toEqual(["siteName", "chat"]);
  expect(await refusalOf(change({ chat: false, siteNotice: "Hello" }))).toBe("setting-fixed");
  expect((await operator.call("GET site")).notice).toBeUndefined();
  expect((await change({ chat: true, siteNotice: " Hello\n" })).values).toMatchObject({
    siteName: "Heron Club",
    siteNotice: "Hello",
  });
  for (const body of [{ siteNotice: "x".repeat(301) }, { replayDays: -1 }, { requireSignIn: ["all"] }, { port: 1 }])
    expect(await refusalOf(change(body))).toBe("malformed");
});

test("a new access code shuts out whoever is in a room, ends previews, and is not in the audit log", async () => {
  const { site, admin, tilerace } = await openAdmin("SQLite");
  const ann = site.guest();
  const code = await ann.openRoom();
  const seated = await site.enter(ann, code, "Ann");
  await until(async () => (await site.page(`r/${code}`)).includes("Ann"));

  await admin.put("settings", { accessCode: "blue heron" });
  await until(() => seated.status === "access-needed");
  expect(await site.page(`r/${code}`)).not.toContain("Ann");
  expect(await ann.call("GET site")).toEqual({ needsAccess: true });
  expect((await tilerace("audit")).out).toMatch(/Set accessCode to a new code\.\n$/);
});

test("on a site for members, a cookie opens what carries no token, until its device is signed out", async () => {
  const { site, operator, change } = await openWithOperator();
  const [guest, token] = [site.guest(), "a".repeat(32)];
  const code = await operator.openRoom();
  const [host, visitor] = [await site.enter(operator, code, "Ann"), await site.enter(guest, code, "Bo")];
  const deck = await operator.call("POST decks/pairs", { body: markedDeck("Words", 4) });
  await site.guest(token).call("POST me/link", { body: await operator.call("POST me/device-code") });

  await change({ requireSignIn: ["site"], siteNotice: "For members" });
  await until(() => visitor.status === "sign-in-needed" && host.status === "online");
  expect(await guest.call("GET site")).toMatchObject({ needsSignIn: true });
  expect(JSON.stringify(await guest.call("GET site"))).not.toContain("For members");
  expect(await site.page(`r/${code}`)).not.toContain("Ann");

  const reply = await fetch(`${site.site}api/site`, { headers: { authorization: `Bearer ${token}` } });
  const cookie = reply.headers.get("set-cookie").split(";")[0];
  const statusOf = async (path, sent) => (await fetch(`${site.site}api/${path}`, { headers: { cookie: sent } })).status;
  expect(cookie).not.toContain(token);
  const tries = [
    [`decks/${deck.id}`, cookie],
    [`decks/${deck.id}`, ""],
    ["me", cookie],
    ["admin/status", cookie],
  ];
  expect(await Promise.all(tries.map((each) => statusOf(...each)))).toEqual([200, 403, 401, 401]);

  const other = (await operator.call("GET me/credentials")).find(({ isCurrent }) => !isCurrent);
  await operator.call("DELETE me/credentials/:id", { id: other.id });
  expect(await statusOf(`decks/${deck.id}`, cookie)).toBe(403);
});

test("members' rooms work while the database is down", async () => {
  const { site, operator } = await openWithOperator({ REQUIRE_SIGN_IN: "on" }, DIALECTS.at(-1));
  await operator.call("GET me/blocks");
  const bringBack = await site.place.takeDown();
  site.clock.advance(ROLES_MAX_AGE);
  const outcomes = [await refusalOf(operator.openRoom()), await refusalOf(site.guest().openRoom())];
  await bringBack();
  expect(outcomes).toEqual(["accepted", expect.stringMatching(/^(sign-in-needed|database-down)$/)]);
});

test.each([
  ["rated", ["quick", "rated challenge"]],
  ["uploads", ["deck", "list", "picture"]],
])("sign-in for %s keeps only that for members", async (scope, refused) => {
  const { site, operator, change } = await openWithOperator();
  await change({ requireSignIn: [scope] });
  const picture = await sharp({ create: { width: 8, height: 8, channels: 3, background: "red" } })
    .png()
    .toBuffer();
  const doings = {
    room: (api) => api.openRoom(),
    quick: (api) => api.call("POST quick/:game", { game: "slide" }),
    challenge: (api) => api.call("POST challenges", { body: {} }),
    "rated challenge": (api) => api.call("POST challenges", { body: { rated: true } }),
    deck: (api) => api.call("POST decks/pairs", { body: markedDeck("Words", 4) }),
    list: (api) => api.call("POST decks", { body: new Blob(["one\tun\ntwo\tdeux"]) }),
    picture: (api) => api.call("POST decks/picture", { body: new Blob([picture]) }),
  };
  const guest = site.guest();
  for (const [name, doing] of Object.entries(doings)) {
    const expected = [refused.includes(name) ? "sign-in-needed" : "accepted", "accepted"];
    expect([await refusalOf(doing(guest)), await refusalOf(doing(operator))], name).toEqual(expected);
  }
  const { id } = await operator.call("POST challenges", { body: { rated: true } });
  expect(await refusalOf(guest.call("POST challenges/:id/accept", { id }))).toBe(
    scope === "rated" ? "sign-in-needed" : "accepted",
  );
});

test("a shorter time for replays deletes the older ones at once", async () => {
  const { site, operator, change } = await openWithOperator();
  const { players } = await pairUp(site, [operator, site.guest()]);
  const { card } = await site.finish(players);
  const db = await openDatabase(site.place.settings);
  await db
    .updateTable("races")
    .set({ endedAt: site.date.now - 8 * 24 * 60 * 60_000 })
    .execute();
  await db.destroy();
  expect(await refusalOf(operator.replay(card.id))).toBe("accepted");
  await change({ replayDays: 7 });
  await until(async () => (await refusalOf(operator.replay(card.id))) === "no-such-replay");
});

test("a logo keeps its transparency, gets a new stamp each time, and must be a picture", async () => {
  const { site, operator } = await openWithOperator();
  const clear = sharp({ create: { width: 800, height: 400, channels: 4, background: "#ff000080" } });
  const body = new Blob([await clear.png().toBuffer()]);
  const stamps = [
    (await operator.call("PUT admin/logo", { body })).logo,
    (await operator.call("PUT admin/logo", { body })).logo,
  ];
  expect([new Set(stamps).size, (await site.guest().call("GET site")).logo]).toEqual([2, stamps[1]]);
  const served = await (await site.guest().call("GET site/logo")).arrayBuffer();
  expect(await sharp(served).metadata()).toMatchObject({ format: "webp", width: 192, height: 96, hasAlpha: true });

  const svg = new Blob(['<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>']);
  expect(await refusalOf(operator.call("PUT admin/logo", { body: svg }))).toBe("not-a-picture");
  expect((await operator.call("DELETE admin/logo")).logo).toBeUndefined();
  expect(await refusalOf(operator.call("GET site/logo"))).toBe("not-found");
});
