import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { range } from "@tilerace/engine";
import Sqlite from "better-sqlite3";
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { datedName } from "../database/backup-file.ts";
import { connect } from "../database/connection.ts";
import { writeHeartbeat } from "../journal/queries.ts";
import { countMigrations, migrate } from "../database/migrate.ts";
import { DIALECTS } from "../testing/database.ts";
import { openHost } from "../testing/host.ts";
import { until } from "../testing/live-site.ts";
import { CHECK_INTERVAL, RETRY_DELAY, START_DELAY } from "./backup-schedule.ts";

const DAY = 24 * 60 * 60_000;
const PARTS = { command: join(import.meta.dirname, "../main.ts") };
const LAST_RELEASE = join(import.meta.dirname, "../database/fixtures/008-running.sqlite");

const namesIn = ({ settings: { backups } }) =>
  existsSync(backups.folder) ? readdirSync(backups.folder).toSorted() : [];
const madeBy = ({ log }) => log.filter(({ msg }) => msg.startsWith("Made a backup")).map(({ file }) => file);
const failuresOf = ({ log }) => log.filter(({ msg }) => msg.startsWith("A scheduled backup failed"));

/** Files that stand for copies made so many days ago. */
function addCopies(host, ages, stem = "scheduled", folder = host.settings.backups.folder) {
  mkdirSync(folder, { recursive: true });
  return ages.map((age) => {
    const at = new Date(host.date.now - age * DAY);
    const name = datedName(stem, at.getTime());
    writeFileSync(join(folder, name), "");
    utimesSync(join(folder, name), at, at);
    return name;
  });
}

async function withDatabase(host, work) {
  const db = await connect(host.settings);
  return work(db).finally(() => db.destroy());
}

function rowsIn(file, query) {
  const backup = new Sqlite(file, { readonly: true });
  const rows = backup.prepare(query).pluck().all();
  backup.close();
  return rows;
}

describe.each(DIALECTS)("on %s", (dialect) => {
  test("by default a backup is made within a minute of the start and then daily, and seven are kept", async () => {
    const host = await openHost(dialect);
    // One is from a clock that ran a year ahead.
    const earlier = addCopies(host, [2, 3, 4, 5, 6, 7, -365]);
    writeFileSync(join(host.settings.backups.folder, "scheduled-by-hand.sqlite"), "");
    await host.start({}, PARTS);
    await host.api().call("PUT me", { body: { name: "Ann" } });
    host.clock.advance(60_000);
    await until(() => madeBy(host).length === 1);
    expect(rowsIn(madeBy(host)[0], "select name from players")).toEqual(["Ann"]);
    const first = datedName("scheduled", host.date.now);

    for (const _ of range(3)) {
      await host.stop();
      host.date.now += DAY / 4;
      await host.start({}, PARTS);
      host.clock.advance(START_DELAY);
    }
    host.date.now += DAY / 4;
    await until(() => {
      host.clock.advance(CHECK_INTERVAL);
      return madeBy(host).length === 2;
    });
    await host.stop();
    const kept = [...earlier.slice(0, 5), first, datedName("scheduled", host.date.now), "scheduled-by-hand.sqlite"];
    expect([namesIn(host), host.errors()]).toEqual([kept.map(String).toSorted(), []]);
  }, 60_000);

  test("however few backups are made, none keeps a deleted player for longer than the site says", async () => {
    const host = await openHost(dialect);
    const { dataDir } = host.settings;
    addCopies(host, [20, 40]);
    addCopies(host, [30], "before-upgrade-8");
    const [replaced] = addCopies(host, [10], "before-restore", dataDir);
    await host.start({}, PARTS);
    const ann = host.api();
    await ann.call("PUT me", { body: { name: "Ann" } });
    await ann.call("DELETE me");
    const deletedAt = host.date.now;
    const { backupDays } = await host.api().call("GET site");

    for (const [made, days] of [1, backupDays].entries()) {
      expect(readdirSync(dataDir)).toContain(replaced);
      expect(namesIn(host)).toHaveLength(3 + made);
      await host.stop();
      host.date.now = deletedAt + days * DAY;
      await host.start({}, PARTS);
      host.clock.advance(START_DELAY);
      await until(() => madeBy(host).length > made);
    }
    await host.stop();
    expect(namesIn(host)).toEqual(madeBy(host).map((file) => basename(file)));
    expect(readdirSync(dataDir)).not.toContain(replaced);
  }, 60_000);

  test.each([
    [
      "a device has been linked",
      PARTS,
      async (one, other) =>
        one.call("POST me/link", { body: { pass: (await other.call("POST me/device-code")).pass } }),
    ],
    ["a player has been erased, while backups fail", { command: "missing.js" }, (one) => one.call("DELETE me")],
  ])("no backup expires early because %s", async (_, parts, act) => {
    const host = await openHost(dialect);
    const earlier = addCopies(host, [1, 2, 3]);
    await host.start();
    const phone = host.api();
    await phone.call("GET me");
    await act(phone, host.api());
    await host.stop();
    host.date.now += 8 * DAY;
    await host.start({}, parts);
    host.clock.advance(START_DELAY);
    await until(() => madeBy(host).length + failuresOf(host).length > 0);
    await host.stop();
    expect(namesIn(host)).toEqual(expect.arrayContaining(earlier));
  });

  test("an upgrade that fails at every start leaves one backup of the older tables, and pushes out no other", async () => {
    const host = await openHost(dialect);
    const earlier = addCopies(host, [1, 2, 3, 4, 5, 6, 7]);
    await withDatabase(host, async (db) => {
      await migrate(db, 8);
      await sql`insert into players (id, name, created_at) values ('ann', 'Ann', 0)`.execute(db);
      await sql`create table sign_outs (in_the_way integer)`.execute(db);
    });
    for (const _ of range(8)) {
      host.date.now += 1000;
      await expect(host.start()).rejects.toThrow("sign_outs");
    }
    const [newest, ...older] = namesIn(host);
    expect(older).toEqual(earlier.toReversed());
    // The store's thread has a running clock, so the last start's backup is dated a little after the test's date.
    expect(newest).toMatch(/^before-upgrade-8-/);
    expect(newest >= datedName("before-upgrade-8", host.date.now)).toBe(true);
    const backup = madeBy(host).at(-1);
    expect(rowsIn(backup, "select name from players")).toEqual(["Ann"]);
    expect(rowsIn(backup, "select max(name) from kysely_migration")).toEqual(["008-journey"]);
  }, 60_000);

  test("data is not upgraded unless its backup is made, or backups are off", async () => {
    const host = await openHost(dialect);
    await withDatabase(host, (db) => migrate(db, 8));
    await expect(host.start({ BACKUP_DIR: join(host.scratch, "none.env") })).rejects.toThrow("BACKUPS=off");
    expect(await withDatabase(host, countMigrations)).toBe(8);

    await host.start({ BACKUPS: "off" }, PARTS);
    expect((await host.api().call("GET site")).backupDays).toBe(0);
    host.clock.advance(START_DELAY);
    await host.stop();
    expect(existsSync(host.settings.backups.folder)).toBe(false);
  });
});

test("a failed backup is tried again within seconds, and is an error once it has failed for ten minutes", async () => {
  const host = await openHost();
  const { folder } = host.settings.backups;
  await host.start({}, PARTS);
  writeFileSync(folder, "In the way");
  async function failAfter(wait) {
    const before = failuresOf(host).length;
    host.clock.advance(wait);
    await until(() => failuresOf(host).length > before);
  }

  await failAfter(START_DELAY);
  for (const seconds of [5, 10, 20, 40, 80, 160]) await failAfter(seconds * 1000);
  expect(host.errors()).toEqual([]);
  await failAfter(320_000);
  expect(host.errors()).toHaveLength(1);

  rmSync(folder);
  host.clock.advance(CHECK_INTERVAL);
  await until(() => madeBy(host).length === 1);
  rmSync(folder, { recursive: true });
  writeFileSync(folder, "In the way");
  await failAfter(CHECK_INTERVAL);
  await failAfter(RETRY_DELAY);
  expect(host.errors()).toHaveLength(1);
});

test("the backup before an upgrade holds every row of the last release's database, and its tournaments", async () => {
  const host = await openHost();
  copyFileSync(LAST_RELEASE, join(host.settings.dataDir, "tilerace.sqlite"));
  const original = join(host.scratch, "original.sqlite");
  copyFileSync(LAST_RELEASE, original);
  await host.start();
  const [backup] = madeBy(host);

  const lasting = rowsIn(original, "select name from sqlite_schema where type = 'table' and name not like 'kysely%'");
  for (const table of lasting.filter((name) => !["processes", "rooms", "batches"].includes(name))) {
    const count = `select count(*) from ${String(table)}`;
    expect(rowsIn(backup, count), table).toEqual(rowsIn(original, count));
  }
  const tournaments = "select state from rooms where state ->> 'tournament' is not null order by code";
  expect(rowsIn(original, tournaments)).not.toEqual([]);
  expect(rowsIn(backup, "select state from rooms order by code")).toEqual(rowsIn(original, tournaments));
});

test.runIf(DIALECTS.includes("PostgreSQL"))(
  "on PostgreSQL, tables are not upgraded under an older process",
  async () => {
    const host = await openHost("PostgreSQL");
    await withDatabase(host, async (db) => {
      await migrate(db, 8);
      let clock = 0;
      const heartbeat = () => writeHeartbeat(db, { id: "older", clock: ++clock });
      await heartbeat();
      let isRefused = false;
      const starting = expect(host.start().finally(() => (isRefused = true))).rejects.toThrow("Stop every process");
      await until(() => heartbeat().then(() => isRefused));
      await starting;
      expect(await countMigrations(db)).toBe(8);
    });
    await host.start();
  },
  60_000,
);

test("a copy that an older release rescued is backed up and upgraded", async () => {
  const host = await openHost();
  copyFileSync(LAST_RELEASE, join(host.settings.dataDir, "rescued.sqlite"));
  await host.start();
  expect(rowsIn(madeBy(host)[0], "select id from races")).not.toEqual([]);
});
