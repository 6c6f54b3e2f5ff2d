import { describe, expect, onTestFinished, test } from "vitest";
import { connect } from "../database/connection.ts";
import { DIALECTS } from "../testing/database.ts";
import { openSite, refusalOf, until } from "../testing/live-site.ts";
import { hold, seen, SMALL, toRace } from "../testing/live-tournament.ts";
import { MATCH_MAX_AGE } from "./cache.ts";
import { matchIdOf } from "./id.ts";
import { readMatch } from "./queries.ts";
import { deleteMatchesBefore } from "./write-queries.ts";

function read(site, id) {
  site.clock.advance(2 * MATCH_MAX_AGE);
  return site.guest().call("GET matches/:id", { id });
}

const scoreOf = ({ standings }) => standings.map(({ name, points }) => `${name} ${points}`);
const gamesOf = ({ games }) =>
  games.map(({ racers }) =>
    racers.map(({ name, total, isWinner }) => `${name}${isWinner ? "!" : ""} ${total}`).join(", "),
  );

async function openRoom(site, settings, { names = ["Ann", "Bo"], bot } = {}) {
  const apis = names.map(() => site.guest());
  const code = await apis[0].openRoom({ settings: { ...SMALL, ...settings }, bot });
  const players = [];
  for (const [index, name] of names.entries()) players.push(await site.enter(apis[index], code, name));
  return players;
}

/** The first wins. Gives the race. */
async function play(site, players) {
  const former = players[0].race;
  for (const player of players) player.send({ type: "ready", ready: true });
  await site.start(players, 1000);
  await until(() => players.every(({ race }) => race.card.id !== former?.card.id));
  return site.finish(players);
}

async function configure(host, settings) {
  host.send({ type: "configure", settings });
  await until(() => Object.entries(settings).every(([name, value]) => host.room.settings[name] === value));
}

async function databaseOf(site) {
  const db = await connect(site.place.settings);
  onTestFinished(() => db.destroy());
  return db;
}

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a series has its games, a running score and a champion, and hides a game that is delayed", async () => {
    const site = await openSite({}, dialect);
    const [ann, bo] = await openRoom(site, { series: 2, title: "<b>Final" });
    const races = [await play(site, [ann, bo]), await play(site, [bo, ann])];
    const { match: id } = races[0].saved;
    const before = await read(site, id);
    expect(before).toMatchObject({ title: "<b>Final", format: "series", length: 2, phase: "open", gameCount: 2 });

    await configure(ann, { delay: 30 });
    races.push(await play(site, [bo, ann]));
    expect(await read(site, id)).toEqual(before);

    site.date.now += 30_000;
    const after = await read(site, id);
    expect([after.phase, ...scoreOf(after)]).toEqual(["over", "Bo 2", "Ann 1"]);
    expect(gamesOf(after)).toEqual(["Ann! 1, Bo 0", "Bo! 1, Ann 1", "Bo! 2, Ann 1"]);
    expect(after.games.map(({ replay }) => replay)).toEqual(races.map(({ card }) => card.id));
    const [report] = (await ann.api.call("GET contests")).contests;
    expect((await ann.api.call("GET contests/:id", { id: report.id })).match).toBe(id);

    await configure(ann, { title: "Another" });
    expect((await play(site, [ann, bo])).saved.match).not.toBe(id);
    await bo.api.call("PUT me", { body: { name: "Bea" } });
    const renamed = await read(site, id);
    expect([renamed.title, ...scoreOf(renamed)]).toEqual(["<b>Final", "Bea 2", "Ann 1"]);

    await ann.api.call("DELETE me");
    const erased = await read(site, id);
    expect([erased.title, ...scoreOf(erased)]).toEqual(["", "Bea 2", " 1"]);

    const db = await databaseOf(site);
    expect(await deleteMatchesBefore(db, site.date.now - 30_000, 10)).toBe(0);
    expect(await deleteMatchesBefore(db, site.date.now, 10)).toBe(1);
    expect(await refusalOf(read(site, id))).toBe("no-such-match");
    expect(site.errors).toEqual([]);
  });

  test("strangers get an id whose page has only the public races, under their title", async () => {
    const site = await openSite({}, dialect);
    const [ann, bo] = await openRoom(site, { listed: true, title: "Open" });
    const shown = await play(site, [ann, bo]);
    await configure(ann, { listed: false, title: "Private" });
    const hidden = await play(site, [bo, ann]);

    const [{ id: contest }] = (await ann.api.call("GET contests")).contests;
    expect([shown.saved.match, hidden.saved.match]).toEqual([matchIdOf(contest, true), matchIdOf(contest, false)]);
    const [open, whole] = [await read(site, shown.saved.match), await read(site, hidden.saved.match)];
    expect([open.title, open.gameCount, ...scoreOf(open)]).toEqual(["Open", 1, "Ann 1", "Bo 0"]);
    expect([whole.title, whole.gameCount, ...scoreOf(whole)]).toEqual(["Private", 2, "Ann 1", "Bo 1"]);
  });

  test("a host and a bot have a page from the countdown on, which outlives their room and goes with the host", async () => {
    const site = await openSite({}, dialect);
    const db = await databaseOf(site);
    const [ann] = await openRoom(site, { title: "Practice" }, { names: ["Ann"], bot: "child" });
    ann.send({ type: "ready", ready: true });
    const { id } = await until(() => db.selectFrom("matches").select("id").executeTakeFirst());
    expect(await readMatch(db, id, site.date.now)).toMatchObject({ title: "Practice", games: [] });

    await site.start([ann], 1000);
    await site.finish([ann]);
    expect(await read(site, id)).toMatchObject({ phase: "open", standings: [{ name: "Ann" }, { bot: "child" }] });
    ann.leave();
    await until(async () => {
      site.clock.advance(60_000);
      return (await read(site, id)).phase === "over";
    });
    expect(gamesOf(await read(site, id))).toEqual(["Ann! 1, Pip 0"]);

    await ann.api.call("DELETE me");
    expect(await refusalOf(read(site, id))).toBe("no-such-match");
  });

  test("a title follows its owner to the player whom their device is linked to", async () => {
    const site = await openSite({}, dialect);
    const [ann, bo] = await openRoom(site, { title: "Final" });
    const { match: id } = (await play(site, [ann, bo])).saved;
    const desktop = site.guest();
    await desktop.call("PUT me", { body: { name: "Annie" } });
    const { pass } = await desktop.call("POST me/device-code");
    await ann.api.call("POST me/link", { body: { pass, replace: true } });

    expect((await desktop.call("GET me/data")).matches).toMatchObject([{ id, title: "Final" }]);
    await desktop.call("DELETE me");
    expect((await read(site, id)).title).toBe("");
  });

  test("a knockout's page has its rounds once their delay is over", async () => {
    const site = await openSite({}, dialect);
    const request = { format: "knockout", rounds: 3, title: "Cup", settings: { ...SMALL, delay: 30 } };
    const { owner, code, entrants } = await hold(site, request, ["Ann", "Bo"]);
    const { id: contest } = await until(async () => (await owner.call("GET contests")).contests[0]);
    const id = matchIdOf(contest, false);
    expect(await read(site, id)).toMatchObject({ title: "Cup", phase: "open", games: [] });

    await owner.call("POST tournaments/:code/control", { code, body: { type: "start" } });
    const races = [];
    for (const count of [1, 2]) {
      races.push(await site.finish(await toRace(site, code, entrants)));
      await seen(site, entrants[0], code, ({ me }) => me.races === count);
    }
    await until(async () => (await owner.call("GET contests/:id", { id: contest })).isOver);
    const waiting = await read(site, id);
    expect([waiting.phase, waiting.gameCount, ...scoreOf(waiting)]).toEqual(["open", 0, "Ann 0", "Bo 0"]);

    site.date.now += 30_000;
    const page = await read(site, id);
    expect([page.phase, ...gamesOf(page)]).toEqual(["over", "Ann! 1, Bo 0", "Ann! 2, Bo 0"]);
    expect(scoreOf(page)).toEqual(["Ann 2", "Bo 0"]);
    expect(page.games).toMatchObject(races.map(({ card }) => ({ stage: 1, replay: card.id })));
    expect(await read(site, races[0].saved.match)).toEqual(page);
    // Strangers who come once it is listed get the score, and none of the races that were private.
    const forStrangers = await read(site, matchIdOf(contest, true));
    expect([...scoreOf(forStrangers), ...forStrangers.games.map(({ replay }) => replay)]).toEqual([
      "Ann 2",
      "Bo 0",
      undefined,
      undefined,
    ]);
  });

  test("a series that is listed part way has its whole score, and no private replay", async () => {
    const site = await openSite({}, dialect);
    const host = site.guest();
    const code = await host.openRoom({ settings: { ...SMALL, series: 2 } });
    const players = [await site.enter(host, code, "Ann"), await site.enter(site.guest(), code, "Bo")];
    const races = [];
    for (const listed of [false, true]) {
      await players[0].request({ type: "configure", settings: { listed } });
      for (const player of players) await player.request({ type: "ready", ready: true });
      await site.start(players);
      races.push(await site.finish(players));
    }
    const page = await read(site, races[1].saved.match);
    expect([page.phase, ...scoreOf(page)]).toEqual(["over", "Ann 2", "Bo 0"]);
    expect(page.games.map(({ replay }) => replay)).toEqual([undefined, races[1].card.id]);
  });

  test("homework has no page", async () => {
    const site = await openSite({}, dialect);
    const { owner } = await hold(site, { format: "challenge" }, ["Ann"]);
    const { id } = await until(async () => (await owner.call("GET contests")).contests[0]);
    expect(await refusalOf(read(site, matchIdOf(id, false)))).toBe("no-such-match");
  });
});
