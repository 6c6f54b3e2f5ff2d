import { randomBytes } from "node:crypto";
import { sql } from "kysely";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { connect, openDatabase } from "../database/connection.ts";
import { erasePlayer } from "./player-queries.ts";
import { ensurePlayer } from "../players/queries.ts";
import { freshPlace } from "../testing/database.ts";
import { manualClock } from "../testing/manual-clock.ts";
import { filesWith, MARKER } from "../testing/markers.ts";
import { ErasureWatcher, QUIET_BEFORE_VACUUM } from "./watcher.ts";
import { localStore } from "../store/local.ts";

/** A process with no rooms. Its SQLite file has these players, each with a picture of so many bytes. */
async function open(sizes) {
  const place = await freshPlace("SQLite");
  const db = await openDatabase(place.settings);
  for (const [key, bytes] of Object.entries(sizes)) {
    const owner = await ensurePlayer(db, key, MARKER + key, 0);
    await db
      .insertInto("pictures")
      .values({ id: key, owner, bytes, createdAt: 0, webp: randomBytes(bytes) })
      .execute();
  }

  const clock = manualClock();
  const site = { isBusy: true };
  const rooms = { notify() {}, flush: async () => {}, hasConnections: () => site.isBusy };
  const watch = new ErasureWatcher({
    store: localStore(db),
    isPostgres: false,
    clock,
    now: () => 0,
    log: pino({ level: "silent" }),
    rooms,
  });
  onTestFinished(async () => {
    await watch.stop();
    await db.destroy();
    await place.remove();
  });
  return Object.assign(site, {
    place,
    watch,
    async erase(key) {
      await erasePlayer(db, key, 0);
      await watch.finish();
    },
    async wait(time) {
      clock.advance(time);
      await watch.finish();
    },
    hasName: (key) => filesWith(place.settings.dataDir, [MARKER + key]).length > 0,
    isVacuumed: async () => (await sql`pragma freelist_count`.execute(db)).rows[0].freelistCount === 0,
  });
}

test("a large file is zeroed at once, and vacuumed only when nobody is connected or at a stop", async () => {
  const site = await open({ Ann: 50_000, Bo: 50_000, Cy: 17 * 2 ** 20 });
  await site.erase("Ann");
  await site.wait(QUIET_BEFORE_VACUUM);
  expect([site.hasName("Ann"), site.hasName("Bo"), await site.isVacuumed()]).toEqual([false, true, false]);
  site.isBusy = false;
  await site.wait(QUIET_BEFORE_VACUUM);
  expect(await site.isVacuumed()).toBe(true);

  await site.erase("Bo");
  expect(await site.isVacuumed()).toBe(false);
  await site.watch.stop();
  expect(await site.isVacuumed()).toBe(true);
});

test("an erasure during a backup is finished when the backup is", async () => {
  const site = await open({ Ann: 50_000 });
  const backup = await connect(site.place.settings);
  await backup.transaction().execute(async (trx) => {
    await trx.selectFrom("players").selectAll().execute();
    await site.erase("Ann");
  });
  await backup.destroy();
  expect(site.hasName("Ann")).toBe(true);

  await site.wait(0);
  expect([site.hasName("Ann"), await site.isVacuumed()]).toEqual([false, true]);
});
