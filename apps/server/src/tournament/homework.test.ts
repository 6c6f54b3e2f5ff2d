import { IDLE_ROOM_TIMEOUT, MAX_CHALLENGE_MINUTES } from "@tilerace/protocol";
import { describe, expect, test } from "vitest";
import { runCommand } from "../cli/program.ts";
import { DIALECTS } from "../testing/database.ts";
import { openSite, refusalOf, until } from "../testing/live-site.ts";
import { clear, hold, rowsOf, seen, SMALL, toRace, untilClosed } from "../testing/live-tournament.ts";
import { makeMove } from "../testing/table.ts";

const DAY = 24 * 60 * 60_000;

async function setHomework(site, names, request = {}) {
  const held = await hold(
    site,
    { format: "challenge", rounds: 2, minutes: 7 * 24 * 60, settings: SMALL, ...request },
    names,
  );
  await held.owner.call("POST tournaments/:code/control", { code: held.code, body: { type: "start" } });
  return held;
}

/** Plays the next board, and waits until it counts. */
async function play(site, api, code) {
  const { me } = await api.call("GET tournaments/:code", { code });
  const [player] = await toRace(site, code, [api]);
  await clear(site, player);
  await seen(site, api, code, (view) => view.me.races > me.races);
  return player;
}

test.each([true, false])(
  "a board in play ends at the deadline, and counts as it stands (paused: %s)",
  async (isPaused) => {
    const site = await openSite();
    const { owner, code, entrants } = await setHomework(site, ["Ann"], { settings: { ...SMALL, timeLimit: 3600 } });
    const { deadline } = await owner.call("GET tournaments/:code", { code });
    const [ann] = await toRace(site, code, entrants);
    makeMove(ann);
    await seen(site, entrants[0], code, ({ isRacing }) => isRacing && ann.race.confirmed.racers[0].steps === 1);
    if (isPaused) await owner.call("POST tournaments/:code/control", { code, body: { type: "pause" } });
    site.date.now += DAY;
    expect(await owner.call("GET tournaments/:code", { code })).toMatchObject({
      isPaused,
      deadline,
      timeLeft: 6 * DAY,
    });

    site.date.now = deadline;
    expect(await seen(site, owner, code, ({ phase }) => phase === "over")).toMatchObject({
      standings: [{ points: 1 }],
    });
  },
);

test("the deadline moves either way, and a move that cannot be made in full is refused", async () => {
  const site = await openSite();
  const { owner, code } = await setHomework(site, []);
  const { now } = site.date;
  const latest = now + MAX_CHALLENGE_MINUTES * 60_000;
  for (const at of [now + 1000, latest - DAY / 2])
    expect(
      (await owner.call("POST tournaments/:code/control", { code, body: { type: "deadline", at } })).deadline,
    ).toBe(at);

  for (const [control, refusal] of [
    [{ type: "add-time", seconds: DAY / 1000 }, "too-much-time"],
    [{ type: "deadline", at: latest + 1 }, "too-much-time"],
    [{ type: "deadline", at: now }, "deadline-passed"],
  ])
    expect(await refusalOf(owner.call("POST tournaments/:code/control", { code, body: control }))).toBe(refusal);
  expect((await owner.call("GET tournaments/:code", { code })).deadline).toBe(latest - DAY / 2);
});

describe.each(DIALECTS)("on %s", (dialect) => {
  test("homework that a wrong date has ended is reopened, and goes on with the same boards and the same list", async () => {
    const site = await openSite({}, dialect);
    const { owner, code, entrants } = await setHomework(site, ["Ann", "Bo", "Pest"]);
    const [ann, bo, pest] = entrants;
    const first = (await play(site, ann, code)).race.race.setup.board;
    await owner.call("POST tournaments/:code/control", { code, body: { type: "remove", entrant: 2 } });
    const { deadline, coHostKey } = await owner.call("GET tournaments/:code", { code });
    const coHost = site.guest();
    await coHost.call("POST tournaments/:code/co-host", { code, body: { key: coHostKey } });

    site.date.now += 30 * DAY;
    expect(await untilClosed(site, owner, code)).toMatchObject({ deadline, settings: SMALL });
    site.date.now -= 30 * DAY;
    const reopen = { type: "deadline", at: deadline };
    expect(await refusalOf(ann.call("POST tournaments/:code/control", { code, body: reopen }))).toBe("not-owner");
    const replies = await Promise.all(
      [owner, coHost].map((api) => api.call("POST tournaments/:code/control", { code, body: reopen })),
    );
    expect(replies).toMatchObject([{ phase: "running", timeLeft: 7 * DAY }, { role: "co-host" }]);

    expect((await play(site, bo, code)).race.race.setup.board).toEqual(first);
    expect((await play(site, ann, code)).race.race.setup.board).not.toEqual(first);
    expect(await refusalOf(pest.call("POST tournaments/:code/join", { code, body: { name: "Pest" } }))).toBe("removed");
    site.date.now = deadline;
    const { id } = await untilClosed(site, owner, code);
    const status = await owner.call("GET contests/:id", { id });
    expect(status.entrants.map(({ name, marks }) => `${name} ${marks.length}`).toSorted()).toEqual(["Ann 2", "Bo 1"]);
    expect(site.errors).toEqual([]);
  });

  test("the winner can be renamed or removed after it has closed, and the standings and the report follow", async () => {
    const site = await openSite({}, dialect);
    const { owner, code, entrants } = await setHomework(site, ["Rude", "Bo"]);
    await play(site, entrants[0], code);
    await owner.call("POST tournaments/:code/control", { code, body: { type: "finish" } });

    for (const [control, names] of [
      [{ type: "give-name", entrant: 0, name: "Ann" }, ["Ann", "Bo"]],
      [{ type: "remove", entrant: 0 }, ["Bo"]],
    ]) {
      await untilClosed(site, owner, code);
      await owner.call("POST tournaments/:code/control", { code, body: control });
      const shown = async () =>
        (await site.guest().call("GET tournaments/:code", { code })).standings.map(({ name }) => name);
      expect(await shown()).toEqual(names);
      const { id } = await untilClosed(site, owner, code);
      expect(await shown()).toEqual(names);
      expect(
        (await rowsOf(await owner.call("GET contests/:id/results.:format", { id, format: "csv" }))).map(
          (row) => row.Name,
        ),
      ).toEqual(names);
    }
    expect(site.errors).toEqual([]);
  });

  test.each(["running", "over"])("homework that the operator closes while it is %s stays closed", async (phase) => {
    const site = await openSite({}, dialect);
    const { owner, code } = await setHomework(site, ["Ann"]);
    if (phase === "over") await owner.call("POST tournaments/:code/control", { code, body: { type: "finish" } });
    const { id } = await owner.call("GET tournaments/:code", { code });
    await until(() => owner.call("GET contests/:id", { id }).catch(() => false));

    const environment = { ...site.place.environment, PORT: new URL(site.site).port, HOST: "127.0.0.1" };
    expect(await runCommand(["close-room", code], { environment, out() {}, err() {} })).toBe(0);
    const look = { call: () => owner.call("GET tournaments/:code", { code }).catch(() => ({})) };
    await seen(site, look, code, ({ isClosed, settings }) => isClosed && !settings);
    await until(async () => (await owner.call("GET contests/:id", { id })).isOver);
    expect(
      await refusalOf(owner.call("POST tournaments/:code/control", { code, body: { type: "add-time", seconds: 60 } })),
    ).toBe("tournament-over");
  });

  test("homework on a deck that has been erased loses its archive, and stays closed", async () => {
    const site = await openSite({}, dialect);
    const maker = site.guest();
    const deck = await maker.call("POST decks", {
      name: "Words",
      body: new Blob(["one\tun\ntwo\tdeux\nthree\ttrois\nfour\tquatre"]),
    });
    const { owner, code } = await setHomework(site, [], { settings: { board: { deck: deck.id } } });
    await owner.call("POST tournaments/:code/control", { code, body: { type: "finish" } });
    expect((await untilClosed(site, owner, code)).settings).toBeDefined();

    await maker.call("DELETE me");
    await seen(site, owner, code, ({ settings }) => !settings);
    expect(
      await refusalOf(owner.call("POST tournaments/:code/control", { code, body: { type: "add-time", seconds: 60 } })),
    ).toBe("tournament-over");
  });

  test.each([false, true])(
    "a pupil who links her device keeps one row (the other had entered: %s)",
    async (hasEntered) => {
      const site = await openSite({}, dialect);
      const { owner, code, entrants } = await setHomework(site, ["Ann"]);
      const [phone, laptop] = [entrants[0], site.guest()];
      const first = await play(site, phone, code);
      await until(() => first.race.saved);
      if (hasEntered) await laptop.call("POST tournaments/:code/join", { code, body: { name: "Ann" } });
      await phone.request("POST", "me/link", { pass: (await laptop.call("POST me/device-code")).pass, replace: true });

      for (const api of [phone, laptop])
        expect((await api.call("GET tournaments/:code", { code })).me).toMatchObject({ name: "Ann", races: 1 });
      expect((await play(site, laptop, code)).race.race.setup.board).not.toEqual(first.race.race.setup.board);
      await owner.call("POST tournaments/:code/control", { code, body: { type: "finish" } });
      const { id } = await untilClosed(site, owner, code);
      expect((await owner.call("GET contests/:id", { id })).entrants).toMatchObject([{ name: "Ann", points: 2 }]);
      expect(site.errors).toEqual([]);
    },
  );
});

async function beginBoard(site) {
  const { owner, code, entrants } = await setHomework(site, ["Ann"]);
  const [ann] = await toRace(site, code, entrants);
  makeMove(ann);
  await seen(site, entrants[0], code, ({ isRacing }) => isRacing && ann.race.confirmed.racers[0].steps === 1);
  return { owner, code, entrants, ann };
}

test("a board in play when the owner ends homework counts, so reopening does not deal it again", async () => {
  const site = await openSite();
  const { owner, code, entrants, ann } = await beginBoard(site);
  await owner.call("POST tournaments/:code/control", { code, body: { type: "finish" } });
  expect((await seen(site, owner, code, ({ phase }) => phase === "over")).standings).toMatchObject([{ races: 1 }]);
  await owner.call("POST tournaments/:code/control", { code, body: { type: "deadline", at: site.date.now + DAY } });
  const [again] = await toRace(site, code, entrants);
  expect(again.race.race.setup.board).not.toEqual(ann.race.race.setup.board);
});

test("a board in play outlasts a pause of any length", async () => {
  const site = await openSite();
  const { owner, code, entrants, ann } = await beginBoard(site);
  await owner.call("POST tournaments/:code/control", { code, body: { type: "pause" } });
  await until(() => ann.countdown?.isPaused);
  ann.disconnect();
  site.clock.advance(IDLE_ROOM_TIMEOUT + 60_000);
  await owner.call("POST tournaments/:code/control", { code, body: { type: "resume" } });
  const [again] = await toRace(site, code, entrants);
  expect([again.race.card.id, again.race.confirmed.racers[0].steps]).toEqual([ann.race.card.id, 1]);
});

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a pupil who links two entered devices while homework is closed has one row, also once it is reopened", async () => {
    const site = await openSite({}, dialect);
    const { owner, code, entrants } = await setHomework(site, ["Ann", "Ann"]);
    const [laptop, phone] = entrants;
    const first = await play(site, phone, code);
    await until(() => first.race.saved);
    await owner.call("POST tournaments/:code/control", { code, body: { type: "finish" } });
    await untilClosed(site, owner, code);
    await phone.call("POST me/link", {
      body: { pass: (await laptop.call("POST me/device-code")).pass, replace: true },
    });
    expect((await owner.call("GET tournaments/:code", { code })).standings).toMatchObject([{ races: 1 }]);

    await owner.call("POST tournaments/:code/control", { code, body: { type: "deadline", at: site.date.now + DAY } });
    expect((await play(site, laptop, code)).race.race.setup.board).not.toEqual(first.race.race.setup.board);
    expect((await owner.call("GET tournaments/:code", { code })).standings).toMatchObject([{ races: 2 }]);
  });
});
