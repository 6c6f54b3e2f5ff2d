import { range } from "@tilerace/engine";
import { CROWD_GUESS_RATE, GUESS_RATE, ROOM_CODE_ALPHABET } from "@tilerace/protocol";
import { nanoid } from "nanoid";
import { describe, expect, test, vi } from "vitest";
import { BruteForceLimiter } from "../limits/brute-force-limiter.ts";
import { readSettings } from "../settings.ts";
import { openSite, until } from "../testing/live-site.ts";
import { manualClock } from "../testing/manual-clock.ts";
import { isFromThisMachine, lanUrlsOf } from "../site/lan.ts";

const NO_ROOM = "BBBBBB";
/** A different wrong code for each number. */
const wrongCode = (number) =>
  [...number.toString(ROOM_CODE_ALPHABET.length).padStart(NO_ROOM.length, "0")]
    .map((digit) => ROOM_CODE_ALPHABET[Number.parseInt(digit, ROOM_CODE_ALPHABET.length)])
    .join("");

describe("guessing", () => {
  /** The status of a join that says it was forwarded for this address. */
  async function tryToJoin(site, code, address, token = "x".repeat(21)) {
    const headers = {
      authorization: `Bearer ${token}`,
      "content-type": "application/json",
      "x-forwarded-for": address,
    };
    const response = await fetch(`${site.site}api/rooms/${code}/join`, {
      method: "POST",
      headers,
      body: '{"name":"X"}',
    });
    return response.status;
  }

  async function guessUntilRefused(guess) {
    for (const tries of range(2 * GUESS_RATE.burst)) if ((await guess(tries)) === 429) return tries;
    return Infinity;
  }

  test("thirty pupils at one address all get in, after three wrong codes each", async () => {
    const site = await openSite();
    const code = await site.guest().openRoom();
    const pupils = await Promise.all(
      range(30).map(async (pupil) => {
        const api = site.guest();
        for (const _ of range(3)) {
          await expect(api.request("POST", `rooms/${NO_ROOM}/join`, { name: "X" })).rejects.toThrow("no-such-room");
        }
        return site.enter(api, code, `Pupil ${pupil}`);
      }),
    );
    expect(pupils.filter((pupil) => pupil.me.role === "racer")).toHaveLength(30);
  });

  test("a dead link can be opened without end, and keeps out neither a right code nor a projector", async () => {
    const site = await openSite({ TRUST_PROXY: "1" });
    const headers = { authorization: `Bearer ${nanoid()}`, "x-forwarded-for": "192.0.2.1" };
    const { code } = await (await fetch(`${site.site}api/rooms`, { method: "POST", headers })).json();
    vi.spyOn(site.clock, "now").mockReturnValue(site.clock.now());

    for (const _ of range(GUESS_RATE.burst + 10)) {
      await site.page(`r/${NO_ROOM}`);
      await expect(site.guest().request("POST", `rooms/${NO_ROOM}/join`, { name: "X" })).rejects.toThrow(
        "no-such-room",
      );
    }
    expect((await site.enter(site.guest(), code, "Pupil")).me.role).toBe("racer");
    expect((await site.enter(site.guest(), code, "Projector", true)).status).toBe("online");
  });

  test("a school's typos close other rooms to it, but not those that it is using", async () => {
    const site = await openSite({ TRUST_PROXY: "1" });
    const own = await site.guest().openRoom();
    const headers = { authorization: `Bearer ${nanoid()}`, "x-forwarded-for": "192.0.2.1" };
    const { code: other } = await (await fetch(`${site.site}api/rooms`, { method: "POST", headers })).json();
    vi.spyOn(site.clock, "now").mockReturnValue(site.clock.now());

    const pupil = (code) => tryToJoin(site, code, "127.0.0.1", nanoid());
    expect(await guessUntilRefused((tries) => pupil(wrongCode(tries)))).toBe(GUESS_RATE.burst);
    expect([await pupil(own), await pupil(other), await pupil(wrongCode(0))]).toEqual([200, 429, 404]);
  });

  test("new tokens do not get a guesser past the address's limit, and a refused guess is not remembered", () => {
    const guesses = new BruteForceLimiter(manualClock());
    const guess = (code, isRight) => guesses.allow({ address: "school", key: nanoid() }, code, isRight);
    guesses.markKnown("school", "own");

    const told = range(CROWD_GUESS_RATE.burst - 2).filter((tries) => guess(wrongCode(tries), false));
    expect(told).toHaveLength(GUESS_RATE.burst);
    expect(guess("own", true)).toBe(true);
    expect([guess(wrongCode(GUESS_RATE.burst), false), guess("other", true)]).toEqual([false, false]);
    expect(guess("own", true)).toBe(false);
  });

  test("past the limit a right code is refused on every route, but a member gets back in", async () => {
    const site = await openSite();
    const host = site.guest();
    const code = await host.openRoom();
    await site.enter(host, code, "Ann");
    const { pass: deviceCode } = await host.call("POST me/device-code");
    vi.spyOn(site.clock, "now").mockReturnValue(site.clock.now());

    // With no proxy to trust, the header is the client's own word.
    expect(await guessUntilRefused((tries) => tryToJoin(site, wrongCode(tries), `192.0.2.${tries % 250}`))).toBe(
      GUESS_RATE.burst,
    );
    expect(await tryToJoin(site, code, "192.0.2.251")).toBe(429);
    expect(await site.page(`r/${code}`)).not.toContain("Ann");
    await expect(site.guest().call("POST me/link", { body: { pass: deviceCode } })).rejects.toThrow("too-many-guesses");
    await expect(site.guest().call("POST rooms/:code/picture", { code, body: new Blob([]) })).rejects.toThrow(
      "too-many-guesses",
    );
    expect((await site.enter(host, code, "Ann")).isHost).toBe(true);
  });

  test("behind a trusted proxy, each network has its own limit, which time restores", async () => {
    const site = await openSite({ TRUST_PROXY: "1" });
    const code = await site.guest().openRoom();
    const guess = (tries) => tryToJoin(site, wrongCode(tries), `192.0.2.${tries % 250}, 2001:db8::${tries}`);
    expect(await guessUntilRefused(guess)).toBeLessThan(Infinity);
    expect(await tryToJoin(site, code, "2001:db8:0:1::1", nanoid())).toBe(200);
    site.clock.advance(1000 / GUESS_RATE.perSecond);
    expect(await tryToJoin(site, code, "2001:db8::1")).toBe(200);
  });
});

describe("link previews", () => {
  const tag = (html, name) => new RegExp(`<meta property="og:${name}" content="([^"]*)">[^]*</head>`).exec(html)?.[1];

  test("a room and its replay have a title and a picture, and a name stays text", async () => {
    const site = await openSite({ BASE_PATH: "/game" });
    const api = site.guest();
    const code = await api.openRoom({ bot: "child" });
    const player = await site.enter(api, code, `"><script>$&$'`);
    const escaped = "&quot;&gt;&lt;script&gt;$&amp;$&#39;";

    const room = await site.page(`r/${code.toLowerCase()}`);
    expect(tag(room, "title")).toBe(`Join a race with Pip, ${escaped}`);
    expect(tag(room, "image")).toBe(`${site.site}assets/card.png`);
    expect(tag(await site.page(`r/${code}/watch`), "title")).toMatch(/^Watch a race/);

    player.send({ type: "ready", ready: true });
    await site.start([player], 15_000);
    const { card } = await site.finish([player]);
    const replay = await site.page(`replay/${card.id}`);
    expect(tag(replay, "title")).toBe(`Replay: ${escaped} vs Pip`);
    expect(tag(replay, "description")).toMatch(/^Link 12 × 7, cleared in 0:\d\d\.\d, on Tilerace\.$/);
    expect(tag(replay, "url")).toBe(`${site.site}replay/${card.id}`);
  });

  test("a dead link still gets the page, with PUBLIC_URL in its tags", async () => {
    const site = await openSite({ PUBLIC_URL: "https://example.org/game" });
    for (const path of [`r/${NO_ROOM}`, "r/!", "replay/nothing", "watch"]) {
      const html = await site.page(path);
      expect([tag(html, "title"), tag(html, "image")]).toEqual([
        "Tilerace",
        "https://example.org/game/assets/card.png",
      ]);
    }
    const info = { publicUrl: "https://example.org/game/", lanUrls: [], uploads: true, timeZone: "UTC" };
    expect(await site.guest().call("GET site")).toEqual({
      ...info,
      hasAccessCode: false,
      requireSignIn: [],
      needsSignIn: false,
      hasAdminSecret: false,
      chat: true,
      publicRooms: true,
      backupDays: 7,
    });
  });
});

test("a listed room is on the Watch list until it is locked", async () => {
  const site = await openSite();
  const api = site.guest();
  const host = await site.enter(api, await api.openRoom({ settings: { listed: true, seed: "typed" } }), "Ann");
  expect((await api.call("GET watch")).rooms).toMatchObject([{ racers: ["Ann"], phase: "waiting" }]);
  host.send({ type: "configure", settings: { locked: true } });
  await until(() => host.room.settings.locked);
  expect((await api.call("GET watch")).rooms).toEqual([]);
});

describe("the LAN address", () => {
  const v4 = (address, internal = false) => ({ family: "IPv4", address, internal });
  const interfaces = {
    lo: [v4("127.0.0.1", true)],
    wlan0: [v4("192.168.1.5"), { family: "IPv6", address: "fe80::1", internal: false }],
    eth0: [v4("169.254.3.3")],
    docker0: [v4("172.17.0.1")],
  };

  test.each([
    [undefined, ["http://192.168.1.5:80/game/"]],
    ["192.168.1.5", ["http://192.168.1.5:80/game/"]],
    ["127.0.0.1", []],
  ])("with HOST %s is %j", (host, urls) => {
    expect(lanUrlsOf(interfaces, { host, basePath: "/game" }, 80)).toEqual(urls);
  });

  test.each([
    ["::ffff:127.0.0.1", "localhost", undefined, true],
    ["::1", "[::1]", "127.0.0.1", true],
    ["192.168.1.9", "localhost", undefined, false],
    ["127.0.0.1", "example.org", undefined, false],
    ["127.0.0.1", "localhost", "192.0.2.1", false],
  ])("from %s, for %s, forwarded for %s, is told: %s", (remoteAddress, hostname, forwarded, isTold) => {
    expect(isFromThisMachine({ socket: { remoteAddress }, hostname, get: () => forwarded })).toBe(isTold);
  });
});

test.each([
  ["TZ", "Mars/Olympus"],
  ["TRUST_PROXY", "nginx"],
  ["PUBLIC_URL", "example.org"],
  ["UPLOADS", "sometimes"],
  ["SERVER_PICTURES_MB", "1 GB"],
])("a bad %s is named", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must .*"${value}"`));
});
