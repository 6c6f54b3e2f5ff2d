import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES, range, seeded, standingsOf } from "@tilerace/engine";
import { daysAfter, readReplay, writeReplay } from "@tilerace/protocol";
import { sql } from "kysely";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { runCommand } from "../cli/program.ts";
import { connect, openDatabase } from "../database/connection.ts";
import { insertMissing } from "../database/copy.ts";
import { migrate } from "../database/migrate.ts";
import { SQLITE_FILE } from "../database/sqlite.ts";
import { localStore } from "../store/local.ts";
import { DIALECTS, freshPlace } from "../testing/database.ts";
import { openLeague, PACES, playModels } from "../testing/league.ts";
import { openSite, pairUp } from "../testing/live-site.ts";
import { readEveryTable } from "../testing/markers.ts";
import { loadReplay } from "../testing/replays.ts";
import { ratingOf } from "./rating.ts";

const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];
const DAY = 24 * 60 * 60_000;
const SEEDS = process.env.TILERACE_SHORT === "1" ? { SQLite: 1, PostgreSQL: 0 } : { SQLite: 8, PostgreSQL: 2 };
const STEPS = 240;

let models;
beforeAll(async () => void (models = await playModels()));

const sum = (values) => values.reduce((total, value) => total + value, 0);
const dayOf = (at) => new Date(at).toISOString().slice(0, 10);
const quarterOf = (at) => `${dayOf(at).slice(0, 4)} ${Math.ceil(Number(dayOf(at).slice(5, 7)) / 3)}`;
const byName = (rows) => Object.fromEntries(rows.map(({ player, ...row }) => [player.name, row]));

/** Every row of every table, but for the audit log and the time of a player's void. */
async function contentsOf(db) {
  const { audit: _audit, players: _players, ...tables } = await readEveryTable(db);
  return Object.entries(tables).map(([name, cells]) => [
    name,
    cells
      .map(({ text }) => text)
      .toSorted()
      .join(),
  ]);
}

/** Saves a random race, and notes in plain words what it was. The points are the ones that its racers were shown. */
async function playAtRandom(league, random, earlier) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const order = NAMES.map((name, index) => ({ name, luck: random() + index / 10 })).toSorted((a, b) => a.luck - b.luck);
  const model =
    random() < 0.7 ? `${pick(["link", "link", "link", "slide"])} ${pick(PACES)}` : pick(Object.keys(models));
  const { race } = models[model];
  const { game } = race.setup;
  const names = order.filter((_, index) => index >= order.length - 2 || random() < 0.5);
  const racers = (race.racers.length === 3 ? order : names).slice(0, race.racers.length).map(({ name }) => name);

  league.now += Math.ceil(random() * DAY * 2);
  // Now and then a result is saved after later ones.
  const at = league.now - (random() < 0.05 ? 40 * DAY : 0);
  const daily = racers.length === 1 ? { day: dayOf(at - (at % (8 * DAY))), endsAt: at + 1 } : undefined;
  const isQuick = racers.length === 2 && model !== "hint" && random() < 0.85;
  const kind = daily ? "daily" : isQuick ? "quick" : "friends";
  const isFreshBoard = isQuick || (!daily && random() < 0.8);
  const isPublic = !daily && random() < 0.7;
  const record = league.recordOf(racers, { kind, daily, isFreshBoard, isPublic }, model);
  if (!isFreshBoard) record.seed = "typed";
  if (daily) await league.store.daily.beginAttempt({ ...daily, ...record.seats[0], game, race: record.id }, "", at);
  const saved = await league.save(record, at);

  const counted = earlier.filter((each) => !each.isVoid && each.game === game).flatMap((each) => each.runs);
  const isDuel = racers.length === 2 && isFreshBoard && model !== "too fast";
  const runs = standingsOf(race).map(({ seat, place, time }) => {
    const [name, rival] = [racers[seat], isDuel ? racers[1 - seat] : undefined];
    const { rating } = saved.seats[seat];
    const rivalHasMetOthers = counted.some((run) => run.name === rival && run.isRated && run.rival !== name);
    const qualified = counted.filter((run) => run.name === name && run.rival === rival && run.qualifies);
    return {
      name,
      rival,
      place,
      time,
      at,
      game,
      isRated: rating !== undefined,
      points: rating ? rating.after - rating.before : 0,
      isTimed: time !== undefined && isFreshBoard && model !== "too fast" && model !== "hint",
      hasPlayed: seat === 0 || !["idle loser", "hint"].includes(model),
      qualifies: rating !== undefined && rivalHasMetOthers && qualified.length < 3,
    };
  });
  return { id: record.id, record, game, at, isPublic, day: daily?.day, runs, isVoid: false, isStored: true };
}

/** Compares every table with a count of the races that are not void. */
async function expectRecount(league, races, banned) {
  const live = races.filter((race) => !race.isVoid);
  const runsOf = (name, game, among = live) =>
    among.flatMap((race) => race.runs).filter((run) => run.name === name && (!game || run.game === game));
  const ratedOf = (name, game) => runsOf(name, game).filter((run) => run.isRated);
  const ratingFrom = (runs) => 1500 + sum(runs.map((run) => run.points));
  const isProvisional = (runs) => runs.filter((run) => run.qualifies).length < 10 || undefined;
  const listed = NAMES.filter((name) => !banned.has(name));
  const current = quarterOf(league.now);
  const titles = [];

  for (const game of GAMES) {
    const hasPlayed = (name) => runsOf(name, game, races).some((run) => run.isRated && run.hasPlayed);
    const standingsIn = (quarter) =>
      listed.filter(hasPlayed).flatMap((name) => {
        const soFar = ratedOf(name, game).filter((run) => quarterOf(run.at) <= quarter);
        const count = soFar.filter((run) => quarterOf(run.at) === quarter).length;
        return count > 0
          ? [{ name, rating: ratingFrom(soFar), races: count, isProvisional: isProvisional(soFar) }]
          : [];
      });
    const rankIn = (rows, row) =>
      row.isProvisional ? undefined : 1 + rows.filter((each) => !each.isProvisional && each.rating > row.rating).length;

    const ladder = await league.ladder(game);
    const standings = standingsIn(current);
    expect(byName(ladder.rows)).toEqual(
      Object.fromEntries(standings.map(({ name, ...row }) => [name, { ...row, rank: rankIn(standings, row) }])),
    );
    const order = ladder.rows.map((row) => (row.isProvisional ? 1e6 : 0) - row.rating);
    expect(order).toEqual(order.toSorted((a, b) => a - b));

    const winners = [...new Set(races.map((race) => quarterOf(race.at)))]
      .filter((quarter) => quarter < current)
      .flatMap((quarter) => {
        const rows = standingsIn(quarter);
        return rows.filter((row) => rankIn(rows, row) === 1).map((row) => ({ ...row, quarter, game }));
      });
    expect(
      ladder.winners
        .map(({ season, player, rating }) => `${season.year} ${season.quarter} ${player.name} ${rating}`)
        .toSorted(),
    ).toEqual(winners.map(({ quarter, name, rating }) => [quarter, name, rating].join(" ")).toSorted());
    titles.push(...winners);

    const boards = await league.boards(game);
    expect(boards.ratings.map(({ player, rating }) => `${player.name} ${rating}`).toSorted()).toEqual(
      listed
        .filter((name) => hasPlayed(name) && ratedOf(name, game).length > 0)
        .map((name) => `${name} ${ratingFrom(ratedOf(name, game))}`),
    );
    expect(boards.times.map(({ player, time }) => `${player.name} ${time}`).toSorted()).toEqual(
      listed.flatMap((name) => {
        const times = runsOf(name, game).flatMap((run) => (run.isTimed ? [run.time] : []));
        return times.length > 0 ? [`${name} ${Math.min(...times)}`] : [];
      }),
    );
    expect(boards.times.filter(({ replay }) => replay && !live.some(({ id }) => id === replay))).toEqual([]);
  }

  for (const day of new Set(races.flatMap((race) => race.day ?? []))) {
    const firsts = listed.flatMap((name) => races.find((race) => race.day === day && race.runs[0].name === name) ?? []);
    const finishers = firsts.filter((race) => !race.isVoid).map((race) => race.runs[0].name);
    const board = await league.store.daily.readDailyBoard({ day, game: "link" }, 0, { now: league.now });
    expect([board.finishers, board.times.map((row) => row.player.name).toSorted()]).toEqual([
      finishers.length,
      finishers,
    ]);
  }

  const shown = live.filter((race) => race.isStored && (race.isPublic || race.day)).toSorted((a, b) => b.at - a.at);
  const latest = (list) => list.slice(0, 20).map(({ id }) => id);
  expect(latest(await league.store.replays.recentReplays(league.now + 1))).toEqual(
    latest(shown.filter((race) => !race.day)),
  );

  for (const name of NAMES) {
    const profile = await league.profile(name);
    expect(profile.ratings).toEqual(
      GAMES.flatMap((game) => {
        const runs = ratedOf(name, game).toSorted((a, b) => a.at - b.at);
        const history = runs.map(({ at }, index) => ({ at, rating: ratingFrom(runs.slice(0, index + 1)) }));
        const racesNeeded = isProvisional(runs) && 10 - runs.filter((run) => run.qualifies).length;
        const rating = { game, rating: ratingFrom(runs), races: runs.length, history: history.slice(-100) };
        return runs.length > 0 ? [{ ...rating, isProvisional: isProvisional(runs), racesNeeded }] : [];
      }),
    );
    for (const { game, rating } of profile.ratings)
      expect(ratingOf(await league.store.ratings.skillOf(profile.id, game))).toBe(rating);
    expect(profile.titles.map(({ game, season }) => `${game} ${season.year} ${season.quarter}`).toSorted()).toEqual(
      titles
        .filter((title) => title.name === name)
        .map(({ game, quarter }) => [game, quarter].join(" "))
        .toSorted(),
    );
    for (const [{ rivals }, among] of [
      [profile, live],
      [await league.profile(name, false), live.filter((race) => race.isPublic)],
    ]) {
      expect(rivals.map(({ rival, wins, losses, draws }) => [rival.name, wins, losses, draws]).toSorted()).toEqual(
        listed.flatMap((rival) => {
          const duels = runsOf(name, undefined, among).filter((run) => run.rival === rival);
          const wins = duels.filter((run) => run.place === 1).length;
          return duels.length > 0 ? [[rival, wins, duels.length - wins, 0]] : [];
        }),
      );
    }
    const history = await league.store.replays.readHistory(profile.id, { now: league.now + 1 });
    expect(latest(history.races)).toEqual(latest(shown.filter((race) => race.runs.some((run) => run.name === name))));
  }
}

/** Voids a race or a player, and checks that each victim gets back, and is told, what those races cost them. */
async function voidAndCheck(league, races, { race, cheat }) {
  const action = cheat ? ["void-player", await league.idOf(cheat)] : ["void-race", race.id];
  const voided = races.filter((each) => !each.isVoid && (each === race || each.runs.some((run) => run.name === cheat)));
  const ratingsNow = async (name) => (await league.profile(name)).ratings;
  const before = await Promise.all(NAMES.map(ratingsNow));
  await league.act(...action);
  const [entry] = await league.store.audit.readAuditAfter((await league.store.audit.latestAuditId()) - 1);
  const notifications = await league.store.audit.notificationsOf(entry, false);

  const told = [];
  for (const [index, name] of NAMES.entries()) {
    const [id, after] = [await league.idOf(name), await ratingsNow(name)];
    const refunds = GAMES.flatMap((game) => {
      const own = voided.filter((each) => each.game === game && each.runs.some((run) => run.name === name));
      const runOf = (each, who) => each.runs.find((run) => run.name === who);
      const cost = 0 - sum(own.map((each) => runOf(each, name).points));
      const ratingIn = (ratings) => ratings.find((rating) => rating.game === game)?.rating ?? 1500;
      expect(ratingIn(after) - ratingIn(before[index])).toBe(cost);
      const hasLost = own.some((each) => runOf(each, name).place > (runOf(each, cheat)?.place ?? 1));
      return hasLost ? [{ game, races: own.length, points: Math.max(0, cost) }] : [];
    });
    expect(await league.store.refunds.listRefunds(id)).toEqual(refunds);
    if (refunds.length > 0) told.push(name);
  }
  expect(new Set(notifications.flatMap(({ keys }) => keys))).toEqual(new Set(told));
  for (const each of voided) each.isVoid = true;

  const once = await contentsOf(league.db);
  await league.act(...action);
  for (const each of voided.filter(({ isStored }) => isStored).slice(0, 2)) await league.save(each.record, each.at);
  expect(await contentsOf(league.db)).toEqual(once);
  for (const name of told) await league.store.refunds.markRefundsSeen(await league.idOf(name));
}

describe.each(DIALECTS)("on %s", (dialect) => {
  test.each(range(SEEDS[dialect]))(
    "random races, voids and bans leave every table as a recount has it, with seed %i",
    { timeout: 120_000 },
    async (seed) => {
      const league = await openLeague(dialect, models);
      const random = seeded(`voids ${seed}`);
      const pick = (items) => items[Math.floor(random() * items.length)];
      const [races, banned] = [[], new Set()];
      let hadWinners = false;

      for (const step of range(STEPS)) {
        races.push(await playAtRandom(league, random, races));
        if (step === STEPS / 2) {
          const cutoff = league.now - 60 * DAY;
          await league.store.replays.deleteRacesBefore(cutoff, 1000);
          // Nothing is left of a deleted race that counted for nothing, and only the timed runs of a larger one.
          for (const race of races.filter(({ at }) => at < cutoff)) {
            race.isStored = false;
            if (!race.day) race.runs = race.runs.filter((run) => run.rival || run.isTimed);
          }
        }
        if (step % 20 !== 19) continue;

        const name = pick(NAMES);
        const voidable = races.filter((race) => race.runs.length > 0 && (race.isStored || !race.day));
        for (const race of [pick(voidable), pick(voidable.slice(-10))]) await voidAndCheck(league, races, { race });
        if (step === 39 || step > STEPS - 40) {
          await voidAndCheck(league, races, { cheat: name });
          // So that no later race, however late it is saved, began before this void.
          league.now += 41 * DAY;
        } else if (random() < 0.5) {
          await league.act(banned.has(name) ? "unban" : "ban", await league.idOf(name));
          if (!banned.delete(name)) banned.add(name);
        }
        await expectRecount(league, races, banned);
        hadWinners ||= (await league.ladder()).winners.length > 0;
      }
      expect(hadWinners).toBe(true);
    },
  );

  test("the upgrade enters stored races in the ledger as saving them would have", async () => {
    const league = await openLeague(dialect, models);
    const [races, random] = [[], seeded("upgrade")];
    for (const _ of range(120)) races.push(await playAtRandom(league, random, races));

    const place = await freshPlace(dialect);
    const db = await connect(place.settings);
    onTestFinished(() => db.destroy().then(place.remove));
    await migrate(db, 17);
    const tables = await db.introspection.getTables();
    for (const name of ["players", "races", "seats", "ratings", "best_times", "rivals"]) {
      const columns = tables.find((table) => table.name === name).columns.map((column) => column.name);
      await insertMissing(db, name, await league.db.selectFrom(name).select(columns).execute());
    }
    await migrate(db);

    for (const [table, columns] of Object.entries({
      ledger: "race, player, seat, game, width, height, ended_at, season, place, time, rival, outcome, points, is_void",
      season_ratings: "player, game, season, races, points, rating",
    })) {
      const read = async (from) =>
        (await sql.raw(`select ${columns} from ${table} order by 1, 2, 3`).execute(from)).rows;
      expect(await read(db)).toEqual(await read(league.db));
    }
    const ladder = await localStore(db).ladders.readLadder({ game: "link", isForBots: false }, league.now);
    expect(ladder.rows[0].rank).toBe(1);

    const { id } = ladder.rows[0].player;
    const before = await localStore(db).ratings.skillOf(id, "link");
    const rated = db.selectFrom("ledger").select("race").where("points", "is not", null);
    const { race } = await rated.where((eb) => eb.and({ player: id, game: "link" })).executeTakeFirst();
    await localStore(db).moderation.performAdminAction({ type: "void-race", target: race }, { source: "command" }, 1);
    expect((await localStore(db).ratings.skillOf(id, "link")).sigma).toBeGreaterThan(before.sigma);
  });

  test("a void restores the uncertainty, so the next race is worth what it would have been", async () => {
    const league = await openLeague(dialect, models);
    await league.playRounds(["Ann", "Bo", "Cy"], 1);
    const ann = await league.idOf("Ann");
    const before = await league.store.ratings.skillOf(ann, "link");
    await league.act("void-race", (await league.race(["Di", "Ann"])).id);
    const { mu, sigma } = await league.store.ratings.skillOf(ann, "link");
    expect([mu, sigma]).toEqual([expect.closeTo(before.mu, 1), expect.closeTo(before.sigma, 9)]);
  });

  test("a result that is saved after its cheat's void is void too, but their next race is not", async () => {
    const league = await openLeague(dialect, models);
    const [late, bo] = [league.recordOf(["Ann", "Bo"]), await league.idOf("Bo")];
    await league.act("void-player", await league.idOf("Ann"));
    const { seats } = await league.save(late, league.now + 1000);
    expect(seats).toMatchObject(seats.map(() => ({ rating: undefined, best: false, unrated: "void" })));
    expect(await league.boards()).toMatchObject({ ratings: [], times: [] });
    expect(await league.store.refunds.listRefunds(bo)).toEqual([{ game: "link", races: 1, points: 105 }]);
    expect((await league.race(["Ann", "Bo"])).seats[0].rating).toEqual({ before: 1500, after: 1605 });
  });

  test("a voided race that was deleted is not counted when it is saved again", async () => {
    const league = await openLeague(dialect, models);
    const record = league.recordOf(["Ann", "Bo"]);
    await league.save(record);
    await league.store.replays.deleteRacesBefore(league.now + 1, 10);
    await league.act("void-race", record.id);
    await league.save(record);
    expect(await league.boards()).toMatchObject({ ratings: [], times: [] });
  });

  test("voids and results that come at once are each counted once", async () => {
    const league = await openLeague(dialect, models);
    const [ann] = await Promise.all(NAMES.map(league.idOf));
    const { id } = await league.race(["Ann", "Bo"]);
    const begunBefore = NAMES.slice(1).map((name) => league.recordOf(["Ann", name]));
    const at = league.now;
    await Promise.all([
      ...begunBefore.slice(0, 3).map((record) => league.save(record, at)),
      ...[0, 1].flatMap(() => [league.act("void-race", id), league.act("void-player", ann)]),
      ...begunBefore.slice(3).map((record) => league.save(record, at)),
    ]);
    for (const table of ["ratings", "seasonRatings", "bestTimes", "rivals"])
      expect(await league.db.selectFrom(table).selectAll().execute()).toEqual([]);
    expect(await league.store.refunds.listRefunds(await league.idOf("Bo"))).toMatchObject([{ races: 2 }]);
  });

  test("a victim is repaid after the cheat has deleted their data", async () => {
    const league = await openLeague(dialect, models);
    const { id } = await league.race(["Ann", "Bo"]);
    await league.store.erasedPlayers.erasePlayer("Ann", league.now);
    expect(await league.act("void-race", id)).toBe("Voided the race. Players told: 1. Points given back: 105.");
    expect((await league.profile("Bo")).ratings).toEqual([]);
  });

  test.each([
    ["banned", 2],
    ["reported", 2],
    ["unsuspected", undefined],
  ])("a %s player who deletes their data can have this many duels voided: %s", async (status, races) => {
    const league = await openLeague(dialect, models);
    const [{ id: subject }] = [await league.race(["Cheat", "Ann"]), await league.race(["Cheat", "Bo"])];
    const cheat = await league.idOf("Cheat");
    if (status === "banned") await league.act("ban", cheat);
    if (status === "reported")
      await league.store.abuseReports.addAbuseReport({ kind: "race", subject, player: cheat, at: 1 });
    await league.store.erasedPlayers.erasePlayer("Cheat", league.now);

    const log = (await league.store.overview.listAudit()).map(({ summary }) => summary).join();
    expect([log.includes(`void-player ${cheat}`), log.includes("Cheat")]).toEqual([races !== undefined, false]);
    expect((await league.act("void-player", cheat))?.match(/Races: (\d+)/)[1]).toBe(races?.toString());
    const refunds = await league.store.refunds.listRefunds(await league.idOf("Ann"));
    expect(refunds).toEqual(races ? [{ game: "link", races: 1, points: 105 }] : []);
  });

  test("a voided daily time breaks its streak, and the attempt stays used", async () => {
    const league = await openLeague(dialect, models);
    const days = range(3).map((index) => daysAfter("2027-01-01", index));
    const ids = [];
    for (const day of days) {
      const daily = { day, endsAt: Date.UTC(2028, 0) };
      const record = league.recordOf(["Ann"], { kind: "daily", daily, isFreshBoard: false }, "alone");
      await league.store.daily.beginAttempt({ ...daily, ...record.seats[0], game: "link", race: record.id }, "", 0);
      await league.save(record);
      ids.push(record.id);
    }
    await league.act("void-race", ids[1]);
    const viewer = { player: await league.idOf("Ann"), now: league.now };
    const boardOf = (day) => league.store.daily.readDailyBoard({ day, game: "link" }, 0, viewer);
    expect((await boardOf(days[2])).streak).toBe(1);
    expect((await boardOf(days[1])).mine).toEqual({ replay: ids[1] });
  });

  test("`tilerace void` takes a replay's link, and the victim is told until they have seen it", async () => {
    const site = await openSite({}, dialect);
    const [ann, bo] = [site.guest(), site.guest()];
    const { card } = await site.finish((await pairUp(site, [ann, bo])).players);
    const tilerace = async (...args) => {
      const lines = [];
      const print = (text) => lines.push(text.trim());
      return [await runCommand(args, { environment: site.place.environment, out: print, err: print }), lines.at(-1)];
    };

    const link = `${site.site}replay/${card.id}?t=5`;
    expect(await tilerace("void", link)).toEqual([0, "Voided the race. Players told: 1. Points given back: 105."]);
    expect(await tilerace("void", card.id)).toEqual([0, "The race was void already."]);
    expect(await tilerace("void", "nothing")).toEqual([1, expect.stringContaining('There is no race "nothing"')]);

    const refunds = [{ game: "link", races: 1, points: 105 }];
    expect([await ann.call("GET me/refunds"), await bo.call("GET me/refunds")]).toEqual([[], refunds]);
    expect(await bo.call("GET me/data")).toMatchObject({
      refunds,
      races: [{ isVoid: true }],
      ledger: [{ race: card.id, outcome: "loss", points: -105, isVoid: true }],
    });
    await bo.call("DELETE me/refunds");
    expect(await bo.call("GET me/refunds")).toEqual([]);
    expect(readReplay(writeReplay(await bo.replay(card.id))).value.isVoid).toBe(true);
    expect(site.errors).toEqual([]);
  });
});

test("the races in a released database keep their ratings, and can be voided", async () => {
  const place = await freshPlace("SQLite");
  const file = new URL("../database/fixtures/001.sqlite", import.meta.url);
  copyFileSync(file, join(place.settings.dataDir, SQLITE_FILE));
  const db = await openDatabase(place.settings);
  onTestFinished(() => db.destroy().then(place.remove));
  const store = localStore(db);
  const rowsOf = (table) => db.selectFrom(table).selectAll().execute();

  const ratings = await rowsOf("ratings");
  expect(ratings.map(({ rating }) => rating).toSorted((a, b) => a - b)).toEqual([1395, 1605]);
  for (const { id } of await rowsOf("races")) {
    await store.moderation.performAdminAction({ type: "void-race", target: id }, { source: "command" }, 1);
    expect((await loadReplay(db, id, { now: Date.UTC(2100, 0) })).value.isVoid).toBe(true);
  }
  for (const table of ["ratings", "seasonRatings", "bestTimes", "rivals"]) expect(await rowsOf(table)).toEqual([]);
  const { player, game } = ratings.find(({ rating }) => rating < 1500);
  expect(await store.refunds.listRefunds(player)).toContainEqual(expect.objectContaining({ game, points: 105 }));
});
