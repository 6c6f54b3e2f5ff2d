import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { writerFor } from "../journal/writes.ts";
import { hashOf } from "../secrets.ts";
import { openClub } from "../testing/club.ts";
import { DIALECTS, freshPlace } from "../testing/database.ts";
import { startLiveServer } from "../testing/live-server.ts";
import { filesWith, MARKER, markedDeck, NUMBERED, tablesWith, tilesIn } from "../testing/markers.ts";
import { copyData } from "../database/copy.ts";
import { connect, openDatabase } from "../database/connection.ts";
import { saveDeck } from "../decks/queries.ts";
import { erasePlayer } from "./player-queries.ts";
import { migrate } from "../database/migrate.ts";
import { ensurePlayer, findPlayer } from "../players/queries.ts";
import { SQLITE_FILE } from "../database/sqlite.ts";
import { loadReplay } from "../testing/replays.ts";
import { localStore } from "../store/local.ts";

/**
 * Ann's texts have the marker. Bo and Cy raced once on each of six decks, and in a tournament on "Kept". Ann has deleted
 * three of hers, and the operator has removed one. The texts of that, and of a player who was deleted, have "Göne".
 */
const FIXTURE = new URL("../database/fixtures/008-decks.sqlite", import.meta.url);
const PATIENTLY = { timeout: 20_000 };
const tokenOf = (name) => `the-token-of-${name}-in-the-fixture`;

describe.each(DIALECTS)("on %s", (dialect) => {
  test("writes that waited through an erasure bring neither the name nor the deck's words back", async () => {
    const club = await openClub(dialect);
    onTestFinished(() => club.close());
    const { db } = club;
    const name = `${MARKER}Name`;
    const owner = await ensurePlayer(db, name, name, 0);
    const deck = await saveDeck(db, markedDeck("Words"), { owner, changedAt: 0 }, club.place.settings.deckQuota);

    // With no journal, the table only lists its writes. It knows people by their keys alone.
    const table = club.table({}, { journal: undefined });
    table.decks[deck.value.id] = deck.value;
    const host = table.sit("Ann");
    host.send({ type: "configure", settings: { board: { deck: deck.value.id, width: 4, height: 2 } } });
    table.clock.advance(1000);
    club.play(table, ["Ann", name], 500);
    const record = await club.finish(table);
    expect(JSON.stringify(record)).toMatch(new RegExp(`${MARKER}Words.*${name}`));

    await erasePlayer(db, name, 0);
    await writerFor(localStore(db)).batch(
      table.writes.map((write) => ({ write, claim: { code: "BBBBBB", owner: 1 }, at: 0, isLate: true })),
    );
    expect(await tablesWith(db, `${MARKER}Words`)).toEqual([]);
    expect(await findPlayer(db, name)).toBeUndefined();
    const replay = (await loadReplay(db, record.id, { now: 0 })).value;
    expect([tilesIn(replay), replay.seats.map((seat) => seat.name)]).toEqual([NUMBERED, ["Ann", ""]]);
  });

  test("a request that got in before an erasure creates no new player for the retired key", async () => {
    const club = await openClub(dialect);
    onTestFinished(() => club.close());
    const { db } = club;
    for (const [key, retiresKey] of [
      ["retired", true],
      ["reusable", false],
    ]) {
      await ensurePlayer(db, key, "", 0);
      await erasePlayer(db, key, 0, { retiresKey });
    }
    expect(await ensurePlayer(db, "retired", "", 0)).toBeUndefined();
    expect(await findPlayer(db, "retired")).toBeUndefined();
    expect(await ensurePlayer(db, "reusable", "", 0)).toBeTypeOf("string");
  });

  test("the upgrade finds the decks of older replays and reports, their makers, and every struck name", async () => {
    const [source, place] = [await freshPlace("SQLite"), await freshPlace(dialect)];
    copyFileSync(FIXTURE, join(source.settings.dataDir, SQLITE_FILE));
    const [old, db] = [await connect(source.settings), await connect(place.settings)];
    onTestFinished(async () => {
      for (const each of [old, db]) await each.destroy();
      for (const each of [source, place]) await each.remove();
    });
    await migrate(db, 8);
    await db.transaction().execute((trx) => copyData(old, trx));
    await migrate(db);

    const counts = {};
    for (const table of ["raceDecks", "contestDecks", "deckMakers", "struckNames", "erasures"])
      counts[table] = (await db.selectFrom(table).selectAll().execute()).length;
    expect(counts).toEqual({ raceDecks: 7, contestDecks: 7, deckMakers: 5, struckNames: 2, erasures: 1 });
  });
});

describe("a database of the release before erasures", () => {
  async function open(whileDown = async (_db) => {}) {
    const place = await freshPlace("SQLite");
    const { DATA_DIR } = place.environment;
    copyFileSync(FIXTURE, join(DATA_DIR, SQLITE_FILE));
    expect(filesWith(DATA_DIR, ["GöneWord"])).toEqual([SQLITE_FILE]);
    const upgraded = await openDatabase(place.settings);
    await whileDown(upgraded);
    await upgraded.destroy();

    const site = await startLiveServer({ DATA_DIR });
    const db = await connect(place.settings);
    onTestFinished(async () => {
      await db.destroy();
      await site.stop();
      await place.remove();
    });
    const bo = site.guest(tokenOf("Bo"));
    const replays = async () => Promise.all((await bo.call("GET me/data")).races.map(({ id }) => bo.replay(id)));
    const reports = async () =>
      Promise.all((await bo.call("GET contests")).contests.map(({ id }) => bo.call("GET contests/:id", { id })));
    return { site, db, DATA_DIR, replays, reports };
  }

  test("keeps what is still there, and loses what that release failed to delete", async () => {
    const { site, db, DATA_DIR, replays, reports } = await open();
    await expect.poll(() => tablesWith(db, "Göne"), PATIENTLY).toEqual([]);
    await expect.poll(() => filesWith(DATA_DIR, ["Göne"]), PATIENTLY).toEqual([]);

    const names = ["", "Own", "Plain", "ZéqKept", "ZéqKept", "ZéqPictured", "ZéqReported"];
    expect((await replays()).map(({ settings }) => String(settings.deckName ?? "")).toSorted()).toEqual(names);
    expect((await reports()).filter(({ missed }) => missed.length > 0)).toHaveLength(6);
    expect((await site.guest(tokenOf("Ann")).call("PUT me", { body: { name: "ZéqFirst" } })).name).toBe("ZéqName");
  });

  test("takes a name that was struck while no server ran out of its tournament", async () => {
    const { site } = await open(async (down) => {
      const target = await findPlayer(down, hashOf(tokenOf("Cy")));
      await localStore(down).moderation.performAdminAction(
        { type: "rename", target, name: "Dee" },
        { source: "command" },
        Date.now(),
      );
    });
    const bo = site.guest(tokenOf("Bo"));
    const { code } = (await bo.call("GET contests")).contests.find(({ title }) => title === "Week 3");
    expect((await bo.call("GET tournaments/:code", { code })).standings.map(({ name }) => name)).toEqual(["Bo", "Dee"]);
  });

  test("loses a player who is erased while no server runs, and each deck that can be traced to them", async () => {
    const { db, DATA_DIR, replays, reports } = await open((down) =>
      erasePlayer(down, hashOf(tokenOf("Ann")), Date.now()),
    );
    await expect.poll(() => tablesWith(db, MARKER), PATIENTLY).toEqual([]);
    await expect.poll(() => filesWith(DATA_DIR, [MARKER]), PATIENTLY).toEqual([]);

    // Nothing says who made "Plain".
    const [whole, erased] = [[], []];
    for (const tiles of (await replays()).map(tilesIn)) (tiles.deckName ? whole : erased).push(tiles);
    expect(whole.map(({ deckName }) => String(deckName)).toSorted()).toEqual(["Own", "Plain"]);
    expect(erased).toEqual(Array(5).fill(NUMBERED));
    const summaries = (await reports()).map(
      ({ title, missed, entrants }) => `${title} ${missed.length} ${entrants.length}`,
    );
    expect(summaries.toSorted()).toEqual([...Array(4).fill(" 0 2"), "Own 1 2", "Plain 1 2", "Week 3 0 2"]);
  });
});
