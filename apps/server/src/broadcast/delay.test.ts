import { RATED_DELAY_SECONDS } from "@tilerace/protocol";
import { expect, test } from "vitest";
import { openSite, pairUp, until } from "../testing/live-site.ts";
import { hold, seen, SMALL, toRace } from "../testing/live-tournament.ts";
import { Onlooker } from "../testing/onlooker.ts";
import { makeMove } from "../testing/table.ts";
import { hurryUntil } from "../testing/viewer.ts";

const DELAY = 240;
const ON_AIR = ["GET broadcasts/:code/snapshots/:id", "new tab"];
const SAVED = ["GET replays/:id", "POST replays/:id/ghost", "the preview of replay", "the replay's picture"];

async function move(site, racer) {
  makeMove(racer);
  await until(() => {
    // Its echo waits for the clock.
    site.clock.advance(50);
    return racer.race.confirmed.racers[racer.race.seat].steps > 0;
  });
}

function pass({ clock, date }, seconds) {
  clock.advance(seconds * 1000);
  date.now += seconds * 1000;
}

/** What each has found. A `racer` may use the routes, so only their watching tab is read. */
async function search(onlookers, racers = {}) {
  const searches = [
    ...Object.entries(onlookers).map(async ([who, each]) => [who, await each.tryEverything()]),
    ...Object.entries(racers).map(async ([who, each]) => [who, await each.readTabs()]),
  ];
  return Promise.all(searches);
}

async function expectNothingFound(when, site, onlookers, racers) {
  const found = await site.holdClock(() => search(onlookers, racers));
  expect(
    found.filter(([, ways]) => ways.length > 0),
    when,
  ).toEqual([]);
}

async function expectFound(ways, onlookers, racers = {}) {
  for (const [who, found] of await search(onlookers, racers))
    expect(found, who).toEqual(expect.arrayContaining(who in racers ? ["tab"] : ways));
}

/** An onlooker for each guest, with a tab that stays open. */
async function onlookersFor(site, target, apis, watch = true) {
  const onlookers = {};
  for (const [who, api] of Object.entries(apis)) {
    onlookers[who] = new Onlooker(site, target, api);
    onlookers[who].tab = await onlookers[who].openTab("tab", watch);
  }
  return onlookers;
}

/** The ids that an onlooker could come by: the racers' and the match's. */
async function learnIds(target, racers) {
  const [code] = target.codes;
  const { tape } = await racers[0].api.call("GET broadcasts/:code", { code });
  const { match } = await racers[0].api.call("GET broadcasts/:code/notes/:id", { code, id: `${tape}-0` });
  const { id } = await racers[0].api.call("PUT me", { body: { name: "Ann" } });
  Object.assign(target, { race: racers[0].race.card.id, ids: match ? [id, match] : [id] });
}

test("in a room, through a pause, a restart and a rematch", async () => {
  const site = await openSite();
  const apis = [site.guest(), site.guest()];
  const code = await apis[0].openRoom({ settings: { ...SMALL, listed: true, delay: DELAY } });
  const target = { room: code, codes: [code] };
  const racers = [await site.enter(apis[0], code, "Ann"), await site.enter(apis[1], code, "Bo")];
  const [ann] = racers;
  const guests = { spectator: site.guest(), formerCoHost: site.guest(), coHost: site.guest() };
  const { coHost, ...members } = await onlookersFor(site, target, guests, false);
  for (const { tab } of [coHost, ...Object.values(members)]) await tab.request({ type: "role", role: "spectator" });
  const appoint = ({ tab }, coHost) => ann.request({ type: "co-host", member: tab.id, coHost });
  for (const each of [coHost, members.formerCoHost]) await appoint(each, true);
  const secondTabs = await onlookersFor(site, target, { racingHost: apis[0], racer: apis[1] });

  for (const racer of racers) await racer.request({ type: "ready", ready: true });
  await site.start(racers);
  await learnIds(target, racers);
  await appoint(members.formerCoHost, false);
  const { latecomer } = await onlookersFor(site, target, { latecomer: site.guest() }, false);
  expect(latecomer.tab.me.role).toBe("racer");
  const outsiders = { ...members, latecomer, stranger: new Onlooker(site, target) };
  const check = (when) => expectNothingFound(when, site, outsiders, secondTabs);

  await move(site, ann);
  await expectNothingFound("in the race", site, { ...outsiders, ...secondTabs });
  await expectFound(["tab", "new tab"], { coHost });

  await ann.request({ type: "pause" });
  pass(site, 30);
  await check("in a pause");
  await ann.request({ type: "resume" });
  await hurryUntil(site, () => racers.every(({ countdown }) => !countdown));

  await site.restart();
  await until(() => racers.every(({ countdown }) => countdown));
  await hurryUntil(site, () => racers.every(({ countdown }) => !countdown));
  await check("after a restart");

  const { confirmed } = await site.finish(racers);
  await check("after the end");
  await expectFound(["GET replays/:id"], { coHost, racer: new Onlooker(site, target, apis[1]) });

  pass(site, 60);
  for (const racer of [...racers, latecomer.tab]) await racer.request({ type: "ready", ready: true });
  await hurryUntil(site, () => latecomer.tab.race);
  await check("in a rematch");

  pass(site, DELAY - 60 + 2);
  // The latecomer's own tabs have gone on to the rematch.
  await expectFound([ON_AIR[0], ...SAVED], { latecomer });
  await expectFound([...ON_AIR, ...SAVED], { ...members, stranger: outsiders.stranger }, secondTabs);
  for (const { tab } of Object.values({ ...members, ...secondTabs }))
    expect([tab.race.confirmed, Boolean(tab.race.seed && tab.race.saved)]).toEqual([confirmed, true]);
  expect(site.errors).toEqual([]);
});

test("in a room whose host does not race, and sets a delay in the race and then raises it", async () => {
  const site = await openSite();
  const hostApi = site.guest();
  const code = await hostApi.openRoom({ settings: SMALL });
  const target = { room: code, codes: [code] };
  const { host } = await onlookersFor(site, target, { host: hostApi }, false);
  await host.tab.request({ type: "role", role: "spectator" });
  const racers = [await site.enter(site.guest(), code, "Ann"), await site.enter(site.guest(), code, "Bo")];
  const outsiders = await onlookersFor(site, target, { spectator: site.guest() });
  for (const racer of racers) await racer.request({ type: "ready", ready: true });
  await site.start(racers);
  await learnIds(target, racers);

  await site.holdClock(async () => {
    await host.tab.request({ type: "configure", settings: { delay: 10 } });
    const movedAfter = site.clock.now();
    await move(site, racers[0]);
    expect(await outsiders.spectator.tryEverything()).toEqual([]);
    expect(await host.readTabs()).toEqual(["tab"]);

    await host.tab.request({ type: "configure", settings: { delay: 30 } });
    site.clock.advance(movedAfter + 30_000 - 1 - site.clock.now());
    expect(await outsiders.spectator.tryEverything()).toEqual([]);
  });
  pass(site, 7);
  await expectFound([...ON_AIR, "tab"], outsiders);
});

test("in a rated quick match", async () => {
  const site = await openSite();
  const apis = [site.guest(), site.guest()];
  const { code, players: racers } = await pairUp(site, apis);
  const target = { room: code, codes: [code] };
  await learnIds(target, racers);
  const outsiders = await onlookersFor(site, target, { spectator: site.guest() });
  const secondTabs = await onlookersFor(site, target, { racer: apis[1] });

  await site.holdClock(async () => {
    await move(site, racers[0]);
    await expectNothingFound("in the race", site, { ...outsiders, ...secondTabs });
    await site.finish(racers);
    await expectNothingFound("after the end", site, outsiders, secondTabs);
  });
  pass(site, RATED_DELAY_SECONDS + 2);
  await expectFound([...ON_AIR, ...SAVED, "tab"], outsiders, secondTabs);
  expect([outsiders.spectator.tab.race.confirmed, outsiders.spectator.tab.race.saved]).toEqual([
    racers[0].race.confirmed,
    racers[0].race.saved,
  ]);
});

test("in a tournament's heat, through a restart", async () => {
  const site = await openSite();
  const request = { format: "knockout", settings: { ...SMALL, listed: true, delay: DELAY } };
  const { owner, code, entrants } = await hold(site, request, ["Ann", "Bo", "Cy", "Di"]);
  const formerCoHost = site.guest();
  const control = (body) => owner.call("POST tournaments/:code/control", { code, body });
  const { coHostKey: key } = await owner.call("GET tournaments/:code", { code });
  await formerCoHost.call("POST tournaments/:code/co-host", { code, body: { key } });
  await control({ type: "start" });
  const players = await toRace(site, code, entrants);
  const racers = players.filter(({ race }) => race.card.id === players[0].race.card.id);
  const { room } = await entrants[0].call("GET tournaments/:code", { code });
  const target = { room, codes: [code, room] };
  await learnIds(target, racers);

  const otherEntrant = players.find((each) => !racers.includes(each)).api;
  const outsiders = await onlookersFor(site, target, { stranger: site.guest(), formerCoHost, otherEntrant });
  const secondTabs = await onlookersFor(site, target, { racingCoHost: entrants[0], racer: racers[1].api });
  const inCharge = await onlookersFor(site, target, { owner });
  await control({ type: "dismiss-co-hosts" });
  await control({ type: "co-host", entrant: (await seen(site, entrants[0], code, Boolean)).me.entrant, coHost: true });

  await move(site, racers[0]);
  await seen(site, owner, code, ({ lanes }) => lanes.some(({ progress }) => progress > 0), { live: true });
  await expectNothingFound("in the race", site, { ...outsiders, ...secondTabs });
  await expectFound(["tab", "new tab", "GET tournaments/:code"], inCharge);

  await site.restart();
  await until(() => players.every(({ countdown }) => countdown));
  await hurryUntil(site, () => players.every(({ countdown }) => !countdown));
  await expectNothingFound("after a restart", site, outsiders, secondTabs);

  const { confirmed } = await site.finish(racers);
  await seen(site, owner, code, ({ heats }) => heats === 1);
  await expectNothingFound("after the end", site, outsiders, secondTabs);
  await expectFound(["GET replays/:id"], inCharge);

  pass(site, DELAY + 2);
  await expectFound([...ON_AIR, ...SAVED, "tab"], outsiders, secondTabs);
  expect(outsiders.stranger.tab.race.confirmed).toEqual(confirmed);
  expect(site.errors).toEqual([]);
});
