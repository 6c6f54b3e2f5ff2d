import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { DIALECTS, freshPlace } from "../testing/database.ts";
import { copyData, BACKED_UP_TABLES } from "./copy.ts";
import { openDatabase } from "./connection.ts";

async function emptyDatabase(dialect) {
  const place = await freshPlace(dialect);
  const db = await openDatabase(place.settings);
  onTestFinished(() => db.destroy().then(place.remove));
  return db;
}

test("every table is copied, in the order of its own primary key, except those of running rooms and of sign-ins under way", async () => {
  const db = await emptyDatabase("SQLite");
  const camel = (name) => name.replaceAll(/_(\w)/g, (_, letter) => letter.toUpperCase());
  const keys = {};
  for (const { name } of await db.introspection.getTables()) {
    const { rows } = await sql`select name from pragma_table_info(${name}) where pk > 0 order by pk`.execute(db);
    keys[camel(name)] = rows.map((row) => camel(row.name));
  }
  for (const table of ["processes", "rooms", "batches", "signOuts", "presences", "signIns", "invitations"])
    delete keys[table];
  expect(keys).toEqual(BACKED_UP_TABLES);
});

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a table of many batches arrives whole, there and back", async () => {
    const [first, second, third] = await Promise.all(["SQLite", dialect, "SQLite"].map(emptyDatabase));
    const days = Array.from({ length: 1501 }, (_, row) => ({
      day: `day ${Math.floor(row / 3)}`,
      game: ["link", "slide", "Other"][row % 3],
      seed: `seed ${row}`,
    }));
    await first.insertInto("days").values(days).execute();

    expect((await copyData(first, second)).days).toBe(days.length);
    await copyData(second, third);
    expect(
      await third
        .selectFrom("days")
        .selectAll()
        .orderBy(sql`cast(substr(seed, 6) as integer)`)
        .execute(),
    ).toEqual(days);
  });
});
