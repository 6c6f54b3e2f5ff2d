import { once } from "node:events";
import { connect } from "node:net";
import { range } from "@tilerace/engine";
import { CHANNEL, FLOOD_RATE, SOCKET_PING_INTERVAL, MAX_BODY_BYTES, MAX_MISSED_PINGS } from "@tilerace/protocol";
import { Protocol } from "colyseus";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { openSite, until } from "../testing/live-site.ts";

const frameOf = (message) => Buffer.from([Protocol.ROOM_DATA_BYTES, CHANNEL, ...Buffer.from(JSON.stringify(message))]);

async function seatUrl(site, api, code, watch = false) {
  const { processId, sessionId } = await api.request("POST", `rooms/${code}/join`, { name: "Raw", watch });
  return `${site.site}socket/${processId}/${code}?sessionId=${sessionId}`;
}

/** A room with an honest host, and a bare socket in its second seat. */
async function roomWithRawSocket({ joins = true, beatsByHand = false, autoPong = true } = {}) {
  const site = await openSite();
  const [ann, api] = [site.guest(), site.guest()];
  const code = await ann.openRoom();
  const host = await site.enter(ann, code, "Ann");
  if (beatsByHand) holdHeartbeats();
  const socket = new WebSocket(await seatUrl(site, api, code), { autoPong }).on("error", () => {});
  const closed = once(socket, "close").then(([status, reason]) => [status, String(reason)]);
  await once(socket, "message");
  if (joins) {
    socket.send(Buffer.from([Protocol.JOIN_ROOM]));
    await once(socket, "message");
  }
  const raw = () => host.room.members.find((member) => member.name === "Raw");
  await until(raw);

  async function expectSeatKept() {
    await until(() => !raw().connected);
    expect((await site.enter(api, code, "Raw")).me).toMatchObject({ id: raw().id, role: "racer" });
    expect(site.errors).toEqual([]);
  }
  return { site, code, host, socket, closed, raw, expectSeatKept };
}

/** Gives "open", or the status and the body of the refusal. */
function dial(url, headers) {
  return new Promise((resolve) => {
    const socket = new WebSocket(url, { headers });
    socket.on("open", () => resolve("open"));
    socket.on("unexpected-response", async (_, response) => {
      resolve(`${response.statusCode} ${JSON.parse((await response.toArray()).join("")).reason}`);
    });
  });
}

describe("an upgrade", () => {
  test("from another site's page is refused, and the seat is still there for the site's own", async () => {
    const site = await openSite();
    const api = site.guest();
    const url = await seatUrl(site, api, await api.openRoom());
    expect(await dial(url, { origin: "https://example.org" })).toBe("403 wrong-origin");
    expect(await dial(url, { origin: "null" })).toBe("403 wrong-origin");
    expect(await dial(url, { origin: new URL(site.site).origin })).toBe("open");
  });

  test("without a reserved seat is refused", async () => {
    const site = await openSite();
    const api = site.guest();
    const code = await api.openRoom();
    const used = await seatUrl(site, api, code);
    expect(await dial(used)).toBe("open");

    const paths = [
      "",
      "socket",
      `socket/p/${code}`,
      `socket/p/${code}?sessionId=x`,
      "socket/p/constructor?sessionId=x",
    ];
    for (const url of [used, ...paths.map((path) => site.site + path)]) expect(await dial(url)).toBe("404 not-found");
  });

  test("behind a proxy counts for the forwarded address", async () => {
    const site = await openSite({ CONNECTIONS_PER_ADDRESS: "1", TRUST_PROXY: "loopback" });
    const code = await site.guest().openRoom();
    const forwarded = { "x-forwarded-for": "192.0.2.1" };
    expect(await dial(await seatUrl(site, site.guest(), code), forwarded)).toBe("open");

    const headers = { ...forwarded, authorization: `Bearer ${"x".repeat(21)}` };
    const response = await fetch(`${site.site}api/rooms`, { method: "POST", headers });
    expect([response.status, await response.json()]).toEqual([429, { reason: "too-many-connections" }]);
    await site.guest().openRoom();
  });
});

describe("a socket is closed, and its seat is kept,", () => {
  test.each([
    ["messages", (socket) => socket.send(frameOf({ type: "nudge" }))],
    ["pings", (socket) => socket.ping()],
  ])("when it floods with %s", async (_, send) => {
    const { socket, raw, expectSeatKept } = await roomWithRawSocket();
    await until(() => {
      for (let sent = 0; sent < FLOOD_RATE.burst && socket.readyState === WebSocket.OPEN; sent++) send(socket);
      return !raw().connected;
    });
    await expectSeatKept();
  });

  test("when it does not read what it is sent", async () => {
    const { site, code, host, socket, raw, expectSeatKept } = await roomWithRawSocket();
    socket.pause();
    // The system's own buffers take some megabytes first, so several people fill them with the longest lines.
    const guests = await Promise.all(range(12).map(() => site.enter(site.guest(), code, "Talker")));
    while (raw().connected) {
      socket.pong();
      site.clock.advance(10_000);
      const last = host.chat.at(-1)?.id ?? 0;
      for (const guest of guests) for (const _ of range(5)) guest.send({ type: "chat", text: LONG_LINE });
      await until(() => host.chat.at(-1)?.id >= last + 5);
    }
    await expectSeatKept();
  });

  test("when it has gone silent, but not while it answers pings", async () => {
    const { socket, closed, expectSeatKept } = await roomWithRawSocket({ beatsByHand: true, autoPong: false });
    for (const _ of range(MAX_MISSED_PINGS + 1)) {
      vi.advanceTimersByTime(2 * SOCKET_PING_INTERVAL);
      await once(socket, "ping");
      socket.pong();
      socket.ping();
      await once(socket, "pong");
    }
    vi.advanceTimersByTime((MAX_MISSED_PINGS + 1) * SOCKET_PING_INTERVAL);
    expect(await closed).toEqual([1008, "silent"]);
    await expectSeatKept();
  });

  test("when it never completes the join, whatever else it sends", async () => {
    const { socket, closed, expectSeatKept } = await roomWithRawSocket({ beatsByHand: true, joins: false });
    for (const _ of range(MAX_MISSED_PINGS + 1)) {
      socket.ping();
      await once(socket, "pong");
      vi.advanceTimersByTime(SOCKET_PING_INTERVAL);
    }
    expect(await closed).toEqual([1008, "never-joined"]);
    await expectSeatKept();
  });
});

const LONG_LINE = "👨‍👩‍👧‍👦".repeat(80);

/** Heartbeats come only when the test says so. */
function holdHeartbeats() {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
}

describe("over HTTP", () => {
  const tcpTo = (site) => connect(new URL(site.site).port, "127.0.0.1").on("error", () => {});

  test("a long body is refused before it is sent", async () => {
    const socket = tcpTo(await openSite());
    const head = `Host: x\r\nContent-Type: application/json\r\nContent-Length: ${MAX_BODY_BYTES + 1}`;
    socket.write(`POST /api/rooms HTTP/1.1\r\n${head}\r\n\r\n`);
    expect(String(await once(socket, "data"))).toMatch(/^HTTP\/1.1 413.*too-large/s);
  });

  test("one address cannot hold connections without end", async () => {
    const site = await openSite({ CONNECTIONS_PER_ADDRESS: "1" });
    const held = [];
    while (held.length < 203) await once((held[held.length] = tcpTo(site)), "connect");
    expect(String(await once(tcpTo(site), "data"))).toMatch(/^HTTP\/1.1 429.*too-many-connections/s);

    held[0].destroy();
    await until(() =>
      site.page("healthz").then(
        (text) => text === "ok",
        () => false,
      ),
    );
  });
});
