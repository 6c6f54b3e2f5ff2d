import { fold, link, range, standingsOf } from "@tilerace/engine";
import { readReplay, setupOf, writeReplay } from "@tilerace/protocol";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { JOURNAL_TICK } from "../journal/journal.ts";
import { ghostRunOf } from "../race/ghost.ts";
import { startBots, WAYS_TO_RACE } from "../testing/bot-races.ts";
import { openClub } from "../testing/club.ts";
import { DIALECTS } from "../testing/database.ts";
import { clearBoard, makeMove } from "../testing/table.ts";
import { parseBookmark, ROWS_PER_PAGE } from "../database/paging.ts";
import { readLeaderboards } from "./leaderboard-queries.ts";
import { erasePlayer } from "../erasure/player-queries.ts";
import { readProfile } from "../players/profile-queries.ts";
import { readHistory, recentReplays } from "./replay-queries.ts";
import { loadReplay } from "../testing/replays.ts";
import { exportPlayer } from "../players/export.ts";
import { localStore } from "../store/local.ts";

const CLASSIC = { width: 12, height: 7 };
const SMALL = { board: { width: 4, height: 4 } };

describe.each(DIALECTS)("on %s", (dialect) => {
  let club;
  beforeEach(async () => void (club = await openClub(dialect)));
  afterEach(() => club.close());

  const replayOf = async (id) => (await loadReplay(club.db, id, await club.viewer())).value;
  const boards = async (size = CLASSIC) => readLeaderboards(club.db, "link", size, await club.viewer());
  const profile = async (name, asker) => readProfile(club.db, await club.idOf(name), await club.viewer(asker));
  const quick = (names, pace) => club.duel(club.quickTable(names), names, pace);

  test.each(WAYS_TO_RACE)("the stored log of bots at %s gives the stored result", async (_, settings) => {
    const boardsTried = settings.game === "link" ? [{}, { gravity: "down" }, { faces: 42 }] : [{}, { width: 3 }];
    for (const board of boardsTried) {
      const table = club.table({ ...settings, board: { ...settings.board, ...board } });
      startBots(table);
      const { id, log, race } = await club.finish(table);
      const replay = await replayOf(id);

      expect(race.firstFinishAt).toBeGreaterThan(0);
      expect(replay.events).toEqual(log);
      const again = fold(setupOf(replay), replay.events).race;
      expect(again).toEqual(race);
      for (const { seat, place, time, score } of standingsOf(again)) {
        expect(replay.seats[seat]).toMatchObject({ place, time, score });
      }
      expect(readReplay(writeReplay(replay))).toEqual({ ok: true, value: replay });
    }
  });

  test("shuffles, hints, skipped numbers and leavers come back from the store as they were", async () => {
    const table = club.table({ rules: { hints: 1, shuffles: 1 } });
    const [ann, bo] = ["Ann", "Bo"].map((name) => table.sit(name, { delay: () => 20 }));
    table.begin(ann, bo);
    for (const type of ["hint", "shuffle"]) ann.race.act({ type });
    clearBoard(ann);
    bo.ask({ type: "act", race: bo.race.card.id, actions: [{ type: "hint", n: 7 }] });
    table.clock.advance(100);
    bo.leave();
    const { id, log } = await club.finish(table);

    expect(new Set(log.map((event) => event.type))).toEqual(
      new Set(["hint", "shuffle", "move", "credit", "forfeit", "end"]),
    );
    expect((await replayOf(id)).events).toEqual(log);
  });

  test("a quick match moves both ratings, and sets a best time", async () => {
    const { saved, card } = await quick(["Ann", "Bo"]);
    expect(saved.seats).toMatchObject([
      { rating: { before: 1500, after: 1605 }, best: true },
      { rating: { before: 1500, after: 1395 }, best: false },
    ]);
    expect(await boards()).toMatchObject({
      ratings: [
        { rank: 1, player: { name: "Ann" }, rating: 1605, races: 1 },
        { rank: 2, player: { name: "Bo" }, rating: 1395 },
      ],
      times: [{ rank: 1, player: { name: "Ann" }, time: 21_000, replay: card.id }],
    });
  });

  test("a profile adds up ratings, the best time and meetings", async () => {
    const races = [await quick(["Ann", "Bo"], 600), await quick(["Bo", "Ann"]), await quick(["Ann", "Bo"], 700)];
    const [first, second, third] = races.map((race, index) => race.saved.seats[index % 2].rating);
    expect([second.before, third.before]).toEqual([first.after, second.after]);
    expect(await profile("Ann", "Cy")).toMatchObject({
      ratings: [{ game: "link", races: 3, history: [first, second, third].map(({ after }) => ({ rating: after })) }],
      bestTimes: [{ time: 25_200, replay: races[0].card.id }],
      rivals: [{ rival: { name: "Bo" }, wins: 2, losses: 1, draws: 0 }],
    });
  });

  test("whoever leaves a quick match first has lost, even from in front", async () => {
    const table = club.quickTable(["Ann", "Bo"]);
    const [ann, bo] = [table.sit("Ann"), table.sit("Bo")];
    table.begin(ann, bo);
    for (const _ of range(5)) makeMove(ann);
    table.clock.advance(10);
    ann.leave();
    bo.race.act({ type: "give-up" });
    await club.finish(table);
    expect(bo.race.saved.seats.map((seat) => seat.rating.after)).toEqual([1395, 1605]);
  });

  test("saving a race again, or twice at once, counts it once", async () => {
    const table = club.quickTable(["Ann", "Bo"]);
    const { saved } = await club.duel(table);
    const { record } = table.writes.at(-1);
    expect(await club.save(record)).toEqual(saved);

    // Three wins in a row would reach what one rival can give.
    const reversed = { ...record, seats: record.seats.toReversed() };
    await Promise.all(["x", "x", "y", "z", "y"].map((id) => club.save({ ...(id === "x" ? record : reversed), id })));
    expect(await profile("Ann", "Ann")).toMatchObject({ ratings: [{ races: 4 }], rivals: [{ wins: 2, losses: 2 }] });
    const { races } = await readHistory(club.db, await club.idOf("Ann"), await club.viewer());
    const own = races.map(({ racers }) => racers.find(({ name }) => name === "Ann").rating);
    expect(new Set(own.map(({ before }) => before)).size).toBe(4);
  });

  test("the same seed, played again and again, earns no rating, record or place", async () => {
    const table = club.table({ seed: "again", listed: true });
    const [ann, bo] = [table.sit("Ann"), table.sit("Bo")];
    for (const pace of [900, 600, 300]) {
      table.begin(ann, bo);
      clearBoard(ann, pace);
      await club.finish(table);
      expect(ann.race.saved.seats[0]).toEqual({ player: await club.idOf("Ann"), best: false, tooFast: false });
    }
    expect(await boards()).toMatchObject({ ratings: [], times: [] });
    expect(await profile("Ann", "Ann")).toMatchObject({ ratings: [], bestTimes: [], rivals: [] });
    expect(await recentReplays(club.db, club.now())).toHaveLength(3);
  });

  test.each([
    ["nothing in the way", 1, {}],
    ["hints that were not taken", 1, { rules: { hints: 1 } }],
    ["a hint", 0, { rules: { hints: 1 } }, undefined, (ann) => ann.race.act({ type: "hint" })],
    ["a shuffle", 0, { rules: { shuffles: 1 } }, undefined, (ann) => ann.race.act({ type: "shuffle" })],
    ["items", 0, { rules: { items: true } }],
    ["a shared board", 0, { rules: { mode: "grab" } }],
    ["an easier board", 0, { board: { faces: 2 } }],
    ["a bot", 0, {}, (ann) => ann.ask({ type: "add-bot", strength: "child" })],
    ["a head start", 0, {}, (ann) => ann.ask({ type: "head-start", member: ann.id, seconds: 1 })],
  ])("with %s, a race between friends sets %i best times and no rating", async (_, times, settings, before, during) => {
    const table = club.table(settings);
    const [ann, bo] = [table.sit("Ann"), table.sit("Bo")];
    before?.(ann);
    table.begin(ann, bo);
    during?.(ann);
    clearBoard(ann);
    await club.finish(table);
    expect(ann.race.saved).toBeDefined();
    expect(await boards()).toMatchObject({ ratings: [], times: { length: times } });
  });

  test("only a best time that beats an earlier one has a former best", async () => {
    const formers = [];
    for (const pace of [500, 600, 400]) formers.push((await quick(["Ann", "Bo"], pace)).saved.seats[0].formerBest);
    expect(formers).toEqual([undefined, undefined, 21_000]);
  });

  test("a run that is too fast for a person is marked, and counts for nothing", async () => {
    const { saved, card } = await quick(["Ann", "Bo"], link.minStepTime - 1);
    expect(saved.seats.map((seat) => seat.tooFast)).toEqual([true, false]);
    expect((await replayOf(card.id)).seats[0].tooFast).toBe(true);
    expect(await boards()).toMatchObject({ ratings: [], times: [] });
    expect((await profile("Ann", "Ann")).rivals).toEqual([]);
    expect((await quick(["Ann", "Bo"], link.minStepTime)).saved.seats[0].best).toBe(true);
  });

  test("a ghost repeats its run to the millisecond, and beating it earns nothing", async () => {
    const source = await replayOf((await club.duel(club.table(), ["Bo", "Cy"], 520)).card.id);
    const deal = { board: source.board, seed: source.seed, isFreshBoard: false };
    const table = club.table({}, { kind: "ghost", reserved: [{ key: "Ann" }], deal, ghost: ghostRunOf(source, 0) });
    const ann = table.sit("Ann");
    table.begin(ann);
    clearBoard(ann);
    const { id } = await club.finish(table);

    expect(await replayOf(id)).toMatchObject({
      kind: "ghost",
      board: source.board,
      seats: [
        { name: "Bo", ghost: true, time: source.seats[0].time, place: 2 },
        { name: "Ann", time: 21_000, place: 1 },
      ],
    });
    expect((await boards()).times.map((row) => row.player.name)).toEqual(["Bo"]);
    expect((await readHistory(club.db, await club.idOf("Bo"), await club.viewer("Bo"))).races).toHaveLength(1);
  });

  test("others see nothing that leads to a private race", async () => {
    const secret = await club.duel(club.table());
    const open = await club.duel(club.table({ listed: true }), ["Bo", "Ann"]);
    const history = async (asker) => readHistory(club.db, await club.idOf("Ann"), await club.viewer(asker));

    const seen = JSON.stringify([
      await history("Bo"),
      await profile("Ann"),
      await boards(),
      await recentReplays(club.db, club.now()),
    ]);
    expect([seen.includes(open.card.id), seen.includes(secret.card.id)]).toEqual([true, false]);
    expect((await history("Ann")).races.map((race) => race.id)).toEqual([open.card.id, secret.card.id]);
    expect((await profile("Ann")).rivals).toMatchObject([{ wins: 0, losses: 1 }]);
    expect((await profile("Ann", "Ann")).rivals).toMatchObject([{ wins: 1, losses: 1 }]);
  });

  test("pages of history miss and repeat nothing, even among races that ended together", async () => {
    const table = club.table(SMALL);
    const { card } = await club.duel(table);
    const ids = range(2 * ROWS_PER_PAGE - 1).map((index) => `copy${index}`);
    for (const id of ids) await club.save({ ...table.writes.findLast(({ type }) => type === "result").record, id });

    const viewer = await club.viewer("Ann");
    const first = await readHistory(club.db, viewer.player, viewer);
    const second = await readHistory(club.db, viewer.player, viewer, parseBookmark(first.next));
    expect(second.next).toBeUndefined();
    const paged = [...first.races, ...second.races].map((race) => race.id);
    expect([new Set(paged), paged.length]).toEqual([new Set([...ids, card.id]), ids.length + 1]);
    expect(
      JSON.parse((await Array.fromAsync(exportPlayer(localStore(club.db), viewer.player, club.now()))).join("")).races,
    ).toEqual([...first.races, ...second.races]);
  });

  test("deleting a player leaves a nameless seat in a shared race, and no other trace", async () => {
    const first = club.quickTable(["Ann", "Bo"]);
    const shared = await club.duel(first);
    const table = club.table(SMALL);
    const ann = table.sit("Ann");
    ann.ask({ type: "add-bot", strength: "child" });
    table.begin(ann);
    const alone = await club.finish(table);
    const id = await club.idOf("Ann");
    await erasePlayer(club.db, "Ann", club.now());
    for (const { runner } of [first, table]) runner.onNotification({ type: "deleted", person: { id, key: "Ann" } });
    await club.journal.flush();

    const replay = await replayOf(shared.card.id);
    expect(replay.seats.map((seat) => seat.name)).toEqual(["", "Bo"]);
    expect(readReplay(writeReplay(replay)).ok).toBe(true);
    expect(await replayOf(alone.id)).toBeUndefined();
    for (const { name } of await club.db.introspection.getTables()) {
      if (name === "erasures" || name === "deleted_keys") continue;
      expect(JSON.stringify(await club.db.selectFrom(name).selectAll().execute())).not.toMatch(new RegExp(`${id}|Ann`));
    }
  });

  test("a new name reaches the store, and old replays", async () => {
    const { card } = await club.duel(club.table(SMALL));
    club.table().sit("Ann").ask({ type: "rename", name: "安'); drop table players;" });
    await club.journal.flush();
    expect((await replayOf(card.id)).seats[0].name).toBe("安'); drop table players;");
  });

  test("while the database is down races go on, and they are saved in order once it is back", async () => {
    const bringBack = await club.place.takeDown();
    const tables = [club.quickTable(["Ann", "Bo"]), club.quickTable(["Ann", "Bo"])];
    const winners = [];
    for (const table of tables) {
      winners.push(club.play(table, ["Ann", "Bo"])[0]);
      await club.finish(table);
    }
    expect(
      winners.map(({ race, storage }) => [race.race.ended, race.saved, storage.getItem("outbox") === null]),
    ).toEqual(tables.map(() => [true, undefined, false]));

    await bringBack();
    club.retries.advance(JOURNAL_TICK);
    await vi.waitUntil(
      () => tables.map((table) => table.clock.advance(1)) && winners.every(({ race }) => race.saved),
      30_000,
    );
    expect(winners.map(({ race }) => race.saved.seats[0].rating.before)).toEqual([1500, 1605]);
    expect(winners.map(({ storage }) => storage.getItem("outbox"))).toEqual([null, null]);
    expect(tables[0].sit("Bo").race.saved).toEqual(winners[0].race.saved);
  });

  test("a result that cannot be written holds up no other, and leaves nothing half done", async () => {
    const add = vi.spyOn(club.journal, "add");
    await quick(["Ann", "Bo"]);
    const [entry, { record }] = add.mock.lastCall;
    const seats = record.seats.map((seat) => ({ ...seat, colour: null }));
    club.journal.add(entry, { type: "result", record: { ...record, id: "bad", seats } });

    expect((await quick(["Ann", "Bo"])).saved.seats[0].rating.before).toBe(1605);
    expect(await replayOf("bad")).toBeUndefined();
  });
});
