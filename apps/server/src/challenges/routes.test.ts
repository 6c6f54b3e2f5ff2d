import { range } from "@tilerace/engine";
import { CHALLENGE_LIFETIME, CHALLENGE_RATE, CHALLENGER_TIMEOUT, RATED_DELAY_SECONDS } from "@tilerace/protocol";
import { describe, expect, test } from "vitest";
import { DIALECTS } from "../testing/database.ts";
import { openSite, pairUp, refusalOf, until } from "../testing/live-site.ts";
import { namedGuests } from "../testing/lobby.ts";

const NONE = { incoming: [], outgoing: [] };
const PAIRS = ["one un", "two deux", "three trois", "four quatre"].map((line) => line.split(" "));
const DECK = { name: "Numbers", pairs: PAIRS.map(([a, b]) => ({ a: { text: a }, b: { text: b } })) };

describe.each(DIALECTS)("on %s", (dialect) => {
  async function open(...names) {
    const site = await openSite({}, dialect);
    return [site, ...(await namedGuests(site, ...names))];
  }

  test("a rated challenge is heard at once, outlasts a restart, and changes both ratings", async () => {
    const [site, ann, bo, cy] = await open("Ann", "Bo", "Cy");
    const [annsTab, bosTab, cysTab] = await Promise.all([ann, bo, cy].map((each) => each.connect()));
    const id = await ann.challenge(bo, { rated: true, settings: { game: "slide", showsPairs: true, delay: 0 } });
    await until(() => bosTab.changes === 2);
    expect(cysTab.changes).toBe(1);

    await site.restart();
    await until(() => annsTab.changes === 3);
    const pending = { id, challenger: { name: "Ann" }, rival: { name: "Bo" }, rated: true, status: "pending" };
    expect(await bo.list()).toMatchObject({ incoming: [pending], outgoing: [] });
    expect(await Promise.all([cy.accept(id), ann.accept(id)].map(refusalOf))).toEqual([
      "no-such-challenge",
      "own-challenge",
    ]);

    const code = await bo.accept(id);
    await until(() => annsTab.changes === 4);
    expect((await ann.list()).outgoing).toMatchObject([{ id, status: "accepted", code }]);
    const onlooker = await site.enter(cy, code, "Cy");
    const racers = [await site.enter(ann, code, "Ann"), await site.enter(bo, code, "Bo")];
    expect(onlooker.me.role).toBe("spectator");
    expect(onlooker.room.settings).toMatchObject({
      game: "slide",
      chat: false,
      showsPairs: false,
      delay: RATED_DELAY_SECONDS,
    });
    await site.start(racers);
    const { saved, seat } = await site.finish(racers);
    const changes = saved.seats.map(({ rating }) => Math.sign(rating.after - rating.before));
    expect([changes[seat], changes[1 - seat]]).toEqual([1, -1]);
  });

  test("an unrated one has any settings, stays private, and changes no rating", async () => {
    const [site, ann, bo] = await open("Ann", "Bo");
    const deck = await ann.call("POST decks/pairs", { body: DECK });
    const code = await bo.accept(await ann.challenge(bo, { settings: { board: { deck: deck.id }, title: "Mine" } }));
    const racers = [await site.enter(ann, code, "Ann"), await site.enter(bo, code, "Bo")];
    expect(racers[0].room.settings).toMatchObject({ listed: false, title: "", board: { deckName: "Numbers" } });
    await site.start(racers);
    expect((await site.finish(racers)).saved.seats.map(({ rating }) => rating)).toEqual([undefined, undefined]);

    await ann.challenge(undefined, { settings: { board: { deck: deck.id } } });
    await ann.call("DELETE decks/:id", { id: deck.id });
    expect(await ann.list()).toEqual(NONE);
  });

  test("only one of those who accept a link at once gets its room, and asking again gives the same", async () => {
    const [, ann, ...others] = await open("Ann", "Bo", "Cy", "Di");
    const id = await ann.challenge();
    expect(await others[0].call("GET challenges/:id", { id })).toMatchObject({ challenger: { name: "Ann" } });
    const answers = await Promise.all([...others, ...others].map((each) => each.accept(id).catch((e) => e.reason)));

    const [{ code, rival }] = (await ann.list()).outgoing;
    const expected = others.map((each) => (each.id === rival.id ? code : "no-such-challenge"));
    expect(answers).toEqual([...expected, ...expected]);
    const loser = others.find((each) => each.id !== rival.id);
    expect(await refusalOf(loser.call("GET challenges/:id", { id }))).toBe("no-such-challenge");
  });

  test("it can be declined, withdrawn or replaced, and runs out", async () => {
    const [site, ann, bo, cy] = await open("Ann", "Bo", "Cy");
    const declined = await ann.challenge(bo);
    await cy.call("DELETE challenges/:id", { id: declined });
    expect((await bo.list()).incoming).toHaveLength(1);
    await bo.call("DELETE challenges/:id", { id: declined });
    expect([(await ann.list()).outgoing[0].status, await bo.list()]).toEqual(["declined", NONE]);
    expect(await refusalOf(bo.accept(declined))).toBe("no-such-challenge");
    site.date.now += CHALLENGER_TIMEOUT;
    expect(await ann.list()).toEqual(NONE);

    const withdrawn = await ann.challenge(bo);
    await ann.call("DELETE challenges/:id", { id: withdrawn });
    const [replaced, last] = [await ann.challenge(bo), await ann.challenge(bo)];
    site.date.now += CHALLENGE_LIFETIME - 1;
    expect((await bo.list()).incoming).toMatchObject([{ id: last, expiresIn: 1 }]);
    site.date.now++;
    for (const id of [withdrawn, replaced, last]) expect(await refusalOf(bo.accept(id))).toBe("no-such-challenge");
    expect([await ann.list(), await bo.list()]).toEqual([NONE, NONE]);
  });

  test("two who challenge each other get one race", async () => {
    const [, ann, bo] = await open("Ann", "Bo");
    const [anns] = [await ann.challenge(bo), await bo.challenge(ann)];
    await bo.accept(anns);
    expect(await ann.list()).toMatchObject({ incoming: [], outgoing: [{ status: "accepted" }] });
  });

  test("a block stops challenges, links and quick matches both ways, until it is lifted", async () => {
    const [, ann, bo] = await open("Ann", "Bo");
    const link = await ann.challenge();
    await bo.challenge(ann);
    await ann.call("PUT players/:id/block", { id: bo.id });
    expect((await ann.list()).incoming).toEqual([]);
    expect(await ann.call("GET me/blocks")).toEqual([{ id: bo.id, name: "Bo" }]);
    expect((await ann.call("GET me/data")).blocked).toEqual([{ id: bo.id, name: "Bo" }]);
    expect(await Promise.all([bo.challenge(ann), bo.accept(link), ann.challenge(bo)].map(refusalOf))).toEqual([
      "rival-unavailable",
      "rival-unavailable",
      "rival-blocked",
    ]);
    const poll = async (api) => (await api.call("POST quick/:game", { game: "link" })).code;
    expect([await poll(ann), await poll(bo), await poll(ann)]).toEqual([undefined, undefined, undefined]);

    await ann.call("DELETE players/:id/block", { id: bo.id });
    expect(await poll(ann)).toBeDefined();
    expect(await refusalOf(bo.challenge(ann))).toBe("accepted");
  });

  test("a block follows a guest who links their browser to another player", async () => {
    const [, ann, bo, other] = await open("Ann", "Bo", "Other");
    await ann.call("PUT players/:id/block", { id: bo.id });
    await bo.call("POST me/link", { body: await other.call("POST me/device-code") });
    expect(await refusalOf(bo.challenge(ann))).toBe("rival-unavailable");
  });

  test("a bot is labelled, meets only bots in the queue, and races a person unrated", async () => {
    const [site, ann, robo, other] = await open("Ann", "Robo", "Other");
    const poll = async (api) => (await api.call("POST quick/:game", { game: "link" })).code;
    const rated = await ann.challenge(robo, { rated: true });
    await poll(robo);
    for (const bot of [robo, other]) expect(await bot.call("POST me/bot")).toMatchObject({ isBotAccount: true });
    expect([await poll(ann), await poll(robo), await poll(ann)]).toEqual([undefined, undefined, undefined]);
    expect(await poll(other)).toBeDefined();

    for (const call of [robo.accept(rated), ann.challenge(robo, { rated: true })].map(refusalOf))
      expect(await call).toBe("rated-against-bot");
    expect(await refusalOf(other.challenge(robo, { rated: true }))).toBe("accepted");
    const code = await robo.accept(await ann.challenge(robo));
    const racers = [await site.enter(ann, code, "Ann"), await site.enter(robo, code, "Robo")];
    await site.start(racers);
    expect(racers[0].race.card.entrants.map(({ isBotAccount }) => isBotAccount)).toEqual([undefined, true]);
  });

  test("nobody can become a bot to get out of a rated race", async () => {
    const [site, ann, bo, cy] = await open("Ann", "Bo", "Cy");
    await pairUp(site, [ann, bo]);
    await site.enter(cy, await cy.openRoom(), "Cy");
    expect(await Promise.all([bo, cy].map((api) => refusalOf(api.call("POST me/bot"))))).toEqual([
      "in-rated-room",
      "accepted",
    ]);
  });

  test("a block or an answer that changes no list notifies nobody", async () => {
    const [, ann, bo] = await open("Ann", "Bo");
    const id = await bo.challenge(ann);
    const tab = await bo.connect();
    for (const _ of range(3)) await ann.call("DELETE challenges/:id", { id });
    for (const _ of range(3)) await ann.call("PUT players/:id/block", { id: bo.id });
    // This is heard last, on the same socket.
    tab.update({ watchesQueue: true });
    await until(() => tab.sizes);
    expect(tab.changes).toBe(2);
  });

  test("a deleted player's challenges go with them", async () => {
    const [, ann, bo] = await open("Ann", "Bo");
    await Promise.all([ann.challenge(bo), bo.challenge(ann)]);
    await ann.call("DELETE me");
    expect([await bo.list(), await refusalOf(bo.challenge(ann))]).toEqual([NONE, "no-such-player"]);
  });
});

test("only the classic race can be rated", async () => {
  const site = await openSite();
  const [ann, bo] = await namedGuests(site, "Ann", "Bo");
  const answerTo = (settings) => refusalOf(ann.challenge(bo, { rated: true, settings }));
  for (const settings of [{}, { series: 2 }, { game: "slide", board: { picture: "reef" } }])
    expect(await answerTo(settings)).toBe("accepted");
  for (const settings of [
    { board: { width: 4, height: 4 } },
    { board: { gravity: "down" } },
    { game: "slide", board: { width: 3, height: 3 } },
    { rules: { hints: 1 } },
    { rules: { items: true } },
    { rules: { mode: "grab" } },
    { seed: "known" },
    { timeLimit: 5 },
    { party: true },
  ])
    expect(await answerTo(settings), JSON.stringify(settings)).toBe("cannot-be-rated");
  expect(await answerTo({ board: { width: 99 } })).toBe("bad-size");
});

test("challenges are rate limited by player", async () => {
  const site = await openSite();
  const [ann, bo] = await namedGuests(site, "Ann", "Bo");
  await site.holdClock(async () => {
    for (const _ of range(CHALLENGE_RATE.burst)) await ann.challenge(bo);
    expect(await Promise.all([ann.challenge(bo), bo.challenge(ann)].map(refusalOf))).toEqual(["too-fast", "accepted"]);
  });
  site.clock.advance(1000 / CHALLENGE_RATE.perSecond);
  expect(await refusalOf(ann.challenge(bo))).toBe("accepted");
});
