import { expect, onTestFinished, test } from "vitest";
import { createLog } from "../operations/log.ts";
import { startLiveServer } from "../testing/live-server.ts";
import { openSite, until } from "../testing/live-site.ts";

const METRICS_TOKEN = "a-token-of-enough-length";

function recordedLog() {
  const lines = [];
  return { lines, log: createLog({ logLevel: "debug" }, { write: (line) => lines.push(JSON.parse(line)) }) };
}

test("without a token there are no metrics", async () => {
  const { site } = await openSite();
  expect((await fetch(`${site}metrics`, { headers: { authorization: "Bearer " } })).status).toBe(404);
});

test("the token's bearer sees rooms, connections, requests and refusals", async () => {
  const site = await openSite({ METRICS_TOKEN, BASE_PATH: "/game" });
  const api = site.guest();
  const code = await api.openRoom();
  await site.enter(api, code, "Ann");
  await site.enter(site.guest(), code, "Eve", true);
  await expect(api.replay("gone")).rejects.toThrow("no-such-replay");
  expect(await site.page("metrics", { authorization: `Bearer ${METRICS_TOKEN}x` })).toContain("bad-token");

  const text = await site.page("metrics", { authorization: `Bearer ${METRICS_TOKEN}` });
  expect(text.split("\n")).toEqual(
    expect.arrayContaining([
      "tilerace_rooms 1",
      "tilerace_connections 2",
      "tilerace_database_up 1",
      'tilerace_refusals_total{reason="no-such-replay"} 1',
      'tilerace_request_seconds_count{method="POST",route="/rooms/:code/join",status="200"} 2',
      expect.stringMatching(/^process_resident_memory_bytes \d+/),
    ]),
  );
  expect(text).not.toContain(code);
});

test("the log names a request's route, and none of its secrets", async () => {
  const { log, lines } = recordedLog();
  const server = await startLiveServer({}, { log });
  onTestFinished(() => server.stop());
  const token = "t".repeat(30);
  const api = server.guest(token);
  const code = await api.openRoom();
  await api.request("POST", `rooms/${code}/join`, { name: "Ann" });
  const { pass: key } = await api.call("POST me/recovery-key");
  await api.call("POST me/recover", { body: { pass: key } });

  await until(() => lines.some((line) => line.route === "/me/recover"));
  expect(lines).toContainEqual(expect.objectContaining({ level: "debug", route: "/rooms/:code/join", status: 200 }));
  for (const secret of [token, code, key]) expect(JSON.stringify(lines)).not.toContain(secret);
});

test("a logged error keeps its cause, and loses passwords and whatever hangs from it", () => {
  const { log, lines } = recordedLog();
  const cause = new Error("no route to redis://me:hunter2@cache");
  const error = new Error("postgres://db/?password=hunter2 failed", { cause });
  log.error({ err: Object.assign(error, { code: "EHOST", command: ["AUTH", "hunter2"] }) }, "Failed");
  expect(lines[0].err).toMatchObject({
    code: "EHOST",
    message: expect.stringContaining("no route to redis://…@cache"),
  });
  expect(JSON.stringify(lines)).not.toContain("hunter2");
});
