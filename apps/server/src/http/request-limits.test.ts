import { once } from "node:events";
import { connect } from "node:net";
import { range } from "@tilerace/engine";
import { ADDRESS_REQUEST_RATE, QUEUE_POLL_INTERVAL, REQUEST_RATE } from "@tilerace/protocol";
import { expect, test, vi } from "vitest";
import { nextTurn } from "../limits/turns.ts";
import { openSite } from "../testing/live-site.ts";
import { manualClock } from "../testing/manual-clock.ts";
import { createThrottle, MAX_PIPELINED } from "./request-limits.ts";

test.each([
  ["a player's", { authorization: `Bearer ${"x".repeat(21)}` }],
  ["tokenless", {}],
])("%s requests have a rate, which spares their neighbours, the page and the health check", async (_, headers) => {
  const site = await openSite();
  const now = vi.spyOn(site.clock, "now").mockReturnValue(site.clock.now());
  const ask = (path = "api/site") => site.page(path, headers);

  for (const _ of range(REQUEST_RATE.burst)) expect(await ask()).toContain("timeZone");
  expect(await ask()).toBe('{"reason":"too-fast"}');
  expect(await site.guest().call("GET site")).toMatchObject({ chat: true });
  expect(await ask("r/BBBBBB")).toContain("<html>");
  expect(await ask("healthz")).toBe("ok");

  now.mockReturnValue(site.clock.now() + 1000 / REQUEST_RATE.perSecond);
  expect(await ask()).toContain("timeZone");
});

test("an address's rate limit admits a thousand pupils, and stops a flood of new tokens", async () => {
  const clock = manualClock();
  const throttle = createThrottle(clock, REQUEST_RATE, ADDRESS_REQUEST_RATE);
  const admitted = async (players) => {
    const outcomes = await Promise.allSettled(players.map(async (key) => throttle({ address: "school", key })));
    return outcomes.filter(({ status }) => status === "fulfilled").length;
  };

  const school = range(1000).map(String);
  expect(await admitted(range(15).flatMap(() => school))).toBe(15_000);
  for (const _ of range(30)) {
    clock.advance(QUEUE_POLL_INTERVAL);
    expect(await admitted(school)).toBe(1000);
  }
  const flood = range(2 * ADDRESS_REQUEST_RATE.burst).map((token) => `new ${token}`);
  expect(await admitted(flood)).toBeLessThanOrEqual(ADDRESS_REQUEST_RATE.burst);
});

test("a thousand steps of work leave room for other work after every few", async () => {
  let [done, longestRun, seen] = [0, 0, 0];
  const steps = Promise.all(range(1000).map(() => nextTurn().then(() => done++)));
  while (seen < 1000) {
    await new Promise(setImmediate);
    [longestRun, seen] = [Math.max(longestRun, done - seen), done];
  }
  await steps;
  expect(longestRun).toBeLessThan(10);
});

test("a few pipelined requests on one connection are answered, and a flood of them closes it", async () => {
  const site = await openSite();
  async function answersTo(count) {
    const socket = connect(new URL(site.site).port, "127.0.0.1");
    const request = (headers = "") => `GET /api/site HTTP/1.1\r\nHost: x\r\n${headers}\r\n`;
    let text = "";
    socket.on("data", (data) => (text += data));
    socket.write(request().repeat(count - 1) + request("Connection: close\r\n"));
    // A connection that is closed with requests unread may be reset.
    await once(socket, "close").catch((error) => expect(error.code).toBe("ECONNRESET"));
    return text.split("200 OK").length - 1;
  }
  expect(await answersTo(MAX_PIPELINED)).toBe(MAX_PIPELINED);
  expect(await answersTo(500)).toBeLessThan(MAX_PIPELINED);
});
