import { copyFileSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { freshPlace } from "../testing/database.ts";
import { openDatabase } from "./connection.ts";
import { ensurePlayer } from "../players/queries.ts";
import { RESCUED_FILE, SQLITE_FILE } from "./sqlite.ts";
import { tryWriting, isWritable } from "../store/faults.ts";
import { localStore } from "../store/local.ts";

/** An open database with one player, Ann, in a folder that it made itself. */
async function openFolder() {
  const { settings, remove } = await freshPlace("SQLite");
  const place = { dataDir: join(settings.dataDir, "data") };
  const db = await openDatabase(place);
  onTestFinished(() => db.destroy().then(remove));
  const add = (name) => ensurePlayer(db, name, name, 0);
  await add("Ann");

  async function namesAfterRestart() {
    await db.destroy();
    const again = await openDatabase(place);
    const rows = await again.selectFrom("players").innerJoin("credentials", "player", "id").select("name").execute();
    await again.destroy();
    expect(readdirSync(place.dataDir)).not.toContain(RESCUED_FILE);
    return rows.map((row) => row.name);
  }
  return { db, add, namesAfterRestart, folder: place.dataDir, file: join(place.dataDir, SQLITE_FILE) };
}

test.skipIf(process.platform === "win32")("a new data folder and its files are their owner's alone", async () => {
  const { folder } = await openFolder();
  const modes = [".", ...readdirSync(folder)].map((name) => statSync(join(folder, name)).mode & 0o777);
  expect(modes).toEqual([0o700, 0o600, 0o600, 0o600]);
});

test("a commit is synced through the drive's own cache, on macOS too", async () => {
  const { db } = await openFolder();
  expect((await sql`pragma synchronous`.execute(db)).rows).toEqual([{ synchronous: 2 }]);
  expect((await sql`pragma fullfsync`.execute(db)).rows).toEqual([{ fullfsync: 1 }]);
});

test.each([
  ["the folder is deleted", ({ folder }) => rmSync(folder, { recursive: true })],
  ["the folder is moved", ({ folder }) => renameSync(folder, `${folder}.old`)],
  ["the file is deleted", ({ file }) => rmSync(file)],
  ["the write-ahead log is deleted", ({ file }) => rmSync(`${file}-wal`)],
])("when %s, writes fail, and those before outlast a stop", async (_, lose) => {
  const data = await openFolder();
  lose(data);
  await expect(data.add("Bo")).rejects.toThrow("has been deleted or replaced");
  expect(await data.namesAfterRestart()).toEqual(["Ann"]);
});

test("a file that is put back is used again, and the copy does not undo what comes after", async () => {
  const { db, file, namesAfterRestart } = await openFolder();
  renameSync(file, `${file}.aside`);
  expect((await tryWriting(localStore(db))).message).toContain(RESCUED_FILE);
  renameSync(`${file}.aside`, file);
  await db.updateTable("players").set({ name: "Annie" }).execute();
  expect(await namesAfterRestart()).toEqual(["Annie"]);
});

test("an older release's file that is copied into the gap is upgraded, and gains all that was saved", async () => {
  const { db, add, folder, file, namesAfterRestart } = await openFolder();
  await add("Yan");
  rmSync(folder, { recursive: true });
  expect(await isWritable(localStore(db))).toBe(false);

  copyFileSync(new URL("fixtures/001.sqlite", import.meta.url), file);
  expect(await isWritable(localStore(db))).toBe(true);
  await add("Zoe");
  expect(await namesAfterRestart()).toEqual(expect.arrayContaining(["Bo", "Yan", "Zoe"]));
});

test("a database that has refused a write for lack of space is down until it takes a large one", async () => {
  const { db } = await openFolder();
  const limit = (pages) => sql`pragma max_page_count = ${sql.lit(pages)}`.execute(db);
  await limit(1);
  const large = db.insertInto("days").values({ day: "2027-01-01", game: "link", seed: "s".repeat(2 ** 20) });
  await expect(large.execute()).rejects.toThrow("full");
  expect(await isWritable(localStore(db))).toBe(false);

  await limit(100_000);
  expect(await isWritable(localStore(db))).toBe(true);
  expect(await db.selectFrom("days").selectAll().execute()).toEqual([]);
});
