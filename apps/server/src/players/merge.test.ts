import { describe, expect, test } from "vitest";
import { DIALECTS } from "../testing/database.ts";
import { openSite, refusalOf, until } from "../testing/live-site.ts";
import { markedDeck } from "../testing/markers.ts";
import { openAdmin } from "../testing/operator.ts";

/** A rated duel, which the first wins. */
async function duel(site, [winner, loser], elapsed) {
  const { code } = await loser.call(
    "POST challenges/:id/accept",
    await winner.call("POST challenges", { body: { rated: true } }),
  );
  const players = [await site.enter(winner, code, winner.name), await site.enter(loser, code, loser.name)];
  await site.start(players, elapsed);
  const { card } = await site.finish(players);
  for (const player of players) player.disconnect();
  site.date.now += 60_000;
  return card.id;
}

async function join(guest, player, choice) {
  return guest.call("POST me/link", { body: { ...(await player.call("POST me/device-code")), ...choice } });
}

const dataOf = (api) => api.call("GET me/data");

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a guest who signs in brings along their decks, events, races, stars and a first rating", async () => {
    const site = await openSite({}, dialect);
    const [guest, ann, bo] = ["Ann", "Ann", "Bo"].map((name) => Object.assign(site.guest(), { name }));
    const deck = await guest.call("POST decks/pairs", { body: markedDeck("Words", 4) });
    await guest.call("PUT me/journey", { body: { stars: [3, 1] } });
    await guest.call("POST tournaments", { body: { format: "rounds" } });
    await duel(site, [guest, bo]);
    await until(async () => (await guest.call("GET contests")).contests.length > 0);
    const before = await dataOf(guest);
    const { id } = await ann.call("PUT me", { body: { name: "Ann" } });

    expect(await refusalOf(join(guest, ann))).toBe("would-lose-history");
    expect((await join(guest, ann, { keep: true })).id).toBe(id);
    const after = await dataOf(ann);
    const asAnn = JSON.parse(JSON.stringify(before).replaceAll(before.profile.id, id));
    for (const part of ["decks", "journey", "races", "ledger", "occasions"])
      expect(after[part], part).toEqual(asAnn[part]);
    expect(after.profile).toEqual({ ...asAnn.profile, since: after.profile.since });
    expect(after.races).toHaveLength(1);
    expect((await ann.call("GET decks/:id/editable", { id: deck.id })).id).toBe(deck.id);
    expect((await dataOf(bo)).profile.rivals).toMatchObject([{ rival: { id }, losses: 1 }]);
  });

  test("a guest's best time from a race against the player gives way to their next best", async () => {
    const site = await openSite({}, dialect);
    const [guest, ann, bo] = ["Ann", "Ann", "Bo"].map((name) => Object.assign(site.guest(), { name }));
    const slower = await duel(site, [guest, bo], 60_000);
    await duel(site, [guest, ann]);
    await join(guest, ann, { keep: true });
    expect((await dataOf(ann)).profile.bestTimes).toMatchObject([{ replay: slower }]);
  });

  test("a player's own rating stands, and voiding the guest's races afterwards leaves every record right", async () => {
    const { site, admin } = await openAdmin(dialect);
    const [guest, ann, bo] = ["Ann", "Ann", "Bo"].map((name) => Object.assign(site.guest(), { name }));
    await duel(site, [ann, bo]);
    const [annBefore, boBefore] = [(await dataOf(ann)).profile, (await dataOf(bo)).profile];
    const races = [await duel(site, [guest, bo]), await duel(site, [guest, ann])];
    const { ratings } = (await dataOf(ann)).profile;

    await join(guest, ann, { keep: true });
    const merged = await dataOf(ann);
    expect(merged.profile.ratings).toEqual(ratings);
    expect(merged.races).toHaveLength(3);
    expect(merged.profile.rivals).toMatchObject([{ rival: { id: boBefore.id }, wins: 2, losses: 0 }]);

    for (const target of races) await admin.act({ type: "void-race", target });
    for (const [api, before] of [
      [ann, annBefore],
      [bo, boBefore],
    ]) {
      const { profile } = await dataOf(api);
      expect([profile.ratings, profile.rivals, profile.bestTimes]).toEqual([
        before.ratings,
        before.rivals,
        before.bestTimes,
      ]);
    }
  });
});

test("a merge that would pass a player's space, or strand an operator, changes nothing", async () => {
  const { site, admin } = await openAdmin("SQLite", { PLAYER_DECKS_MB: "0.015" });
  const [guest, ann] = [site.guest(), site.guest()];
  for (const api of [guest, ann]) await api.call("POST decks/pairs", { body: markedDeck("Words") });
  const { id } = await guest.call("GET me");
  expect(await refusalOf(join(guest, ann, { keep: true }))).toBe("too-much-to-keep");

  await admin.act({ type: "appoint", target: id });
  for (const choice of [{ keep: true }, { replace: true }])
    expect(await refusalOf(join(guest, ann, choice))).toBe("would-lose-operator");
  expect([(await guest.call("GET me")).id, (await guest.call("GET decks")).own.length]).toEqual([id, 1]);
  const me = await ann.call("GET me");
  expect(me.isOperator).toBe(false);

  // Someone who got back in by a new setup link can become their old self again.
  await admin.act({ type: "appoint", target: me.id });
  expect(await join(guest, ann, { replace: true })).toMatchObject({ id: me.id, isOperator: true });
});
