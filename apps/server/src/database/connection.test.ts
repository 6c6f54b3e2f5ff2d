import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readReplay, writeReplay } from "@tilerace/protocol";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { readSettings } from "../settings.ts";
import { StartError } from "../start-error.ts";
import { DIALECTS, freshPlace } from "../testing/database.ts";
import { readDailyBoard } from "../records/daily-queries.ts";
import { nameOf, openDatabase } from "./connection.ts";
import { SQLITE_FILE } from "./sqlite.ts";
import { readPicture } from "../pictures/queries.ts";
import { findPlayer, readMe } from "../players/queries.ts";
import { readProfile } from "../players/profile-queries.ts";
import { loadReplay } from "../testing/replays.ts";
import { localStore } from "../store/local.ts";

async function placeFor(dialect) {
  const place = await freshPlace(dialect);
  onTestFinished(place.remove);
  return place.settings;
}

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a key that is first used many times at once makes one player, who is there after a restart", async () => {
    const settings = await placeFor(dialect);
    const db = await openDatabase(settings);
    const ids = await Promise.all(
      Array.from({ length: 8 }, () => localStore(db).players.ensurePlayer("key", "Ann", 0)),
    );
    await db.destroy();

    const again = await openDatabase(settings);
    const players = await again.selectFrom("players").select("id").execute();
    await again.destroy();
    expect(players.map(({ id }) => id)).toEqual([...new Set(ids)]);
    expect(players).toHaveLength(1);
  });

  test("a database from a newer release is refused, untouched", async () => {
    const settings = await placeFor(dialect);
    const db = await openDatabase(settings);
    await sql`insert into kysely_migration values ('999-from-the-future', '2099-01-01')`.execute(db);
    if (dialect === "SQLite") await sql`pragma journal_mode = delete`.execute(db);
    const contents = async () =>
      dialect === "SQLite"
        ? readFileSync(join(settings.dataDir, SQLITE_FILE), "base64")
        : [await db.introspection.getTables(), await sql`select xmin, * from kysely_migration`.execute(db)];
    const before = await contents();

    await expect(openDatabase(settings)).rejects.toThrow(/newer release.*999-from-the-future/);
    expect(await contents()).toEqual(before);
    await db.destroy();
  });
});

test("a file that is no database is named, and kept", async () => {
  const settings = await placeFor("SQLite");
  const file = join(settings.dataDir, SQLITE_FILE);
  writeFileSync(file, "A shopping list");
  await expect(openDatabase(settings)).rejects.toThrow(
    new StartError(`Cannot open ${file} (see DATA_DIR): file is not a database`).message,
  );
  expect(readFileSync(file, "utf8")).toBe("A shopping list");
});

test("a bad DATABASE_URL is named without its password", () => {
  expect(() => readSettings({ DATABASE_URL: "mysql://ann:hunter2@db/x" })).toThrow(
    /^DATABASE_URL must start with postgres:\/\/\.$/,
  );
});

test.each([
  ["postgres://ann:hunter2@db/x", "postgres://db/x"],
  ["postgres://ann:hun@ter2@db:5433/x?sslmode=require", "postgres://db:5433/x"],
  ["postgres://db/x?user=ann&password=hun@ter2&sslmode=require", "postgres://db/x"],
])("%s is named as %s", (databaseUrl, name) => {
  expect(nameOf({ databaseUrl })).toBe(name);
});

test("the first release's database opens, with its players, replays, daily board and picture", async () => {
  const settings = await placeFor("SQLite");
  copyFileSync(new URL("fixtures/001.sqlite", import.meta.url), join(settings.dataDir, SQLITE_FILE));
  const db = await openDatabase(settings);
  const viewer = { player: await findPlayer(db, "Ann"), now: Date.UTC(2028, 0) };

  const races = await db.selectFrom("races").select("id").execute();
  expect(races).toHaveLength(8);
  for (const { id } of races) expect(readReplay(writeReplay((await loadReplay(db, id, viewer)).value)).ok).toBe(true);

  expect(await readProfile(db, viewer.player, viewer)).toMatchObject({
    name: "Ann",
    ratings: [{ game: "link", rating: 1605 }],
    bestTimes: [{ time: 21_000 }],
    rivals: [{ rival: { name: "Bo" }, wins: 1 }],
  });
  expect(await readDailyBoard(db, { day: "2027-01-01", game: "link" }, 0, viewer)).toMatchObject({
    seed: "new-year",
    mine: { rank: 1, time: 21_000 },
  });
  const [picture] = (await readMe(db, viewer.player)).pictures;
  expect((await readPicture(db, picture)).toString("latin1", 8, 12)).toBe("WEBP");
  await db.destroy();
});
