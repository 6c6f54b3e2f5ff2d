import { dialRoom, Player } from "@tilerace/client";
import { SEAT_TIMEOUT } from "@tilerace/protocol";
import { describe, expect, test } from "vitest";
import { DIALECTS } from "../testing/database.ts";
import { command, DAY, makeMistake, playBoard, settingsOnDeck, viewOf } from "../testing/homework.ts";
import { openSite, refusalOf, until } from "../testing/live-site.ts";
import { clear, hold, rowsOf, seen, SMALL, toRace, untilClosed } from "../testing/live-tournament.ts";
import { makeMove } from "../testing/table.ts";

function setHomework(site, names, request) {
  return hold(
    site,
    { format: "challenge", rounds: 2, deadline: site.date.now + DAY, settings: SMALL, ...request },
    names,
  );
}

const markOf = async (api, code) => (await viewOf(api, code)).me.homework;
const giveUp = (_, { race }) => race.act({ type: "give-up" });
const boardOf = ({ race }) => race.race.setup.board;

test.each([false, true])("a board that a closed tab cut short comes again (ranked: %s)", async (ranked) => {
  const site = await openSite();
  const settings = await settingsOnDeck(site.guest());
  const { owner, code, entrants } = await setHomework(site, ["Ann", "Bo"], { ranked, settings });
  const [ann, bo] = entrants;
  const first = await playBoard(site, ann, code, async (_, player) => {
    await makeMistake(site, player);
    player.disconnect();
    await until(async () => (site.clock.advance(SEAT_TIMEOUT / 4), (await markOf(ann, code)).mistakes === 1));
  });
  expect(await markOf(ann, code)).toEqual({ status: "part-done", boards: 0, boardsLeft: 2, correct: 0, mistakes: 1 });
  const replay = await until(() => ann.request("GET", `replays/${first.race.card.id}`).catch(() => false));
  expect(replay.seats).toMatchObject([{ gaveUp: false }]);

  await site.restart();
  expect(boardOf(await playBoard(site, ann, code))).toEqual(boardOf(first));
  await playBoard(site, ann, code);
  for (const _ of [0, 1]) await playBoard(site, bo, code, giveUp);

  const { id } = await viewOf(owner, code);
  const report = await until(async () => {
    const results = await owner.call("GET contests/:id", { id });
    return results.entrants.flatMap(({ attempts }) => attempts).length === 5 && results;
  });
  const [{ attempts, marks, homework }, quitter] = report.entrants;
  expect(attempts.map(({ round, run }) => `${round} ${run.outcome}`)).toEqual(["0 cut-short", "0 played", "1 played"]);
  expect(marks.map(({ run }) => run.outcome)).toEqual([ranked ? "cut-short" : "played", "played"]);
  const correct = attempts[1].run.answers.correct + attempts[2].run.answers.correct;
  expect(correct).toBeGreaterThan(0);
  expect(homework).toEqual({ status: "done", boards: 2, boardsLeft: 0, correct, mistakes: 1 });
  expect(quitter.homework).toEqual({ status: "part-done", boards: 0, boardsLeft: 0, correct: 0, mistakes: 0 });

  const rows = await rowsOf(await owner.call("GET tournaments/:code/results.:format", { code, format: "csv" }));
  expect(rows).toMatchObject([
    { Place: ranked ? "1" : "", Status: "done", "Accuracy %": String(Math.floor((100 * correct) / (correct + 1))) },
    { Status: "part done", "Boards done": "0", "Accuracy %": "", "Board 1 note": "gave up" },
  ]);
  expect(site.errors).toEqual([]);
});

test("leaving cuts a board short, as does a time limit that runs out unseen, but not one that runs out in play", async () => {
  const site = await openSite();
  const { code, entrants } = await setHomework(site, ["Ann"], { settings: { ...SMALL, timeLimit: 30 } });
  const boardsLeftAfter = async (work) => {
    await playBoard(site, entrants[0], code, work);
    return (await markOf(entrants[0], code)).boardsLeft;
  };
  expect(await boardsLeftAfter((_, player) => player.leave())).toBe(2);
  expect(await boardsLeftAfter((_, player) => player.disconnect())).toBe(2);
  expect(await boardsLeftAfter((_, player) => makeMove(player))).toBe(1);

  // A broken network closes no socket.
  const { room } = await seen(site, entrants[0], code, (view) => view.room);
  const dial = dialRoom(entrants[0], room, () => ({ name: "Ann" }));
  const offline = new Player((to) => dial({ ...to, message: (data) => offline.race || to.message(data) }));
  await seen(site, entrants[0], code, (view) => offline.race && view.room !== room);
  offline.disconnect();
  expect((await markOf(entrants[0], code)).boardsLeft).toBe(1);
  expect(await markOf(entrants[0], code)).toMatchObject({ status: "part-done", boards: 0 });
});

describe.each(DIALECTS)("on %s", (dialect) => {
  test("unranked homework tells an entrant nothing of another's, until its owner ranks it", async () => {
    const site = await openSite({}, dialect);
    const request = { ranked: false, settings: { ...SMALL, rules: { teams: true } } };
    const { owner, code, entrants } = await setHomework(site, ["Ann", "Bo"], request);
    const [ann, bo] = entrants;
    const sight = async () => ({
      ...(await ann.call("GET tournaments/:code", { code, live: true })),
      room: undefined,
      heats: 0,
    });
    const before = await sight();
    await playBoard(site, bo, code);
    const { card } = (await playBoard(site, bo, code)).race;
    expect(card.stakes.score).toEqual([0]);
    expect(await sight()).toEqual(before);
    expect(before).toMatchObject({ isUnranked: true, standings: [{ name: "Ann" }], teams: [] });
    expect((await viewOf(site.guest(), code)).standings).toEqual([]);

    site.date.now += DAY;
    const closed = await untilClosed(site, owner, code);
    expect(closed.standings).toMatchObject([{ name: "Ann" }, { name: "Bo", place: 1, homework: { status: "done" } }]);
    expect(await viewOf(ann, code)).toMatchObject({ standings: [{ name: "Ann", place: 1 }], teams: [], played: 0 });
    const replays = () =>
      Promise.all([owner, bo, ann].map((api) => refusalOf(api.request("GET", `replays/${card.id}`))));
    expect(await replays()).toEqual(["accepted", "accepted", "no-such-replay"]);

    await command(owner, code, { type: "rank", ranked: true });
    await untilClosed(site, owner, code);
    const { standings } = await viewOf(ann, code);
    expect(standings.map(({ name, points, homework }) => [name, points, homework?.status])).toEqual([
      ["Bo", 2, undefined],
      ["Ann", 0, "not-started"],
    ]);
    expect(await replays()).toEqual(Array(3).fill("accepted"));
    expect(site.errors).toEqual([]);
  });

  test("one entrant's deadline reopens homework for them alone, and another try undoes nothing", async () => {
    const site = await openSite({}, dialect);
    const { owner, code, entrants } = await setHomework(site, ["Ann", "Bo"], { rounds: 1 });
    const [ann, bo] = entrants;
    const first = await playBoard(site, ann, code);
    await command(owner, code, { type: "finish" });
    await untilClosed(site, owner, code);

    const at = site.date.now + 2 * DAY;
    expect(await refusalOf(command(owner, code, { type: "deadline", at, entrant: 9 }))).toBe("no-such-member");
    expect(await refusalOf(command(ann, code, { type: "another-try", entrant: 0 }))).toBe("not-owner");
    for (const _ of [0, 1]) await command(owner, code, { type: "another-try", entrant: 0 });
    await site.restart();
    const deadline = site.date.now + 7 * DAY;
    expect(await markOf(ann, code)).toMatchObject({ status: "done", boards: 1, boardsLeft: 1, tries: 2, deadline });
    expect(await refusalOf(site.guest().call("POST tournaments/:code/join", { code, body: { name: "Cy" } }))).toBe(
      "tournament-over",
    );
    expect(await refusalOf(bo.request("GET", `replays/${first.race.card.id}`))).toBe("hidden-homework");

    await viewOf(bo, code);
    expect(boardOf(await playBoard(site, ann, code, giveUp))).toEqual(boardOf(first));
    expect(await markOf(ann, code)).toMatchObject({ status: "done", boards: 1, boardsLeft: 0 });
    const late = await viewOf(bo, code);
    expect([late.phase, late.room, late.heats]).toEqual(["over", undefined, 0]);

    await command(owner, code, { type: "deadline", at, entrant: 1 });
    expect(await viewOf(bo, code)).toMatchObject({ phase: "running", deadline: at });
    await toRace(site, code, [bo]);
    site.date.now = at;
    await seen(site, bo, code, ({ phase }) => phase === "over");
    expect((await viewOf(owner, code)).phase).toBe("running");
    site.date.now = deadline;
    const { standings } = await untilClosed(site, owner, code);
    expect(standings.map(({ homework }) => homework)).toMatchObject([{ tries: 2, deadline }, { deadline: at }]);
    expect((await viewOf(bo, code)).deadline).toBe(at);
    expect(site.errors).toEqual([]);
  });
});

test("an unranked board that the deadline ends comes again with more time, and a bad request names its fault", async () => {
  const site = await openSite();
  const { owner, code, entrants } = await setHomework(site, ["Ann"], { ranked: false });
  const first = await playBoard(site, entrants[0], code, async () => {
    await seen(site, entrants[0], code, ({ isRacing }) => isRacing);
    site.date.now += DAY;
  });
  await command(owner, code, { type: "add-time", seconds: 600 });
  expect(boardOf(await playBoard(site, entrants[0], code, clear))).toEqual(boardOf(first));

  const { now } = site.date;
  for (const [body, refusal] of [
    [{ format: "challenge", deadline: now }, "deadline-passed"],
    [{ format: "challenge", deadline: now + 40 * DAY }, "too-much-time"],
    [{ format: "rounds", deadline: now + DAY }, "bad-length"],
    [{ format: "rounds", ranked: false }, "bad-settings"],
    [{ format: "rounds", byNeed: true }, "bad-settings"],
  ])
    expect(await refusalOf(owner.call("POST tournaments", { body }))).toBe(refusal);
});
