import { range } from "@tilerace/engine";
import { sql } from "kysely";
import { pino } from "pino";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { claimRooms, evict, listClaimable, listProcesses } from "./lease-queries.ts";
import { writeDeltas } from "./queries.ts";
import { unsyncedTransaction } from "../database/transactions.ts";
import { openClub } from "../testing/club.ts";
import { DIALECTS } from "../testing/database.ts";
import { manualClock } from "../testing/manual-clock.ts";
import { Journal, JOURNAL_TICK } from "./journal.ts";
import { Takeover } from "./takeover.ts";
import { writerFor } from "./writes.ts";
import { localStore } from "../store/local.ts";

const MISSED_HEARTBEATS = 5;
const log = pino({ level: "silent" });
const eventsAt = (...times) => times.map((at) => ({ type: "hint", seat: 0, n: at, at }));

describe.each(DIALECTS)("on %s", (dialect) => {
  async function setUp() {
    const club = await openClub(dialect);
    onTestFinished(() => club.close());
    const { db } = club;

    /** A process with a real journal, and rooms that are only a state and a log. */
    function start(process) {
      const heardFrom = new Set();
      const clock = manualClock();
      const journal = new Journal({
        writer: writerFor(localStore(db)),
        now: club.now,
        clock,
        log,
        process,
        isInCluster: true,
      });
      const revived = [];
      const revive = async (stopped) => void revived.push({ ...stopped, ...open(stopped) });
      const takeover = new Takeover({
        store: localStore(db),
        log,
        process,
        missedHeartbeats: MISSED_HEARTBEATS,
        isHeardFrom: (id) => heardFrom.has(id),
        isHere: (code) => journal.has(code),
        revive,
      });

      function open(origin) {
        const room = {
          text: "lobby",
          race: { log: origin.log ?? [] },
          isClosed: false,
          disown: vi.fn(),
          saved: vi.fn(),
        };
        const reading = {
          checkpoint: () => room.text,
          log: () => room.race.log,
          isRacing: () => true,
          isBusy: () => room.isBusy,
          isOver: () => room.isClosed && room.saved.mock.calls.length > 0,
        };
        const entry = journal.track({ ...reading, saved: room.saved, disown: room.disown, halt() {} }, origin);
        async function finish(record) {
          journal.add(entry, { type: "result", record });
          await journal.flush();
        }
        return { room, finish, entry };
      }
      async function tick() {
        clock.advance(JOURNAL_TICK);
        await journal.flush();
      }
      async function takeAll() {
        await takeover.evictAll();
        await journal.flush();
        await takeover.adopt();
        return revived;
      }
      return { clock, journal, takeover, revived, open, tick, takeAll, heardFrom };
    }

    async function recordOfDuel() {
      const table = club.table({}, { journal: undefined, kind: "quick", reserved: [{ key: "Ann" }, { key: "Bo" }] });
      await club.duel(table);
      await club.journal.handOver();
      return table.writes.at(-1).record;
    }

    const count = async (table) => (await db.selectFrom(table).selectAll().execute()).length;
    return { club, db, start, recordOfDuel, count };
  }

  test("the next process gets each room's state, its latest race's log, and the time at which it stopped", async () => {
    const { start } = await setUp();
    const one = start("one");
    const { room } = one.open("ROOM");
    room.race.log.push(...eventsAt(1, 2, 3));
    await one.tick();
    room.race = { log: eventsAt(4) };
    room.text = "second race";
    await one.tick();
    room.race.log.push(...eventsAt(5));
    await one.tick();
    room.race.log.push(...eventsAt(6));

    expect(await start("two").takeAll()).toMatchObject([
      { code: "ROOM", owner: 2, state: '"second race"', log: eventsAt(4, 5), stoppedAt: 3 * JOURNAL_TICK },
    ]);
  });

  test("a process that dies before it writes leaves the room timed by the process before it", async () => {
    const { start } = await setUp();
    const [one, two] = ["one", "two"].map(start);
    one.open("ROOM");
    await one.tick();
    two.clock.advance(500);
    await two.takeAll();
    expect(await start("three").takeAll()).toMatchObject([{ owner: 3, stoppedAt: JOURNAL_TICK }]);
  });

  test("a write that is repeated, with more events, leaves each event once", async () => {
    const { db, start } = await setUp();
    const delta = { code: "ROOM", owner: 1, isFirst: true, isClosed: false, isNewRace: false, state: "1", start: 0 };
    await writeDeltas(db, { id: "one", clock: 0 }, [{ ...delta, events: JSON.stringify(eventsAt(1, 2)) }]);
    await writeDeltas(db, { id: "one", clock: 1 }, [{ ...delta, events: JSON.stringify(eventsAt(1, 2, 3)) }]);
    expect(await start("two").takeAll()).toMatchObject([{ log: eventsAt(1, 2, 3) }]);
  });

  test("a write that arrives after a later one is refused", async () => {
    const { db, start } = await setUp();
    const writer = writerFor(localStore(db));
    const delta = { code: "ROOM", owner: 1, isFirst: true, isClosed: false, isNewRace: true, start: 0, events: "[]" };
    const [earlier, later] = [1, 2].map((clock) => ({ id: "one", clock }));
    await writer.deltas(later, [{ ...delta, state: "later" }]);
    await expect(writer.deltas(earlier, [{ ...delta, state: "earlier" }])).rejects.toThrow("overtaken");
    await expect(writer.batch([], earlier)).rejects.toThrow("overtaken");
    expect(await start("two").takeAll()).toMatchObject([{ state: "later" }]);
  });

  test("a process that is releasing its rooms lets each go once it is not busy, with all that it has done", async () => {
    const { start } = await setUp();
    const [one, two] = ["one", "two"].map(start);
    const [lobby, race] = ["LOBBY", "RACE"].map((code) => one.open(code).room);
    race.isBusy = one.journal.isReleasing = true;
    await two.tick();
    async function goOn() {
      for (const _ of range(2)) await one.tick();
      await two.takeover.adopt();
    }

    await goOn();
    expect(two.revived).toMatchObject([{ code: "LOBBY", owner: 2, stoppedAt: JOURNAL_TICK }]);
    expect([lobby, race].map(({ disown }) => disown.mock.calls.length)).toEqual([1, 0]);

    race.race.log.push(...eventsAt(1));
    race.isBusy = false;
    await goOn();
    expect(two.revived[1]).toMatchObject({ code: "RACE", log: eventsAt(1) });
    expect(one.journal.codes).toEqual([]);
  });

  test("a process that is stopping leaves free rooms to the next", async () => {
    const { start } = await setUp();
    const [one, two] = ["one", "two"].map(start);
    one.open("ROOM");
    await Promise.all([one.tick(), two.tick()]);
    await one.journal.handOver();
    two.takeover.stop();
    await two.takeover.adopt();
    expect(two.revived).toEqual([]);
    expect(await start("three").takeAll()).toMatchObject([{ code: "ROOM" }]);
  });

  test("more rooms than one slice holds are all written", async () => {
    const { start, count } = await setUp();
    const one = start("one");
    for (const index of range(2500)) one.open(`ROOM${index}`).room.race.log.push(...eventsAt(1));
    await one.tick();
    expect([await count("rooms"), await count("batches")]).toEqual([2500, 2500]);
  });

  test("among many rooms, writes are gathered for 100 ms at most, and a backlog is not gathered again", async () => {
    const { start } = await setUp();
    const { open, journal, clock } = start("one");
    const [{ entry }] = range(3000).map((index) => open(`ROOM${index}`));
    for (const index of range(64)) journal.add(entry, { type: "name", person: { key: `key${index}` }, name: "Ann" });

    for (const [delay, left] of [
      [100, 48],
      [1, 32],
      [1, 16],
      [1, 0],
    ]) {
      clock.advance(delay);
      await vi.waitFor(() => expect(journal.backlog).toBe(left), 10_000);
    }
  });

  test("what happens while the database is down is written once it is back", async () => {
    const { club, start } = await setUp();
    const one = start("one");
    const bringBack = await club.place.takeDown();
    const { room } = one.open("ROOM");
    room.race.log.push(...eventsAt(1));
    await one.tick();
    expect(one.journal.isBehind).toBe(true);

    await bringBack();
    room.race.log.push(...eventsAt(2));
    await one.tick();
    expect(await start("two").takeAll()).toMatchObject([{ log: eventsAt(1, 2) }]);
  });

  test("a stale owner writes nothing, neither moves nor a result, and gives the room up", async () => {
    const { db, start, recordOfDuel, count } = await setUp();
    const record = await recordOfDuel();
    const one = start("one");
    const stale = one.open("ROOM");
    await one.tick();
    const [fresh] = await start("two").takeAll();

    stale.room.race.log.push(...eventsAt(1));
    await stale.finish(record);
    expect(stale.room.saved).not.toHaveBeenCalled();
    expect(stale.room.disown).toHaveBeenCalledOnce();
    expect([await count("batches"), await count("races")]).toEqual([0, 0]);

    for (const _ of range(2)) await fresh.finish(record);
    expect(fresh.room.saved.mock.calls).toEqual([fresh.room.saved.mock.lastCall, fresh.room.saved.mock.lastCall]);
    expect(await db.selectFrom("ratings").select("races").execute()).toEqual([{ races: 1 }, { races: 1 }]);
  });

  test("a closed room leaves the journal, but not before its result is saved", async () => {
    const { start, recordOfDuel, count } = await setUp();
    const record = await recordOfDuel();
    const one = start("one");
    const { room, finish } = one.open("ROOM");
    room.race.log.push(...record.log);
    room.isClosed = true;
    await one.tick();
    expect(await count("rooms")).toBe(1);
    await finish(record);
    await one.tick();
    expect(await Promise.all(["rooms", "batches", "races"].map(count))).toEqual([0, 0, 1]);
  });

  test("only a process that stays silent is evicted, and an outage starts the count again", async () => {
    const { club, start } = await setUp();
    const [watcher, living, dead] = ["watcher", "living", "dead"].map(start);
    for (const each of [watcher, living, dead]) await each.tick();
    async function look(times) {
      for (const _ of range(times - 1)) await living.tick().then(() => watcher.takeover.evictSilent());
      return (await watcher.takeover.evictSilent()).toSorted();
    }

    expect(await look(MISSED_HEARTBEATS)).toEqual(["dead", "living", "watcher"]);
    const reading = vi.spyOn(club.db, "transaction").mockImplementationOnce(() => {
      throw new Error("down");
    });
    await expect(watcher.takeover.evictSilent()).rejects.toThrow("down");
    reading.mockRestore();
    expect(await look(MISSED_HEARTBEATS)).toEqual(["dead", "living", "watcher"]);
    expect(await look(1)).toEqual(["living", "watcher"]);
  });

  test("a process whose journal is silent is not evicted while it is heard from by another way", async () => {
    const { start } = await setUp();
    const [watcher, slow] = ["watcher", "slow"].map(start);
    await slow.tick();
    watcher.heardFrom.add("slow");
    for (const _ of range(2 * MISSED_HEARTBEATS)) expect(await watcher.takeover.evictSilent()).toEqual(["slow"]);
    watcher.heardFrom.clear();
    expect(await watcher.takeover.evictSilent()).toEqual([]);
  });

  test("a process that writes at the last moment keeps its rooms, and two that claim a room do not both get it", async () => {
    const { db, start } = await setUp();
    const [one, two, three] = ["one", "two", "three"].map(start);
    one.open("ROOM");
    await one.tick();
    const [sighting] = await listProcesses(db);
    for (const each of [one, two, three]) await each.tick();
    expect(await evict(db, sighting)).toBe(false);
    expect(await listClaimable(db, "two")).toEqual([]);

    await one.journal.handOver();
    const claims = await Promise.all(["two", "three"].map((process) => claimRooms(db, process, ["ROOM"])));
    expect(claims.flat()).toHaveLength(1);
  });
});

test("SQLite skips the wait for the disk only inside an unsynced transaction, every time", async () => {
  const club = await openClub("SQLite");
  onTestFinished(() => club.close());
  const level = async (db) => (await sql`select * from pragma_synchronous`.execute(db)).rows[0].synchronous;
  for (const _ of range(3)) expect([await unsyncedTransaction(club.db, level), await level(club.db)]).toEqual([1, 2]);
});
