import { galleryPicture, link, range } from "@tilerace/engine";
import { RATED_DELAY_SECONDS, readReplay, writeReplay } from "@tilerace/protocol";
import { describe, expect, test } from "vitest";
import { DIALECTS } from "../testing/database.ts";
import { openSite, pairUp, refusalOf, startDaily, until } from "../testing/live-site.ts";
import { makeMove } from "../testing/table.ts";

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a race under an alias, and its ghost, do not tell others who the racer is", async () => {
    const site = await openSite({}, dialect);
    const [ann, bo, cy] = [site.guest(), site.guest(), site.guest()];
    const settings = { game: "slide", names: "generated", listed: true };
    const { code } = await bo.call("POST rooms", { body: { settings } });
    const host = await site.enter(bo, code, "Bo");
    const players = [await site.enter(ann, code, "Annabel"), host];
    for (const player of players) player.send({ type: "ready", ready: true });
    await site.start(players);
    const { card, saved, seat } = await site.finish(players);
    const { id } = await ann.call("GET me");
    const alias = card.entrants[seat].name;
    site.date.now += 60_000;

    const ghostRoom = await cy.call("POST replays/:id/ghost", { id: card.id, body: { seat } });
    const challenger = await site.enter(cy, ghostRoom.code, "Cy");
    await site.start([challenger], 30_000);
    const ghostRace = await site.finish([challenger]);
    const seen = [
      saved,
      ghostRace.saved,
      await bo.replay(card.id),
      await bo.call("GET me/data"),
      await cy.replay(ghostRace.card.id),
      await cy.call("GET watch"),
    ];
    for (const each of seen) expect(JSON.stringify(each)).not.toMatch(new RegExp(`Annabel|${id}`));
    expect((await cy.call("GET watch")).replays).toMatchObject([{ id: card.id }]);
    expect((await cy.call("GET players/:id/races", { id })).races).toEqual([]);

    expect((await ann.call("GET players/:id/races", { id })).races).toMatchObject([{ id: card.id }]);
    expect((await ann.replay(card.id)).seats[seat]).toMatchObject({ name: alias, player: id });
    expect(await refusalOf(ann.call("POST reports", { body: { kind: "race", id: card.id, seat } }))).toBe("own-race");
    await cy.call("POST reports", { body: { kind: "race", id: card.id, seat } });

    expect((await cy.replay(ghostRace.card.id)).seats[0]).toMatchObject({ name: alias, ghost: true });
    await ann.call("DELETE me");
    expect((await cy.replay(ghostRace.card.id)).seats[0]).toMatchObject({ name: "", ghost: true });
    expect(site.errors).toEqual([]);
  });

  test("two of one name in a quick match are rated and known", async () => {
    const site = await openSite({}, dialect);
    const guests = [site.guest(), site.guest()];
    const { players } = await pairUp(site, guests, "slide", ["Ann", "Ann"]);
    const { card, saved } = await site.finish(players);
    expect(card.entrants.map(({ name }) => name).toSorted()).toEqual(["Ann", "Ann 2"]);
    const known = { player: expect.any(String), rating: { before: 1500 } };
    expect(saved.seats).toMatchObject([known, known]);
  });

  test("a quick match is watched, rated, replayed and raced as a ghost", async () => {
    const site = await openSite({}, dialect);
    const [ann, bo, cy] = [site.guest(), site.guest(), site.guest()];
    const { code, players } = await pairUp(site, [ann, bo], "slide");
    await site.enter(cy, await cy.openRoom(), "In private");
    expect((await cy.call("GET watch")).rooms).toMatchObject([
      { code, phase: "racing", racers: ["Ann", "Bo"], size: { width: 4 } },
    ]);

    const { card, saved } = await site.finish(players);
    const { id } = await ann.call("GET me");
    expect(saved.seats[0]).toMatchObject({ player: id, rating: { before: 1500, after: 1605 } });
    site.date.now += RATED_DELAY_SECONDS * 1000;
    expect(await cy.call("GET players/:id", { id })).toMatchObject({
      name: "Ann",
      isMe: false,
      ratings: [{ game: "slide", rating: 1605 }],
    });
    expect((await cy.call("GET players/:id/races", { id })).races).toMatchObject([{ id: card.id, kind: "quick" }]);
    expect((await cy.call("GET leaderboards/:game", { game: "slide" })).times).toMatchObject([
      { player: { id }, replay: card.id },
    ]);
    await expect.poll(() => cy.call("GET watch")).toMatchObject({ rooms: [], replays: [{ id: card.id }] });

    const replay = await cy.replay(card.id);
    expect(readReplay(await site.page(`api/replays/${card.id.toUpperCase()}.`))).toEqual({ ok: true, value: replay });
    expect(readReplay(writeReplay(replay)).ok).toBe(true);
    expect(await refusalOf(cy.call("POST replays/:id/ghost", { id: card.id, body: { seat: 2 } }))).toBe("no-ghost");

    const challenger = await site.enter(
      cy,
      (await cy.call("POST replays/:id/ghost", { id: card.id, body: { seat: 0 } })).code,
      "Cy",
    );
    await site.start([challenger], 30_000);
    const rematch = await cy.replay((await site.finish([challenger])).card.id);
    expect(rematch.board).toEqual(replay.board);
    expect(rematch.settings.picture).toBe(galleryPicture(replay.settings.picture, replay.id));
    expect(rematch.seats).toMatchObject([
      { name: "Ann", ghost: true, time: replay.seats[0].time },
      { name: "Cy", place: 2 },
    ]);
    expect(site.errors).toEqual([]);
  });

  test("the daily board is the same for everyone, and only a first attempt counts", async () => {
    const site = await openSite({}, dialect);
    const [ann, bo, cy] = [site.guest(), site.guest(), site.guest()];
    const first = await site.finish([await startDaily(site, ann, "Ann", 40_000)]);
    const rival = await site.finish([await startDaily(site, bo, "Bo", 30_000)]);
    const again = await site.finish([await startDaily(site, ann, "Ann", 15_000)]);
    // Cy looks at the board in one tab, and plays it in another.
    await startDaily(site, cy, "Cy");
    const prepared = await site.finish([await startDaily(site, cy, "Cy", 15_000)]);

    expect(rival.race.setup.board).toEqual(first.race.setup.board);
    expect([first, rival, again, prepared].map((race) => race.saved.daily)).toEqual([
      { day: "2027-01-01", first: true, rank: 1, streak: 1, finishers: 1 },
      { day: "2027-01-01", first: true, rank: 1, streak: 1, finishers: 2 },
      { day: "2027-01-01", first: false, finishers: 2 },
      { day: "2027-01-01", first: false, finishers: 2 },
    ]);
    expect(await ann.call("GET daily/:game", { game: "link" })).toMatchObject({
      times: [{ player: { name: "Bo" } }, { player: { name: "Ann" } }],
      mine: { rank: 2, replay: first.card.id },
    });
    expect((await ann.call("GET leaderboards/:game", { game: "link" })).times).toEqual([]);
  });

  test("a streak counts the days in a row that were cleared, and lasts until a whole day is missed", async () => {
    const site = await openSite({}, dialect);
    const ann = site.guest();
    const streaks = [];
    for (const [index, plays] of [true, true, false, true].entries()) {
      site.date.now = Date.UTC(2027, 0, 30 + index, 12);
      const before = (await ann.call("GET daily/:game", { game: "link" })).streak;
      const race = plays ? await site.finish([await startDaily(site, ann, "Ann", 40_000)]) : undefined;
      streaks.push([before, race?.saved.daily.streak]);
    }
    expect(streaks).toEqual([
      [0, 1],
      [1, 2],
      [2, undefined],
      [0, 1],
    ]);
    expect([
      (await ann.call("GET daily/:game", { game: "link" })).streak,
      (await ann.call("GET daily/:game", { game: "slide" })).streak,
    ]).toEqual([1, 0]);
  });

  test("the day's seed, board, replays and ghosts are hidden until midnight in TZ", async () => {
    const site = await openSite({ TZ: "Asia/Tokyo" }, dialect);
    const [ann, spy] = [site.guest(), site.guest()];
    const player = await startDaily(site, ann, "Ann");
    for (const watch of [true, false]) {
      const intruder = site.join(spy, player.code, "Spy", watch);
      await until(() => intruder.status === "private");
      expect(intruder.race).toBeUndefined();
    }
    const live = await spy.call("GET watch");
    const { card, seed: told, race } = await site.finish([player]);
    const { id } = await ann.call("GET me");

    site.date.now = Date.UTC(2027, 0, 1, 15) - 1;
    const attempts = [
      spy.replay(card.id),
      spy.call("POST replays/:id/ghost", { id: card.id, body: { seat: 0 } }).then((reply) => reply.code),
      ann.call("POST replays/:id/ghost", { id: card.id, body: { seat: 0 } }).then((reply) => reply.code),
      spy.call("GET daily/:game", { game: "link", day: "2027-01-02" }),
    ];
    expect(await Promise.all(attempts.map(refusalOf))).toEqual([
      "hidden-today",
      "hidden-today",
      "hidden-today",
      "not-found",
    ]);
    const toSpy = JSON.stringify([
      live,
      await spy.call("GET watch"),
      await spy.call("GET daily/:game", { game: "link" }),
      await spy.call("GET players/:id", { id }),
      await spy.call("GET players/:id/races", { id }),
      await spy.call("GET leaderboards/:game", { game: "link" }),
    ]);
    const previews = (await site.page(`replay/${card.id}`)) + (await site.page(`r/${player.code}`));
    const toAnn = JSON.stringify([
      told,
      player.room,
      await ann.replay(card.id),
      await ann.call("GET me/data"),
      await ann.call("GET daily/:game", { game: "link" }),
    ]);
    const { code: lateCode } = await spy.call("POST daily/:game", { game: "link" });

    site.date.now++;
    const { seed, times } = await spy.call("GET daily/:game", { game: "link", day: "2027-01-01" });
    expect(link.deal({}, seed)).toEqual(race.setup.board);
    expect(toSpy).not.toMatch(new RegExp(`${seed}|${card.id}|${player.code}`));
    expect(previews).not.toMatch(new RegExp(`${seed}|Ann`));
    expect(toAnn).not.toContain(seed);
    expect([times[0].replay, (await spy.replay(card.id)).seed]).toEqual([card.id, seed]);
    expect(await refusalOf(spy.call("POST replays/:id/ghost", { id: card.id, body: { seat: 0 } }))).toBe("accepted");

    const late = await site.enter(spy, lateCode, "Spy");
    await site.start([late]);
    expect((await site.finish([late])).saved.daily.first).toBe(false);
    expect((await startDaily(site, ann, "Ann")).race.race.setup.board).not.toEqual(race.setup.board);
  });

  test("with the database down, people pair up, join and race, and the result follows", async () => {
    const site = await openSite({}, dialect);
    const [ann, bo] = [site.guest(), site.guest()];
    const bringBack = await site.place.takeDown();
    const { players } = await pairUp(site, [ann, bo]);
    for (const player of players.toReversed()) {
      for (const _ of range(5)) makeMove(player);
      player.race.act({ type: "give-up" });
    }
    await until(() => players[0].race.seed);
    expect([await refusalOf(ann.call("GET me")), players[0].race.saved]).toEqual(["database-down", undefined]);

    await bringBack();
    await until(() => players[0].race.saved);
    expect((await ann.call("GET leaderboards/:game", { game: "link" })).ratings).toHaveLength(2);
    expect(site.errors).toEqual([]);
  });

  test.each([
    ["replays/nothing", "no-such-replay"],
    ["replays/%00", "no-such-replay"],
    ["replays/%zz", "malformed"],
    ["players/nobody", "no-such-player"],
    ["players/nobody/races?before=soon", "malformed"],
    ["leaderboards/constructor", "not-found"],
    ["leaderboards/link?size=99x99", "bad-size"],
    ["leaderboards/link?size=4x4&size=6x6", "malformed"],
    ["daily/link?day=2026-02-30", "malformed"],
  ])("GET %s is refused as %s", async (route, reason) => {
    const site = await openSite({}, dialect);
    expect(await refusalOf(site.guest().request("GET", route))).toBe(reason);
  });
});
