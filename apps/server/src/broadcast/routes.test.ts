import { describe, expect, onTestFinished, test } from "vitest";
import { connect } from "../database/connection.ts";
import { openSite, refusalOf, until } from "../testing/live-site.ts";
import { makeMove } from "../testing/table.ts";
import { hurryUntil, watch } from "../testing/viewer.ts";

const SMALL = { board: { width: 4, height: 4 } };

async function openDuel(site, settings = {}) {
  const [annApi, boApi] = [site.guest(), site.guest()];
  const code = await annApi.openRoom({ settings: { ...SMALL, ...settings } });
  const players = [await site.enter(annApi, code, "Ann"), await site.enter(boApi, code, "Bo")];
  async function begin() {
    for (const player of players) await player.request({ type: "ready", ready: true });
    await site.start(players);
  }
  return { code, players, ann: players[0], bo: players[1], begin };
}

const namesOn = ({ races }) => races[0]?.card.entrants.map(({ name }) => name);
const stepsOn = ({ races }) => races[0]?.view?.race.racers.map(({ steps }) => steps).join();
const say = (api, viewer, name, text) =>
  refusalOf(
    api.call("POST broadcasts/:code/chat", { code: viewer.code, body: { tape: viewer.tuning.tape, name, text } }),
  );

describe("a viewer", () => {
  test("follows a series from the lobby to its champion, and is no member", async () => {
    const site = await openSite();
    const { code, players, ann, begin } = await openDuel(site, { series: 2, title: "The final" });
    const viewer = await watch(site, code);
    expect([viewer.notes.title, viewer.programme.racers.map((each) => viewer.named(each).name)]).toEqual([
      "The final",
      ["Ann", "Bo"],
    ]);

    for (const score of [0, 1]) {
      await begin();
      const { card, confirmed } = await site.finish(players);
      await hurryUntil(site, () => viewer.races[0]?.card.id === card.id && viewer.races[0].status.isSaved);
      expect(viewer.races[0].view.race).toEqual(confirmed);
      expect(viewer.races[0].card.stakes).toEqual({ format: "series", round: score, score: [score, 0], needed: 2 });
    }
    expect(viewer.programme.scoreboard).toMatchObject({
      phase: "over",
      standings: [{ member: ann.id, points: 2 }, {}],
    });
    await hurryUntil(site, () => ann.room.spectators === 1);
    expect(ann.room.members).toHaveLength(2);
    expect(site.errors).toEqual([]);
  });

  test("who comes late can rewind to the start, pause, and play on until it is live again", async () => {
    const site = await openSite();
    const { code, ann, begin } = await openDuel(site);
    await begin();
    makeMove(ann);
    const viewer = await watch(site, code);
    await hurryUntil(site, () => stepsOn(viewer) === "1,0");

    const { view } = viewer.races[0];
    viewer.hold(view, false, 15_000);
    makeMove(ann);
    await hurryUntil(site, () => view.story.race.racers[0].steps === 2);
    expect([view.now(), stepsOn(viewer)]).toEqual([15_000, "0,0"]);

    viewer.hold(view, true);
    await hurryUntil(site, () => stepsOn(viewer) === "1,0");
    expect(viewer.held).toBeDefined();
    viewer.hold(view, true, Infinity);
    await hurryUntil(site, () => !viewer.held && stepsOn(viewer) === "2,0");
  });

  test("sees a rename and a deletion in a race that is over, and no piece has a name", async () => {
    const site = await openSite();
    const { code, players, ann, bo, begin } = await openDuel(site);
    await begin();
    await site.finish(players);
    const viewer = await watch(site, code);
    await ann.request({ type: "rename", name: "Annika" });
    await hurryUntil(site, () => namesOn(viewer)?.[0] === "Annika");

    const { tape, latest } = await ann.api.call("GET broadcasts/:code", { code });
    const response = await fetch(`${site.site}api/broadcasts/${code}/snapshots/${tape}-${latest - (latest % 4)}`);
    expect(response.headers.get("cache-control")).toMatch(/^public, max-age=/);
    const text = await response.text();
    expect(text).toContain(ann.race.card.id);
    expect(text).not.toMatch(/Ann|"Bo"/);

    await bo.api.call("DELETE me");
    await hurryUntil(site, () => namesOn(viewer)?.[1] === "");
  });

  test("stays when the room is locked, and gets back in with their pass, where a newcomer does not", async () => {
    const site = await openSite();
    const { code, ann, begin } = await openDuel(site);
    const viewer = await watch(site, code);
    await ann.request({ type: "configure", settings: { locked: true } });
    await begin();
    await hurryUntil(site, () => stepsOn(viewer));

    const others = [{ pass: viewer.tuning.pass }, { api: ann.api }, {}];
    const failures = await Promise.all(others.map(async (each) => (await watch(site, code, each)).failure?.reason));
    expect(failures).toEqual([undefined, undefined, "locked"]);
  });

  test("who came from Watch is shown out when the room is unlisted, and sees no private race, name or chat of before", async () => {
    const site = await openSite();
    const { code, players, ann, begin } = await openDuel(site);
    await begin();
    await site.finish(players);
    const friend = await watch(site, code);
    const passerBy = await site.enter(site.guest(), code, "Cy");
    await say(site.guest(), friend, "Mum", "Well done, dear");
    await hurryUntil(site, () => friend.chat.length === 1 && friend.notes.names[passerBy.id]);
    passerBy.leave();
    await until(() => ann.room.members.length === 2);

    await ann.request({ type: "configure", settings: { listed: true } });
    const stranger = await watch(site, code);
    await hurryUntil(site, () => friend.chat.length === 0);
    expect([stranger.races, stranger.chat, stranger.notes.names[passerBy.id]]).toEqual([[], [], undefined]);

    await ann.request({ type: "configure", settings: { listed: false } });
    await hurryUntil(site, () => stranger.failure);
    expect(stranger.failure).toEqual({ reason: "unlisted", isFinal: true });
  });

  test("finds its way back after a restart, and sees the race to its end", async () => {
    const site = await openSite();
    const { code, players, ann, begin } = await openDuel(site, { delay: 2 });
    await begin();
    makeMove(ann);
    const viewer = await watch(site, code);
    await hurryUntil(site, () => stepsOn(viewer) === "1,0");

    const { tape } = viewer.tuning;
    await site.restart();
    await hurryUntil(site, () => viewer.tuning.tape !== tape && players.every(({ countdown }) => countdown));
    await hurryUntil(site, () => players.every(({ countdown }) => !countdown));
    const { confirmed } = await site.finish(players);
    await hurryUntil(site, () => viewer.races[0]?.status.isSaved);
    expect([viewer.races[0].view.race, namesOn(viewer), viewer.failure]).toEqual([confirmed, ["Ann", "Bo"], undefined]);
  });

  test("is counted until it leaves, and adds nothing to the room's checkpoint", async () => {
    const site = await openSite();
    const { code, ann } = await openDuel(site);
    const db = await connect(site.place.settings);
    onTestFinished(() => db.destroy());
    /** A new title shows when the journal has written the room again. */
    async function checkpointAs(title) {
      await ann.request({ type: "configure", settings: { title } });
      const read = async () => JSON.parse((await db.selectFrom("rooms").select("state").executeTakeFirst()).state);
      await hurryUntil(site, async () => (await read()).room.settings.title === title);
      const checkpoint = await read();
      Object.assign(checkpoint.room, { activeAt: 0 }).settings.title = "";
      return checkpoint;
    }
    const unwatched = await checkpointAs("Semi");

    const viewers = await Promise.all([1, 2, 3].map(() => watch(site, code)));
    expect(await say(site.guest(), viewers[0], "Eve", "Hello")).toBe("accepted");
    await hurryUntil(site, () => ann.room.spectators === 3 && viewers[0].viewers === 3);
    expect(await checkpointAs("Final")).toEqual(unwatched);
    viewers[2].stop();
    await hurryUntil(site, () => ann.room.spectators === 2 && viewers[0].viewers === 2);
  });

  test("of a private site needs the access code for each piece, even one that is in memory", async () => {
    const site = await openSite({ ACCESS_CODE: "blue heron" });
    const headers = { authorization: `Bearer ${"t".repeat(21)}`, "content-type": "application/json" };
    const post = (path, body) => fetch(`${site.site}api/${path}`, { method: "POST", headers, body });
    headers.cookie = (await post("access", '{"code":"blue heron"}')).headers.get("set-cookie").split(";")[0];
    const broadcast = `${site.site}api/broadcasts/${(await (await post("rooms", "{}")).json()).code}`;
    const { tape, latest } = await (await fetch(broadcast, { headers })).json();

    const answers = [];
    for (const cookie of [headers.cookie, "", headers.cookie]) {
      const reply = await fetch(`${broadcast}/pieces/${tape}-${latest}`, { headers: { cookie } });
      answers.push(`${reply.status} ${reply.headers.get("cache-control")}`);
    }
    expect(answers).toEqual(["200 private, max-age=30", "403 no-store", "200 private, max-age=30"]);
  });

  test("cannot watch a daily board or homework", async () => {
    const site = await openSite();
    const api = site.guest();
    const daily = await api.call("POST daily/:game", { game: "link" });
    const homework = await api.call("POST tournaments", { body: { format: "challenge" } });
    for (const { code } of [daily, homework]) expect((await watch(site, code, { api })).failure.reason).toBe("private");
  });
});

test("the audience's chat is slowed, muted and reported, and kept from racers during their race", async () => {
  const site = await openSite();
  const { code, ann, bo, begin } = await openDuel(site, { slowMode: 30 });
  const [eve, troll] = [site.guest(), site.guest()];
  const [viewer, racersTab] = [await watch(site, code, { api: eve }), await watch(site, code, { api: bo.api })];
  await begin();
  await hurryUntil(site, () => racersTab.isRacing);

  expect(await say(eve, viewer, "Eve", "Top left!")).toBe("accepted");
  expect(await say(eve, viewer, "Eve", "Again")).toBe("slow-mode");
  expect(await say(troll, viewer, "Troll", "<b>boo</b>")).toBe("accepted");
  expect(await say(bo.api, viewer, "Bo", "Where?")).toBe("racing-now");
  await hurryUntil(site, () => viewer.chat.length === 2);
  const racersNewTab = await watch(site, code, { api: bo.api });
  await hurryUntil(site, () => racersNewTab.viewers === 3);
  expect([racersTab.chat, racersNewTab.chat, bo.chat, viewer.isRacing]).toEqual([[], [], [], false]);

  const line = viewer.chat[1].id;
  expect(await refusalOf(eve.call("POST reports", { body: { kind: "chat", code, line } }))).toBe("accepted");
  const mute = (api) => refusalOf(api.call("POST broadcasts/:code/control", { code, body: { type: "mute", line } }));
  expect([await mute(eve), await mute(ann.api)]).toEqual(["not-host", "accepted"]);
  await hurryUntil(site, () => viewer.chat.length === 1);
  site.clock.advance(5000);
  expect(await say(troll, viewer, "Troll", "boo")).toBe("muted");

  await eve.call("DELETE me");
  await hurryUntil(site, () => viewer.chat.length === 0);
  await ann.request({ type: "configure", settings: { audienceChat: false } });
  expect(await say(site.guest(), viewer, "Flo", "Hello")).toBe("chat-off");
});

test("a listed knockout is on Watch, and its viewers see each race with the match's score, and the commentator's shot", async () => {
  const site = await openSite();
  const [owner, ...apis] = [site.guest(), site.guest(), site.guest()];
  const body = { format: "knockout", rounds: 3, title: "Cup", settings: { ...SMALL, listed: true } };
  const { code } = await owner.call("POST tournaments", { body });
  for (const [index, api] of apis.entries())
    await api.call("POST tournaments/:code/join", { code, body: { name: ["Ann", "Bo"][index] } });
  expect(await owner.call("GET watch")).toMatchObject({ rooms: [], tournaments: [{ code, title: "Cup" }] });
  const viewer = await watch(site, code);
  await owner.call("POST tournaments/:code/start", { code });

  let last;
  for (const wins of [0, 1]) {
    const roomOf = async (api) => (await api.call("GET tournaments/:code", { code })).room;
    const room = await hurryUntil(site, () => roomOf(apis[0]).then((each) => each !== last && each));
    last = room;
    const players = [await site.enter(apis[0], room, "Ann"), await site.enter(apis[1], room, "Bo")];
    await site.start(players);
    const { id } = players[0].race.card;
    await hurryUntil(site, () => viewer.races[0]?.view?.card.id === id);
    expect(viewer.races[0].card.stakes).toEqual({
      format: "knockout",
      round: 0,
      rounds: 1,
      score: [wins, 0],
      needed: 2,
    });
    expect(namesOn(viewer)).toEqual(["Ann", "Bo"]);

    const shot = { race: id, seats: [1] };
    await owner.call("POST broadcasts/:code/control", { code, body: { type: "steer", shot } });
    await until(() => viewer.notes.shot?.race === id);
    await site.finish(players);
  }
  await hurryUntil(site, () => viewer.programme.scoreboard.phase === "over" && viewer.races[0].view.race.ended);
  expect(viewer.named(viewer.programme.scoreboard.standings[0]).name).toBe("Ann");
  expect(site.errors).toEqual([]);
}, 60_000);

test("viewers who wait together for a piece all get it, or are all told that its tape has been replaced", async () => {
  const site = await openSite({ BASE_PATH: "/game" });
  const { code, ann } = await openDuel(site);
  async function askTogether(meanwhile) {
    const { tape, latest } = await ann.api.call("GET broadcasts/:code", { code });
    const piece = { code, id: `${tape}-${latest + 1}` };
    const answers = [];
    for (const api of [site.guest(), site.guest(), site.guest()]) {
      answers.push(refusalOf(api.callShared("GET broadcasts/:code/pieces/:id", piece)));
      // Gives that request the time to arrive before the next.
      await api.call("GET broadcasts/:code", { code });
    }
    await meanwhile();
    return Promise.all(answers);
  }

  await site.holdClock(async () => {
    expect(await askTogether(() => site.clock.advance(1000))).toEqual(Array(3).fill("accepted"));
    const raiseDelay = () => ann.request({ type: "configure", settings: { delay: 5 } });
    expect(await askTogether(raiseDelay)).toEqual(Array(3).fill("not-found"));
  });
});
