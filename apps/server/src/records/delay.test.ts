import { describe, expect, onTestFinished, test } from "vitest";
import { connect } from "../database/connection.ts";
import { readProfile } from "../players/profile-queries.ts";
import { openClub } from "../testing/club.ts";
import { DIALECTS } from "../testing/database.ts";
import { openSite, refusalOf, until } from "../testing/live-site.ts";
import { hold, SMALL, toRace } from "../testing/live-tournament.ts";
import { forgetHostsBefore } from "./delay-queries.ts";

const DELAY = 60;

const answersTo = (id, apis) => Promise.all(apis.map((api) => refusalOf(api.replay(id))));

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a delayed race is open to its racers and hosts at once, and to others when the delay is over", async () => {
    const site = await openSite({}, dialect);
    const [maker, coHost, ann, bo, viewer, stranger] = Array.from({ length: 6 }, () => site.guest());
    const code = await maker.openRoom({ settings: { ...SMALL, listed: true, delay: DELAY } });
    const onlookers = [];
    for (const [name, api] of Object.entries({ maker, coHost, viewer })) {
      const player = await site.enter(api, code, name);
      player.send({ type: "role", role: "spectator" });
      await until(() => player.me.role === "spectator");
      onlookers.push(player);
    }
    onlookers[0].send({ type: "co-host", member: onlookers[1].id, coHost: true });
    await until(() => onlookers[1].me.coHost);
    const players = [await site.enter(ann, code, "Ann"), await site.enter(bo, code, "Bo")];
    for (const player of players) player.send({ type: "ready", ready: true });
    await site.start(players);
    const { card, saved } = await site.finish(players);
    const { id } = card;

    async function strangersView() {
      return {
        replay: await answersTo(id, [viewer, stranger]),
        ghost: await refusalOf(stranger.call("POST replays/:id/ghost", { id, body: { seat: 0 } })),
        onWatch: (await stranger.call("GET watch")).replays.length,
        inHistory: (await stranger.call("GET players/:id/races", { id: saved.seats[0].player })).races.length,
        isPreviewed: (await site.page(`replay/${id}`)).includes("Ann"),
      };
    }

    site.date.now += DELAY * 1000 - 1;
    expect(await answersTo(id, [ann, bo, maker, coHost])).toEqual(Array(4).fill("accepted"));
    expect(await strangersView()).toEqual({
      replay: ["hidden-delay", "hidden-delay"],
      ghost: "hidden-delay",
      onWatch: 0,
      inHistory: 0,
      isPreviewed: false,
    });
    // A ghost's room has spectators of its own.
    expect(await refusalOf(ann.call("POST replays/:id/ghost", { id, body: { seat: 0 } }))).toBe("hidden-delay");

    const db = await connect(site.place.settings);
    onTestFinished(() => db.destroy());
    await forgetHostsBefore(db, site.date.now);
    expect(await answersTo(id, [maker])).toEqual(["accepted"]);

    site.date.now++;
    expect(await strangersView()).toEqual({
      replay: ["accepted", "accepted"],
      ghost: "accepted",
      onWatch: 1,
      inHistory: 1,
      isPreviewed: true,
    });
    await forgetHostsBefore(db, site.date.now + 1);
    expect(await db.selectFrom("raceHosts").selectAll().execute()).toEqual([]);
  });

  test("a stranger's view of a profile has no rating, time or score from a delayed race", async () => {
    const club = await openClub(dialect);
    onTestFinished(() => club.close());
    const names = ["Ann", "Bo"];
    const profileAt = async (now, player) => readProfile(club.db, await club.idOf("Ann"), { player, now });
    await club.duel(club.quickTable(names), names, 600);
    const before = await profileAt(club.now());
    expect(before).toMatchObject({ ratings: [{ races: 1 }], bestTimes: [{}], rivals: [{ wins: 1 }] });

    const reserved = names.map((key) => ({ key }));
    await club.duel(club.table({ listed: true, delay: DELAY }, { kind: "quick", reserved }), names, 500);
    expect(await profileAt(club.now())).toEqual({ ...before, bestTimes: [], rivals: [] });
    const after = { ratings: [{ races: 2 }], bestTimes: [{}], rivals: [{ wins: 2 }] };
    expect(await profileAt(club.now(), before.id)).toMatchObject(after);
    expect(await profileAt(club.now() + DELAY * 1000)).toMatchObject(after);
  });

  test("a delayed heat is open to its tournament's owner and co-hosts, and not to its other entrants", async () => {
    const site = await openSite({}, dialect);
    const request = { format: "knockout", settings: { ...SMALL, delay: DELAY } };
    const { owner, code, entrants } = await hold(site, request, ["Bye", "Ann", "Bo"]);
    const coHost = site.guest();
    const { coHostKey: key } = await owner.call("GET tournaments/:code", { code });
    await coHost.call("POST tournaments/:code/co-host", { code, body: { key } });
    await owner.call("POST tournaments/:code/control", { code, body: { type: "start" } });
    const rooms = await until(async () => {
      site.clock.advance(300);
      const views = await Promise.all(entrants.map((api) => api.call("GET tournaments/:code", { code })));
      return views.filter(({ room }) => room).length === 2 && views.map(({ room }) => room);
    });
    const racers = entrants.filter((_, index) => rooms[index]);
    const { card } = await site.finish(await toRace(site, code, racers));

    const waiting = entrants.find((api) => !racers.includes(api));
    expect(await answersTo(card.id, [owner, coHost, waiting])).toEqual(["accepted", "accepted", "hidden-delay"]);
  });
});
