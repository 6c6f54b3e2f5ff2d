import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { nanoid } from "nanoid";
import { describe, expect, test } from "vitest";
import { DIALECTS } from "../testing/database.ts";
import { openHost } from "../testing/host.ts";
import { refusalOf } from "../testing/live-site.ts";
import { ENDED_TOURNAMENT_TIMEOUT } from "../tournament/apply.ts";

const SMALL = { board: { width: 4, height: 4 } };
const [TEACHER, ANN, BO] = [nanoid(), nanoid(), nanoid()];

/** Homework of two boards, of which Ann has played one when the backup is made. */
async function backUpHomework(dialect) {
  const host = await openHost(dialect);
  await host.start();
  const { code } = await host
    .api(TEACHER)
    .call("POST tournaments", { body: { format: "challenge", rounds: 2, minutes: 600, settings: SMALL } });
  await host.api(TEACHER).request("POST", `tournaments/${code}/start`);
  await host.api(ANN).call("POST tournaments/:code/join", { code, body: { name: "Ann" } });
  await playBoard(host, code, ANN);
  const file = join(host.scratch, "saved.sqlite");
  expect((await host.run("backup", file)).out).toContain("1 open tournament");
  return { host, code, file };
}

async function playBoard(host, code, token) {
  const csv = await csvOf(host, code);
  const room = await host.skipUntil(async () => (await host.api(token).call("GET tournaments/:code", { code })).room);
  await host.clearBoard(await host.join(token, room, "Pupil"));
  await host.skipUntil(async () => (await csvOf(host, code)) !== csv);
  // A command is answered once the tournament has been written down.
  await host.api(token).call("POST tournaments/:code/join", {
    code,
    body: { name: (await host.api(token).call("GET tournaments/:code", { code })).me.name },
  });
}

async function csvOf(host, code) {
  const headers = { authorization: `Bearer ${TEACHER}` };
  const reply = await fetch(`${host.site}api/tournaments/${code}/results.csv`, { headers });
  expect(reply.status).toBe(200);
  return reply.text();
}

/** Ends it, and checks that the report from the store is the one that it gave while it was open. */
async function expectOneReport(host, code) {
  await host.api(TEACHER).request("POST", `tournaments/${code}/control`, { type: "finish" });
  const live = await csvOf(host, code);
  host.clock.advance(2000);
  await host.skipUntil(async () => {
    host.clock.advance(ENDED_TOURNAMENT_TIMEOUT / 300);
    return !(await host.run("status")).out.includes(code);
  });
  expect(await csvOf(host, code)).toBe(live);
  expect(host.errors()).toEqual([]);
  return live;
}

describe.each(DIALECTS)("on %s", (dialect) => {
  test("homework goes on after a restore into an empty place", async () => {
    const { host, code, file } = await backUpHomework(dialect);
    const before = await csvOf(host, code);
    await host.stop();

    const other = await openHost(dialect);
    expect((await other.run("restore", file)).code).toBe(0);
    await other.start();
    expect(await other.api(ANN).call("GET tournaments/:code", { code })).toMatchObject({ phase: "running" });
    expect(await csvOf(other, code)).toBe(before);
    await playBoard(other, code, ANN);
    expect(await expectOneReport(other, code)).not.toBe(before);
  });

  test("homework that is running through a restore loses no board and no pupil", async () => {
    const { host, code, file } = await backUpHomework(dialect);
    await host.api(BO).call("POST tournaments/:code/join", { code, body: { name: "Bo" } });
    await playBoard(host, code, BO);
    await playBoard(host, code, ANN);
    const before = await csvOf(host, code);

    expect((await host.run("restore", file, "--replace")).code).toBe(0);
    expect(await csvOf(host, code)).toBe(before);
    await playBoard(host, code, BO);
    expect((await host.api(BO).call("GET me")).name).toBe("Bo");
    expect(await expectOneReport(host, code)).toContain("Bo");
  });

  test("with the server stopped, a restore takes homework back to the backup, and can be undone", async () => {
    const { host, code, file } = await backUpHomework(dialect);
    const earlier = await csvOf(host, code);
    await playBoard(host, code, ANN);
    const later = await csvOf(host, code);
    await host.stop();

    const [, kept] = /were there to (.*)\n/.exec((await host.run("restore", file, "--replace")).out);
    await host.start();
    expect(await csvOf(host, code)).toBe(earlier);
    await host.stop();
    await host.run("restore", kept, "--replace");
    await host.start();
    expect(await csvOf(host, code)).toBe(later);
  });

  test("a running server takes up a backup's homework, with no --replace while it has no data", async () => {
    const { host, code, file } = await backUpHomework(dialect);
    await host.stop();
    const other = await openHost(dialect);
    await other.start();
    expect(await refusalOf(other.api(ANN).call("GET tournaments/:code", { code }))).toBe("no-such-tournament");
    expect((await other.run("restore", file)).code).toBe(0);
    await playBoard(other, code, ANN);
  });

  test.each([
    ["a player", (api) => api.call("PUT me", { body: { name: "Ann" } })],
    ["an open room", (api) => api.openRoom()],
  ])("a restore over nothing but %s needs --replace", async (_, make) => {
    const host = await openHost(dialect);
    await host.start();
    const file = join(host.scratch, "saved.sqlite");
    await host.run("backup", file);
    await make(host.api(ANN));
    await host.stop();
    const before = await host.run("status");
    expect(await host.run("restore", file)).toMatchObject({ code: 1, err: expect.stringContaining("add --replace") });
    expect(await host.run("status")).toEqual(before);
  });

  const faults = { "its database is down": (host) => host.place.takeDown() };
  if (dialect === "SQLite")
    faults["its folder is gone"] = ({ settings }) => rmSync(settings.dataDir, { recursive: true });

  test.each(Object.keys(faults))(
    "a result that waits as the server stops while %s is saved at the next start",
    async (fault) => {
      const host = await openHost(dialect);
      await host.start();
      await host.api(ANN).call("PUT me", { body: { name: "Ann" } });
      const bringBack = await faults[fault](host);
      const code = await host.api(ANN).openRoom({ settings: SMALL });
      const ann = await host.join(ANN, code, "Ann");
      ann.send({ type: "start" });
      await host.clearBoard(ann);
      await host.skipUntil(() => ann.race.seed);
      await host.stop();
      const unsaved = () => readdirSync(host.settings.dataDir).filter((name) => name.startsWith("unsaved-"));
      expect(unsaved()).toHaveLength(1);

      await bringBack?.();
      await host.start();
      expect((await host.api(ANN).replay(ann.race.card.id)).seats).toMatchObject([{ name: "Ann", place: 1 }]);
      expect((await host.join(ANN, code, "Ann")).id).toBe(ann.id);
      await host.stop();
      expect([unsaved(), host.errors()]).toEqual([[], []]);
    },
    60_000,
  );

  test("a second server on the same data is refused, and the first keeps its rooms", async () => {
    const host = await openHost(dialect);
    await host.start();
    const code = await host.api(ANN).openRoom();
    await expect(host.start()).rejects.toThrow("Another Tilerace server is using");
    expect((await host.join(ANN, code, "Ann")).isHost).toBe(true);
  }, 60_000);
});

test("after a move to PostgreSQL, a start without DATABASE_URL is refused every time", async () => {
  const host = await openHost();
  await host.start();
  await host.stop();
  writeFileSync(join(host.settings.dataDir, "moved-to.txt"), "postgres://localhost/tilerace\n");
  const refusal = { code: 1, err: expect.stringContaining("to postgres://localhost/tilerace. Set DATABASE_URL") };
  expect([await host.run("serve"), await host.run("serve")]).toMatchObject([refusal, refusal]);
});
