import { onTestFinished } from "vitest";
import { openDatabase } from "../database/connection.ts";
import { unsyncedTransaction } from "../database/transactions.ts";
import { writeRace } from "../records/race-queries.ts";
import { localStore } from "../store/local.ts";
import { NEW_YEAR, openClub } from "./club.ts";
import { freshPlace } from "./database.ts";
import { clearBoard } from "./table.ts";

export const CLASSIC = { link: { width: 12, height: 7 }, slide: { width: 4, height: 4 } };
export const PACES = [400, 500, 600];

/** Races that were really played, which a league saves again under other ids and names. The first seat wins. */
export async function playModels() {
  const club = await openClub("SQLite");
  const names = ["Ann", "Bo", "Cy"];
  const models = {};
  async function play(name, table, race) {
    race(table);
    models[name] = await club.finish(table);
  }
  const sitDown = (table, count) => {
    const players = names.slice(0, count).map((name) => table.sit(name));
    table.begin(...players);
    return players;
  };

  for (const game of ["link", "slide"]) {
    for (const pace of PACES)
      await play(`${game} ${pace}`, club.table({ game }), (table) => club.play(table, names.slice(0, 2), pace));
  }
  await play("too fast", club.table(), (table) => club.play(table, names.slice(0, 2), 10));
  await play("idle loser", club.table(), (table) => clearBoard(sitDown(table, 2)[0], 450));
  await play("both finish", club.table(), (table) => sitDown(table, 2).forEach((each) => clearBoard(each, 350)));
  await play("three", club.table(), (table) =>
    sitDown(table, 3)
      .slice(0, 2)
      .forEach((each) => clearBoard(each, 550)),
  );
  await play("hint", club.table({ rules: { hints: 1 } }), (table) => {
    const [winner] = sitDown(table, 2);
    winner.race.act({ type: "hint" });
    clearBoard(winner, 300);
  });
  await play("alone", club.table(), (table) => {
    const player = table.sit("Ann");
    player.ask({ type: "start" });
    table.clock.advanceUntil(() => player.race);
    clearBoard(player, 480);
  });
  await club.close();
  return models;
}

/** A real database for one test, in which races are saved without being played again. A name is its player's key. */
export async function openLeague(dialect, models) {
  const place = await freshPlace(dialect);
  const db = await openDatabase(place.settings);
  onTestFinished(() => db.destroy().then(place.remove));
  const store = localStore(db);
  let races = 0;

  const league = {
    db,
    store,
    /** Each race moves it on by an hour. */
    now: NEW_YEAR,
    idOf: (name) => store.players.ensurePlayer(name, name, 0),
    /** A quick match, unless `changes` say otherwise. */
    recordOf(names, changes = {}, model = "link 500") {
      const seats = names.map((name, colour) => ({ person: { key: name }, name, colour }));
      const id = `race${++races}`;
      return { ...models[model], id, seed: id.padEnd(24, "x"), kind: "quick", isPublic: true, seats, ...changes };
    },
    save: (record, at = (league.now += 3_600_000)) => unsyncedTransaction(db, (trx) => writeRace(trx, record, at)),
    /** The first name wins. Gives the race's id, and what was saved for each seat. */
    async race(...how) {
      const record = league.recordOf(...how);
      return { id: record.id, ...(await league.save(record)) };
    },
    act: (type, target) => store.moderation.performAdminAction({ type, target }, { source: "command" }, ++league.now),
    profile: async (name, isOwn = true) => {
      const id = await league.idOf(name);
      return store.profiles.readProfile(id, { player: isOwn ? id : undefined, now: league.now });
    },
    ladder: (game = "link", isForBots = false) => store.ladders.readLadder({ game, isForBots }, league.now),
    boards: (game = "link") => store.leaderboards.readLeaderboards(game, CLASSIC[game], { now: league.now }),
    /** Everyone beats all who come after them, so many times over. */
    async playRounds(names, rounds, model) {
      for (let round = 0; round < rounds; round++) {
        for (const [index, winner] of names.entries())
          for (const loser of names.slice(index + 1)) await league.race([winner, loser], {}, model);
      }
    },
  };
  return league;
}
