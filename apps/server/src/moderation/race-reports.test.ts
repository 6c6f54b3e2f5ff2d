import { range } from "@tilerace/engine";
import { ABUSE_REPORT_RATE, readReplay } from "@tilerace/protocol";
import { describe, expect, test } from "vitest";
import { SWEEP_INTERVAL } from "../operations/retention.ts";
import { DIALECTS } from "../testing/database.ts";
import { openSite, refusalOf, startDaily, until } from "../testing/live-site.ts";
import { clear, hold, SMALL, toRace } from "../testing/live-tournament.ts";
import { openAdmin } from "../testing/operator.ts";
import { RACES_COMPARED_PER_GAME } from "./overview-queries.ts";

const DAY = 86_400_000;

const report = (api, id, seat) => refusalOf(api.call("POST reports", { body: { kind: "race", id, seat } }));

/** A private race, which the first of them wins. Each of `seats` is a racer's `seat` and `player`. */
async function race(site, apis, settings = SMALL) {
  site.date.now += 1000;
  const code = await apis[0].openRoom({ settings });
  const players = [];
  for (const [index, api] of apis.entries()) players.push(await site.enter(api, code, ["Ann", "Bo"][index]));
  await until(() => players[0].isHost);
  for (const player of players) player.send(apis.length > 1 ? { type: "ready", ready: true } : { type: "start" });
  await site.start(players);
  const { card, saved } = await site.finish(players);
  const seats = players.map(({ race: { seat } }) => ({ seat, player: saved.seats[seat].player }));
  for (const player of players) player.leave();
  return { id: card.id, seats };
}

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a reported racer is listed once, and the operator gets the private race and their others", async () => {
    const { site, admin, tilerace } = await openAdmin(dialect);
    const [ann, bo, stranger] = range(3).map(() => site.guest());
    const earlier = await race(site, [ann]);
    const { id, seats } = await race(site, [ann, bo]);
    const [{ seat, player }, loser] = seats;

    expect([await report(bo, id, seat), await report(stranger, id, seat)]).toEqual(["accepted", "accepted"]);
    await bo.call("POST reports", { body: { kind: "name", player } });
    const reports = (await admin.get("reports")).filter(({ kind }) => kind === "race");
    expect(reports).toMatchObject([{ subject: id, player: { id: player, name: "Ann" } }]);
    expect((await tilerace("reports")).out).toContain(`suspected cheating by ${player} (Ann) in race ${id}`);

    const races = [await admin.get(`races/${id}`), await admin.get(`races/${earlier.id}`)];
    expect(await admin.get(`players/${player}`)).toMatchObject({ name: "Ann", isBanned: false, races, reports });
    expect(await admin.get(`players/${loser.player}`)).toMatchObject({ races: [{ id }], reports: [] });
    expect((await bo.call("GET players/:id/races", { id: player })).races).toEqual([]);
    expect(await admin.get(`replays/${id}`)).toEqual(await bo.call("GET replays/:id", { id }));

    await ann.call("DELETE me", { retire: true });
    expect(await admin.get("reports")).toEqual([]);
    expect(await admin.get(`players/${player}`)).toEqual({ reason: "no-such-player" });
    expect(await admin.get(`races/${earlier.id}`)).toEqual({ reason: "no-such-replay" });
    expect(JSON.stringify([await admin.get(`races/${id}`), await admin.get(`replays/${id}`)])).not.toMatch(
      new RegExp(`"Ann"|${player}`),
    );
    expect(await report(bo, id, seat)).toBe("not-found");
    expect(site.errors).toEqual([]);
  });

  test("only a player's latest races of each game are compared", async () => {
    const { site, admin } = await openAdmin(dialect);
    const ann = site.guest();
    const slide = await race(site, [ann], { game: "slide", board: { width: 3, height: 3 } });
    const ids = [];
    for (const _ of range(RACES_COMPARED_PER_GAME + 1)) ids.unshift((await race(site, [ann])).id);
    const { races } = await admin.get(`players/${slide.seats[0].player}`);
    expect(races.map(({ id }) => id)).toEqual([...ids.slice(0, -1), slide.id]);
  });
});

test("nobody can report themselves, a bot, a ghost, an empty seat or a race that is not saved", async () => {
  const { site, admin } = await openAdmin();
  const [ann, bo] = [site.guest(), site.guest()];
  const { id } = await race(site, [ann]);
  async function raceIn({ code }, start) {
    const player = await site.enter(bo, code, "Bo");
    if (start) player.send(start);
    await site.start([player]);
    const finished = site.finish([player]);
    await until(() => player.race.confirmed.racers[player.race.seat].finishedAt);
    site.clock.advance(60_000);
    const { card, seat } = await finished;
    return [card.id, 1 - seat];
  }
  const ghost = await raceIn(await bo.call("POST replays/:id/ghost", { id, body: { seat: 0 } }));
  const bot = await raceIn(await bo.call("POST rooms", { body: { settings: SMALL, bot: "child" } }), { type: "start" });

  expect(await report(ann, id, 0)).toBe("own-race");
  for (const seat of [ghost, bot, [id, 1]]) expect(await report(bo, ...seat)).toBe("not-found");
  expect(await report(bo, "nosuchrace", 0)).toBe("no-such-replay");
  for (const seat of [-1, 0.5, "0", undefined]) expect(await report(bo, id, seat)).toBe("malformed");
  expect(await admin.get("reports")).toEqual([]);
});

test("reports of races are rate limited like any other", async () => {
  const site = await openSite();
  const [{ id }, bo] = [await race(site, [site.guest()]), site.guest()];
  for (const _ of range(ABUSE_REPORT_RATE.burst)) expect(await report(bo, id, 0)).toBe("accepted");
  expect(await report(bo, id, 0)).toBe("too-fast");
});

test("a daily, homework or delayed race cannot be reported while it is hidden, and the operator can open it", async () => {
  const { site, admin } = await openAdmin();
  const daily = await site.finish([await startDaily(site, site.guest(), "Ann")]);
  const delayed = await race(site, [site.guest(), site.guest()], { ...SMALL, listed: true, delay: 60 });
  const { owner, code, entrants } = await hold(site, { format: "challenge", minutes: 60, settings: SMALL }, ["Cy"]);
  await owner.call("POST tournaments/:code/control", { code, body: { type: "start" } });
  const [pupil] = await toRace(site, code, entrants);
  await clear(site, pupil);
  await until(() => pupil.race.saved);

  const hidden = { "hidden-today": daily.card.id, "hidden-delay": delayed.id, "hidden-homework": pupil.race.card.id };
  for (const [reason, id] of Object.entries(hidden)) {
    expect(await report(site.guest(), id, 0)).toBe(reason);
    expect(readReplay(JSON.stringify(await admin.get(`replays/${id}`)))).toMatchObject({ ok: true, value: { id } });
    for (const path of ["replays", "races"])
      expect(await refusalOf(site.guest().request("GET", `admin/${path}/${id}`))).toBe("bad-secret");
  }
  site.date.now += DAY;
  expect(await report(site.guest(), daily.card.id, 0)).toBe("accepted");
});

test("a report outlives a replay that REPLAY_DAYS deletes, and can still be closed", async () => {
  const { site, admin } = await openAdmin("SQLite", { REPLAY_DAYS: "1" });
  const { id, seats } = await race(site, [site.guest()]);
  await report(site.guest(), id, 0);
  await until(async () => {
    site.date.now += DAY / 4;
    site.clock.advance(SWEEP_INTERVAL);
    return (await refusalOf(site.guest().replay(id))) === "no-such-replay";
  });

  await admin.signIn();
  for (const path of ["races", "replays"])
    expect(await admin.get(`${path}/${id}`)).toEqual({ reason: "no-such-replay" });
  const { races, reports } = await admin.get(`players/${seats[0].player}`);
  expect({ races, reports }).toMatchObject({ races: [], reports: [{ subject: id }] });
  expect((await admin.act({ type: "close-report", target: reports[0].id })).summary).toMatch(/^Closed a report/);
});
