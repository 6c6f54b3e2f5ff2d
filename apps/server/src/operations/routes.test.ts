import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "@tilerace/engine";
import Sqlite from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { datedName } from "../database/backup-file.ts";
import { DIALECTS } from "../testing/database.ts";
import { openHost } from "../testing/host.ts";
import { until } from "../testing/live-site.ts";
import { ADMIN_SECRET, ask, signIn } from "../testing/operator.ts";
import { MAX_LATENESS } from "./backup-keeper.ts";

/** The short form leaves the real command to the browser suite, where it is built and starts sooner. */
const IS_SHORT = process.env.TILERACE_SHORT === "1";
const HOUR = 60 * 60_000;
const COMMAND = join(import.meta.dirname, "../main.ts");
const OLD_RELEASE = join(import.meta.dirname, "../database/fixtures/008-running.sqlite");

/** A server whose schedule stands still. `script` is a program to run in place of its own command. */
async function openOperator({ dialect = "SQLite", settings = {}, script } = {}) {
  const host = await openHost(dialect, { ADMIN_SECRET, ...settings });
  const command = script ? join(host.scratch, "command.cjs") : COMMAND;
  if (script) writeFileSync(command, script);
  await host.start({}, { command, clock: { now: () => host.clock.now(), after: () => () => {} } });
  const cookie = (await signIn(host)).headers.get("set-cookie").split(";")[0];
  const send = (method, route) => ask(host, method, route, { cookie });
  const call = async (method, route) => (await send(method, route)).json();
  const folder = host.settings.backups?.folder;

  function addCopy(stem, hoursAgo) {
    const at = new Date(host.date.now - hoursAgo * HOUR);
    const name = datedName(stem, at.getTime());
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, name), "Not a database");
    utimesSync(join(folder, name), at, at);
    return name;
  }
  return { host, folder, send, call, addCopy, status: async () => (await call("GET", "storage")).backups };
}

/** A stand-in for the command, whose backup is done once the test has made the file `go` beside it. */
const WAITING = `
  const fs = require("node:fs");
  fs.writeFileSync(process.argv[3], "Half of a backup");
  fs.writeFileSync(__dirname + "/pid", String(process.pid));
  setInterval(() => fs.existsSync(__dirname + "/go") && process.exit(0), 10);`;
const INSTANT = `require("node:fs").writeFileSync(process.argv[3], "A backup");`;

describe.each(DIALECTS)("on %s", (dialect) => {
  test.skipIf(IS_SHORT)(
    "two presses at once make one backup, which is listed, downloaded and checked",
    async () => {
      const { host, folder, send, call, status } = await openOperator({ dialect });
      await host.api().call("PUT me", { body: { name: "Ann" } });
      const name = datedName("manual", host.date.now);
      const saved = { ok: true, summary: `Saved ${name}.` };
      expect(await Promise.all([call("POST", "backups"), call("POST", "backups")])).toEqual([saved, saved]);
      expect(host.log.filter(({ msg }) => msg === "Made a backup")).toHaveLength(1);

      const content = readFileSync(join(folder, name));
      const { files, problem } = await status();
      expect([files, problem]).toMatchObject([
        [{ name, kind: "manual", at: host.date.now, bytes: content.length }],
        undefined,
      ]);
      const download = await send("GET", `backups/${files[0].id}`);
      expect(download.headers.get("content-disposition")).toBe(`attachment; filename=${name}`);
      expect(content.equals(await download.bytes())).toBe(true);

      const summary = "This backup can be restored. It holds 0 races, 1 player and 0 pictures.";
      expect(await call("POST", `backups/${files[0].id}/check`)).toEqual({ ok: true, summary });
      expect([readdirSync(folder), content.equals(readFileSync(join(folder, name)))]).toEqual([[name], true]);
    },
    60_000,
  );
});

test("no other file can be downloaded or checked", async () => {
  const { folder, send, addCopy, status } = await openOperator();
  const name = addCopy("scheduled", 1);
  writeFileSync(join(folder, "mine.sqlite"), "");
  expect((await status()).files).toMatchObject([{ name }]);
  for (const id of ["mine", "mine.sqlite", name, "..%2Ftilerace.sqlite", "%2E%2E%5Ctilerace"]) {
    expect((await send("GET", `backups/${id}`)).status, id).toBe(404);
    expect((await send("POST", `backups/${id}/check`)).status, id).toBe(404);
  }
});

test("the operator's backups are kept by the same number as the scheduled ones, and push none of them out", async () => {
  const { host, folder, call, addCopy } = await openOperator({ settings: { BACKUP_KEEP: "2" }, script: INSTANT });
  const scheduled = [addCopy("scheduled", 30), addCopy("scheduled", 6)];
  const manual = [];
  for (const _ of range(3)) {
    manual.push(datedName("manual", ++host.date.now));
    await call("POST", "backups");
  }
  expect(readdirSync(folder)).toEqual([...manual.slice(1), ...scheduled]);
});

test("a backup that the operator made does not keep a deleted player for longer than the others", async () => {
  const { host, folder, call } = await openOperator({ script: INSTANT });
  const ann = host.api();
  await ann.call("PUT me", { body: { name: "Ann" } });
  await call("POST", "backups");
  await ann.call("DELETE me");
  host.date.now += 7 * 24 * HOUR;
  const cookie = (await signIn(host)).headers.get("set-cookie").split(";")[0];
  await (await ask(host, "POST", "backups", { cookie })).json();
  expect(readdirSync(folder)).toEqual([datedName("manual", host.date.now)]);
});

test("a slow backup's reply starts at once, and the backup is made though its caller hangs up", async () => {
  const { host, send, status } = await openOperator({ script: WAITING });
  const reply = await send("POST", "backups");
  await until(async () => (await status()).isRunning);
  await reply.body.cancel();
  writeFileSync(join(host.scratch, "go"), "");
  await until(async () => (await status()).files.length === 1);
  expect(host.errors()).toEqual([]);
});

test("a server that is stopped during a backup ends its process, and leaves no part of it", async () => {
  const { host, folder, send } = await openOperator({ script: WAITING });
  const reply = (await send("POST", "backups")).json().catch(() => ({ ok: false }));
  const pidFile = join(host.scratch, "pid");
  const pid = await until(() => existsSync(pidFile) && Number(readFileSync(pidFile, "utf8")));
  await host.stop();
  expect(() => process.kill(pid, 0)).toThrow("ESRCH");
  expect([(await reply).ok, readdirSync(folder), host.errors()]).toEqual([false, [], []]);
});

test("a failure is shown with its cause until a backup is made, and so is a backup that is overdue", async () => {
  const script = `if (!require("node:fs").existsSync(__dirname + "/go")) throw new Error("No luck"); ${INSTANT}`;
  const { host, folder, call, addCopy, status } = await openOperator({ script });
  // The server has been off for days, and has only just started.
  addCopy("scheduled", 100);
  expect((await status()).problem).toBeUndefined();
  host.date.now += MAX_LATENESS + 1;
  expect((await status()).problem).toBe("The scheduled backup is overdue.");

  expect(await call("POST", "backups")).toEqual({ ok: false, summary: "Error: No luck." });
  expect((await status()).problem).toBe("The last backup failed. Error: No luck.");
  writeFileSync(join(host.scratch, "go"), "");
  await call("POST", "backups");
  expect((await status()).problem).toBeUndefined();

  rmSync(folder, { recursive: true });
  writeFileSync(folder, "In the way");
  expect((await status()).problem).toMatch(/folder cannot be read.*ENOTDIR/);
});

test("with BACKUPS=off none is made, and the disk is still shown", async () => {
  const { call } = await openOperator({ settings: { BACKUPS: "off" } });
  expect(await call("POST", "backups")).toEqual({ reason: "backups-off" });
  const { backups, disks } = await call("GET", "storage");
  expect([backups, disks]).toMatchObject([undefined, [{ holds: ["database"] }]]);
  expect(disks[0].free).toBeLessThan(disks[0].size);
});

test("check-backup passes an older release's file, and says what is wrong with a bad one", async () => {
  const host = await openHost();
  const sound = readFileSync(OLD_RELEASE);
  async function check(content, statement) {
    const file = join(host.scratch, "backup.sqlite");
    writeFileSync(file, content);
    if (statement) new Sqlite(file).exec(`pragma foreign_keys = off; ${statement}`).close();
    const { code, out, err } = await host.run("check-backup", file);
    return `${code} ${out}${err}`;
  }

  expect(await check(sound)).toMatch(/^0 This backup can be restored. It holds [1-9]\d* races/);
  expect(await check("")).toMatch(/^1 .* is empty/);
  expect(await check("A shopping list")).toMatch(/^1 .* is not a Tilerace backup/);
  expect(await check(sound.subarray(0, sound.length / 2))).toMatch(/^1 .* is damaged or cut off/);
  expect(await check(sound, "insert into kysely_migration values ('999-later', '')")).toMatch(/^1 .* newer release/);
  // SQLite's own check passes this one.
  expect(await check(sound, "delete from races")).toMatch(/^1 This backup cannot be restored: FOREIGN KEY/);
  expect(readdirSync(host.settings.dataDir)).toEqual([]);
});
