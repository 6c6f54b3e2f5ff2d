import { once } from "node:events";
import { createServer } from "node:net";
import { randomInt, seeded } from "@tilerace/engine";
import { MAX_FRAME_BYTES } from "@tilerace/protocol";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { startLiveServer } from "./testing/live-server.ts";
import { adviceFor, makeMove } from "./testing/table.ts";

const until = (check) => vi.waitUntil(check, { timeout: 30_000, interval: 10 });
const SMALL = { board: { width: 4, height: 4 } };

describe("a server with real sockets", () => {
  let server;
  beforeAll(async () => (server = await startLiveServer({ BASE_PATH: "/game/" })) && undefined);
  afterAll(async () => {
    await server.stop();
    expect(server.errors).toEqual([]);
  });

  /** Joins without the client package, to send what no client would. */
  async function rawSocket(api, code) {
    const { processId, roomId, sessionId } = await api.request("POST", `rooms/${code}/join`, { name: "Raw" });
    const socket = new WebSocket(`${server.site}socket/${processId}/${roomId}?sessionId=${sessionId}`);
    const heard = [];
    socket.on("message", (frame: Buffer) => frame[0] === 17 && heard.push(JSON.parse(frame.toString("utf8", 2))));
    await once(socket, "message");
    socket.send(Buffer.from([10]));
    await until(() => heard.length > 0);
    return { socket, heard };
  }

  test("answers the health check with and without its base path", async () => {
    expect((await fetch(`${server.site}healthz`)).status).toBe(200);
    expect((await fetch(new URL("/healthz", server.site))).status).toBe(200);
  });

  test("runs a race between two players for a spectator", async () => {
    const host = server.guest();
    const code = await host.openRoom({ settings: SMALL });
    const ann = server.join(host, code, "Ann");
    const bo = server.join(server.guest(), ` ${code.toLowerCase()} `, "小波");
    const eve = server.join(server.guest(), code, "Eve", true);
    await until(() => ann.isHost && bo.me && eve.room?.members.length === 3);

    for (const player of [ann, bo]) player.send({ type: "ready", ready: true });
    await until(() => ann.race && bo.race);
    while (adviceFor(bo).length > 0) makeMove(bo);
    ann.race.act({ type: "give-up" });
    await until(() => [ann, bo, eve].every((player) => player.race?.seed));

    expect(eve.race.race).toEqual(ann.race.race);
    expect(eve.race.race).toEqual(bo.race.race);
    await until(() => eve.room.members.find((member) => member.name === "小波").wins === 1);
  });

  test("refuses seeded garbage frames, one by one, and keeps the socket", async () => {
    const api = server.guest();
    const { socket, heard } = await rawSocket(api, await api.openRoom());
    const random = seeded("garbage");
    const frames = [[], [13, 0xdb, 255, 255, 255, 255], [13, 0, 0xdd, 255, 255, 255, 255], [17, 0, 0xff, 0xfe]];
    while (frames.length < 500)
      frames.push([
        13 + randomInt(10, random),
        ...Array.from({ length: randomInt(40, random) }, () => randomInt(256, random)),
      ]);

    for (const frame of frames) socket.send(Buffer.from(frame));
    await until(() => heard.filter((message) => message.reason === "malformed").length === frames.length);
    expect(socket.readyState).toBe(WebSocket.OPEN);
    socket.close();
  });

  test("closes the socket on an oversized frame, and keeps the seat", async () => {
    const api = server.guest();
    const code = await api.openRoom();
    const { socket, heard } = await rawSocket(api, code);
    const other = server.join(server.guest(), code, "Other");
    await until(() => other.room?.members.length === 2);

    socket.send(Buffer.alloc(MAX_FRAME_BYTES + 1, 17));
    const [closeCode] = await once(socket, "close");
    expect(closeCode).toBe(1009);
    await until(() => other.room.members.some((member) => member.role === "racer" && !member.connected));

    const back = server.join(api, code, "Raw");
    await until(() => back.me?.connected);
    expect(back.id).toBe(heard[0].member);
  });

  test("tells the first tab that a second has taken its seat", async () => {
    const api = server.guest();
    const code = await api.openRoom();
    const first = server.join(api, code, "Ann");
    await until(() => first.me);
    const second = server.join(api, code, "Ann");
    await until(() => first.status === "replaced" && second.isHost);
    expect(second.id).toBe(first.id);
  });

  test("tells a newcomer that the room is locked", async () => {
    const api = server.guest();
    const code = await api.openRoom({ settings: { locked: true } });
    const host = server.join(api, code, "Ann");
    await until(() => host.isHost);
    const stranger = server.join(server.guest(), code, "Bo");
    await expect.poll(() => stranger.status, { timeout: 30_000 }).toBe("locked");
  });

  test.each([
    ["a code that no room has", "BBBBBB", "no-such-room"],
    ["something that is no code", "hello!", "bad-code"],
  ])("names the cause for %s", async (_, code, reason) => {
    const player = server.join(server.guest(), code, "Ann");
    await expect.poll(() => player.status, { timeout: 30_000 }).toBe(reason);
  });

  test.each([
    [{ settings: { board: { width: 31, height: 7 } } }, "bad-size"],
    [{ settings: { board: null } }, "bad-settings"],
    [{ settings: { game: "chess" } }, "bad-settings"],
    [{ settings: { game: "slide", rules: { mode: "grab" } } }, "game-lacks-mode"],
    [{ code: "BBBBBB" }, "malformed"],
    [{ padding: "x".repeat(10_000) }, "too-large"],
  ])("refuses room options %#", async (request, reason) => {
    await expect(server.guest().openRoom(request)).rejects.toMatchObject({ reason });
  });

  test("refuses a request with no token", async () => {
    await expect(server.guest("short").openRoom()).rejects.toMatchObject({ reason: "bad-token" });
  });

  test("has no route to Colyseus's matchmaker", async () => {
    const response = await fetch(new URL("/matchmake/create/race", server.site), { method: "POST", body: "{}" });
    expect(response.status).toBe(404);
  });
});

test("a busy port says so", async () => {
  const squatter = createServer().listen(0, "127.0.0.1");
  await once(squatter, "listening");
  const { port } = squatter.address();
  await expect(startLiveServer({ PORT: String(port) })).rejects.toThrow(`Port ${port} is in use`);
  squatter.close();
});

test("a bad setting is named", async () => {
  await expect(startLiveServer({ PORT: "eighty" })).rejects.toThrow(/^PORT must be a whole number.*"eighty"/);
});
