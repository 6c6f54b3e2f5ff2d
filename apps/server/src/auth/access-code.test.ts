import { GUESS_RATE } from "@tilerace/protocol";
import { nanoid } from "nanoid";
import { expect, test } from "vitest";
import { startLiveServer } from "../testing/live-server.ts";
import { openSite, until } from "../testing/live-site.ts";
import { manualClock } from "../testing/manual-clock.ts";

const ACCESS_CODE = "Open Sésame 7";

async function ask({ site }, route, { body, ...headers } = {}) {
  const response = await fetch(`${site}api/${route}`, {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${nanoid()}`, "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
  return { ...(await response.json()), setCookie: response.headers.get("set-cookie") };
}

const enter = async (site, code = ACCESS_CODE) =>
  (await ask(site, "access", { body: { code } })).setCookie.split(";")[0];

test("a private server tells a stranger only that it needs a code", async () => {
  const site = await openSite({ ACCESS_CODE });
  const { code } = await ask(site, "rooms", { body: {}, cookie: await enter(site) });

  expect(await ask(site, "site")).toEqual({ needsAccess: true, setCookie: null });
  for (const route of ["watch", "me", "replays/x", "pictures/x"]) {
    expect((await ask(site, route)).reason).toBe("access-needed");
  }
  expect((await ask(site, `rooms/${code}/join`, { body: { name: "Eve" } })).reason).toBe("access-needed");
  expect(await ask(site, "access", { body: { code: "no" } })).toEqual({ reason: "bad-access-code", setCookie: null });
  expect(await site.page(`r/${code}`)).toContain('og:title" content="Tilerace"');
  expect(await site.page("healthz")).toBe("ok");
});

test("the code works however it is typed, and earns a cookie that plain http keeps", async () => {
  const site = await openSite({ ACCESS_CODE, TRUST_PROXY: "1" });
  for (const typed of [" open  sésame 7\n", "OPEN SE\u0301SAME ７"]) {
    expect(await ask(site, "site", { cookie: `other=1; ${await enter(site, typed)}` })).toMatchObject({ chat: true });
  }
  const body = { code: ACCESS_CODE };
  expect((await ask(site, "access", { body })).setCookie).toMatch(/; HttpOnly; SameSite=Lax$/);
  expect((await ask(site, "access", { body, "x-forwarded-proto": "https" })).setCookie).toContain("Secure");
});

test("the cookie outlives a restart, but not a change of code", async () => {
  const during = async (environment, work) => {
    const server = await startLiveServer(environment);
    return work(server).finally(() => server.stop());
  };
  const cookie = await during({ ACCESS_CODE }, enter);
  const visit = (server) => ask(server, "site", { cookie });
  expect(await during({ ACCESS_CODE }, visit)).toMatchObject({ uploads: true });
  expect(await during({ ACCESS_CODE: "new" }, visit)).toEqual({
    needsAccess: true,
    setCookie: expect.stringContaining("Max-Age=0"),
  });
});

test("when the operator changes the code, a school's old cookies do not lock it out", async () => {
  const site = await openSite();
  const token = nanoid();
  await site.guest(token).call("POST invitation", { body: { secret: site.setupSecret() } });
  async function setCode(accessCode, cookie = "") {
    const headers = { authorization: `Bearer ${token}`, cookie, "content-type": "application/json" };
    await fetch(`${site.site}api/admin/settings`, { method: "PUT", headers, body: JSON.stringify({ accessCode }) });
  }
  await setCode(ACCESS_CODE);
  const cookies = [];
  while (cookies.length < 2 * GUESS_RATE.burst) cookies.push(await enter(site));

  await setCode("next term", cookies[0]);
  for (const cookie of cookies) expect(await ask(site, "site", { cookie })).toMatchObject({ needsAccess: true });
  expect(await ask(site, "site", { cookie: await enter(site, "next term") })).toMatchObject({ uploads: true });
});

test("a cookie that an earlier release issued still opens the site", async () => {
  const cookie = "tilerace-access=123456789abcdefghijkmnpq.ekNyKtJ5lAIb7xlTlf_dYgIv2DD1r4507ClwwCwxekI";
  expect(await ask(await openSite({ ACCESS_CODE }), "site", { cookie })).toMatchObject({ uploads: true });
});

test("wrong codes and wrong cookies use up an address's guesses, and those inside stay in", async () => {
  const clock = manualClock();
  const server = await startLiveServer({ ACCESS_CODE }, { clock });
  try {
    const cookie = await enter(server);
    for (let guess = 0; guess < GUESS_RATE.burst; guess += 2) {
      await ask(server, "access", { body: { code: String(guess) } });
      await ask(server, "watch", { cookie: `${cookie}${guess}` });
    }
    expect((await ask(server, "access", { body: { code: ACCESS_CODE } })).reason).toBe("too-many-guesses");
    expect(await ask(server, "site", { cookie })).toMatchObject({ uploads: true });

    clock.advance(1000 / GUESS_RATE.perSecond);
    expect(await enter(server)).toMatch(/^tilerace-access=./);
  } finally {
    await server.stop();
  }
});

test("only the site's own pages may change things", async () => {
  const site = await openSite({ PUBLIC_URL: "https://example.org/game" });
  const own = new URL(site.site).origin;
  const reasonFor = async (headers) => (await ask(site, "rooms", { body: {}, ...headers })).reason;

  for (const origin of [own, own.replace("http:", "https:"), "https://example.org"]) {
    expect(await reasonFor({ origin })).toBeUndefined();
  }
  expect(await reasonFor({ origin: "https://game.test", "x-forwarded-host": "game.test:443" })).toBeUndefined();
  for (const origin of ["null", "http://127.0.0.1:1", "https://example.org.test", "https://example.or"]) {
    expect(await reasonFor({ origin })).toBe("wrong-origin");
  }
});

test("with chat and public rooms switched off, no room can have them", async () => {
  const site = await openSite({ CHAT: "off", PUBLIC_ROOMS: "off" });
  const api = site.guest();
  expect(await api.call("GET site")).toMatchObject({ chat: false, publicRooms: false });
  await expect(api.openRoom({ settings: { listed: true } })).rejects.toThrow("public-rooms-off");

  const host = await site.enter(api, await api.openRoom({ settings: { chat: true } }), "Ann");
  const reasons = [];
  host.events.on("refused", (reason) => reasons.push(reason));
  host.send({ type: "chat", text: "Hello" });
  host.send({ type: "configure", settings: { chat: true } });
  host.send({ type: "configure", settings: { listed: true } });
  await until(() => reasons.length === 3);
  expect(reasons).toEqual(["chat-off", "chat-off", "public-rooms-off"]);

  const rivals = [site.guest(), site.guest()];
  for (const rival of rivals) await rival.call("POST quick/:game", { game: "link" });
  const code = await until(async () => (await rivals[0].call("POST quick/:game", { game: "link" })).code);
  await site.enter(rivals[0], code, "Bo");
  expect((await api.call("GET watch")).rooms).toEqual([]);
});
