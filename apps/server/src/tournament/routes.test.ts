import { Control, readReplay, writeReplay } from "@tilerace/protocol";
import { describe, expect, test } from "vitest";
import { DIALECTS } from "../testing/database.ts";
import { openSite, refusalOf, until } from "../testing/live-site.ts";
import { clear, hold, rowsOf, seen, SMALL, toRace } from "../testing/live-tournament.ts";
import { ENDED_TOURNAMENT_TIMEOUT } from "./apply.ts";

const LIST = ["one\tun", "two\tdeux", "three\ttrois", "four\tquatre", "=five\tcinq", "six\t六"].join("\n");

describe.each(DIALECTS)("on %s", (dialect) => {
  test("rounds on a deck run by the fixed routes, and leave a report that outlasts the tournament", async () => {
    const site = await openSite({}, dialect);
    const deck = await site.guest().call("POST decks", { name: "Numbers", body: new Blob([LIST]) });
    const request = { format: "rounds", rounds: 1, title: "七年级", settings: { board: { deck: deck.id } } };
    const { owner, code, entrants } = await hold(site, request, ["=1+1", "小明", "Absent"]);
    expect(await owner.request("GET", `tournaments/${code.toLowerCase()}`)).toMatchObject({
      phase: "waiting",
      entrants: 3,
    });
    expect(await refusalOf(owner.request("POST", `rooms/${code}/join`, { name: "Ann" }))).toBe("is-tournament");

    await owner.request("POST", `tournaments/${code}/start`);
    expect([
      (await owner.call("GET tournaments/:code", { code })).room,
      (await entrants[0].call("GET tournaments/:code", { code })).room,
    ]).toEqual([undefined, expect.any(String)]);
    const [ann, ming] = await toRace(site, code, entrants.slice(0, 2));
    expect(ann.race.card.entrants.map(({ name }) => name)).toEqual(["=1+1", "小明", "Absent"]);
    // The first pair's first side, and the second pair's other.
    const tiles = [1, 4].map((face) => ming.race.race.boards[0].faces.indexOf(face));
    expect(ming.race.act({ type: "move", tiles }).ok).toBe(true);
    await clear(site, ann);
    await owner.call("POST tournaments/:code/control", { code, body: { type: "end" } });

    const { standings, id } = await seen(site, owner, code, (view) => view.phase === "over");
    const table = [
      { name: "=1+1", place: 1, points: 2 },
      { name: "小明", place: 2, points: 0 },
      { name: "Absent", place: 2, points: 0 },
    ];
    expect(standings).toMatchObject(table);
    const rows = await rowsOf(await owner.call("GET tournaments/:code/results.:format", { code, format: "csv" }));
    const [pair, other] = ming.race.card.board.hand.pairs;
    expect(
      rows.map((row) => [row.Name, row.Points, row["Round 1 note"], row["Missed pairs"].replace(/^'/, "")]),
    ).toEqual([
      ["'=1+1", "2", "", ""],
      ["小明", "0", "no move", `${pair.a.text} = ${pair.b.text} (confused with ${other.a.text} = ${other.b.text})`],
      ["Absent", "0", "absent", ""],
    ]);
    expect(Object.values(rows[1]).filter((cell) => /^[=+@-]/.test(cell))).toEqual([]);
    await seen(site, owner, code, () => ann.race.saved);
    const replay = await ann.api.replay(ann.race.card.id);
    expect(readReplay(writeReplay(replay)).value).toMatchObject({ version: 3, kind: "heat" });

    site.clock.advance(ENDED_TOURNAMENT_TIMEOUT);
    const closed = await seen(
      site,
      { call: (...request) => entrants[1].call(...request).catch(() => ({ settings: {} })) },
      code,
      (view) => !view.settings,
    );
    expect(closed).toMatchObject({ phase: "over", standings: table, me: { name: "小明" } });
    expect(await rowsOf(await owner.call("GET tournaments/:code/results.:format", { code, format: "csv" }))).toEqual(
      rows,
    );
    expect(await rowsOf(await owner.call("GET contests/:id/results.:format", { id, format: "csv" }))).toEqual(rows);
    expect((await owner.call("GET contests")).contests).toMatchObject([{ id, code, title: "七年级", entrants: 3 }]);
    expect((await owner.call("GET me/data")).occasions).toHaveLength(1);
    for (const route of [`tournaments/${code}/results.csv`, `contests/${id}`, `contests/${id}/results.csv`])
      expect(await refusalOf(entrants[0].request("GET", route))).toBe("not-owner");

    await entrants[1].call("DELETE me");
    expect((await owner.call("GET contests/:id", { id })).entrants.map(({ name }) => name)).toEqual([
      "=1+1",
      "",
      "Absent",
    ]);
    await owner.call("DELETE me");
    expect(await refusalOf(entrants[0].call("GET tournaments/:code", { code }))).toBe("no-such-tournament");
    expect(site.errors).toEqual([]);
  });

  test("a room's races are in its maker's history, though they raced in none, under the names that they gave", async () => {
    const site = await openSite({}, dialect);
    const api = site.guest();
    const code = await api.openRoom({ settings: { ...SMALL, timeLimit: 60 } });
    const teacher = await site.enter(api, code, "Teacher");
    teacher.send({ type: "role", role: "spectator" });
    const pupils = [await site.enter(site.guest(), code, "Ann"), await site.enter(site.guest(), code, "Rude")];
    teacher.send({ type: "give-name", member: pupils[1].id, name: "Bo" });
    await until(() => pupils[1].me.name === "Bo" && teacher.me.role === "spectator");

    let race;
    for (const order of [pupils, pupils, pupils.toReversed()]) {
      for (const pupil of pupils) pupil.send({ type: "ready", ready: true });
      await site.start(pupils);
      race = await site.finish(order);
    }
    const [{ id, format }, ...others] = (await api.call("GET contests")).contests;
    expect([format, others]).toEqual(["room", []]);
    expect(
      (await rowsOf(await api.call("GET contests/:id/results.:format", { id, format: "csv" }))).map((row) => [
        row.Name,
        row.Points,
        row["Round 3 place"],
      ]),
    ).toEqual([
      ["Ann", "4", "2"],
      ["Bo", "2", "1"],
    ]);

    const replay = await api.replay(race.card.id);
    expect(readReplay(writeReplay(replay)).value).toMatchObject({
      version: 3,
      seats: [{ name: "Ann" }, { name: "Bo" }],
    });
    expect((await pupils[1].api.call("GET me")).name).toBe("Rude");
    await pupils[1].api.call("DELETE me");
    expect((await api.replay(race.card.id)).seats[1].name).toBe("");
  });
});

test("a challenge gives each the same boards once, in private, until its deadline", async () => {
  const site = await openSite();
  const { owner, code, entrants } = await hold(site, { format: "challenge", rounds: 2, minutes: 60, settings: SMALL }, [
    "Ann",
  ]);
  await owner.call("POST tournaments/:code/control", { code, body: { type: "start" } });

  async function play(api) {
    const { room, me } = await seen(site, api, code, (view) => view.room);
    const onlooker = site.join(site.guest(), room, "Eve", true);
    await until(() => onlooker.status === "private");
    const [player] = await toRace(site, code, [api]);
    await clear(site, player);
    await seen(site, api, code, (view) => view.me.races > me.races);
    return player.race.race.setup.board;
  }
  const boards = [await play(entrants[0]), await play(entrants[0])];
  const late = site.guest();
  await late.call("POST tournaments/:code/join", { code, body: { name: "Bo" } });
  expect(await play(late)).toEqual(boards[0]);
  expect(boards[1]).not.toEqual(boards[0]);
  expect((await entrants[0].call("GET tournaments/:code", { code })).room).toBeUndefined();

  site.date.now += 60 * 60_000;
  const view = await seen(site, late, code, ({ phase }) => phase === "over");
  expect([view.room, view.standings.map(({ name }) => name).toSorted()]).toEqual([undefined, ["Ann", "Bo"]]);
  expect(await refusalOf(site.guest().call("POST tournaments/:code/join", { code, body: { name: "Cy" } }))).toBe(
    "tournament-over",
  );
  expect(site.errors).toEqual([]);
});

test("an arena on Slide pairs the finishers again, and its owner's pause, removal and stop reach the rooms", async () => {
  const site = await openSite();
  const settings = { game: "slide", board: { width: 3, height: 3 } };
  const { owner, code, entrants } = await hold(site, { format: "arena", minutes: 5, settings }, ["Ann", "Bo"]);
  await owner.call("POST tournaments/:code/control", { code, body: { type: "start" } });
  await clear(site, (await toRace(site, code, entrants))[0]);
  await seen(site, owner, code, (view) => view.standings[0].points === 2);

  const [ann, bo] = await toRace(site, code, entrants);
  await owner.call("POST tournaments/:code/control", { code, body: { type: "pause" } });
  await until(() => ann.countdown?.isPaused);
  await owner.call("POST tournaments/:code/control", { code, body: { type: "remove", entrant: 1 } });
  await until(() => bo.status === "removed");
  await owner.call("POST tournaments/:code/control", { code, body: { type: "stop" } });
  await until(() => ann.status === "closed");
  expect(await owner.call("GET tournaments/:code", { code })).toMatchObject({
    isPaused: true,
    heats: 0,
    standings: [{ name: "Ann", points: 2 }],
  });
  expect(site.errors).toEqual([]);
});

test("every route of an owner's is closed to everyone else, and open to a co-host until they are dismissed", async () => {
  const site = await openSite();
  const { owner, code, entrants } = await hold(site, { format: "rounds", settings: { ...SMALL, seed: "ours" } }, [
    "Ann",
    "Bo",
  ]);
  const { id, coHostKey } = await owner.call("GET tournaments/:code", { code });
  await until(() => owner.call("GET contests/:id", { id }).catch(() => site.clock.advance(1000)));
  const controls = Control.def.options.map(({ shape }) => {
    const fields = {
      seconds: 60,
      at: 0,
      entrant: 0,
      name: "Cy",
      muted: true,
      ranked: true,
      coHost: true,
      team: 1,
      settings: { locked: true },
    };
    return {
      ...Object.fromEntries(Object.keys(shape).map((key) => [key, fields[key]])),
      type: shape.type.def.values[0],
    };
  });
  const routes = [
    ["POST", `tournaments/${code}/start`],
    ["GET", `tournaments/${code}/results.csv`],
    ["POST", `tournaments/${code}/co-host`, { key: id }],
    ["GET", `contests/${id}`],
    ["GET", `contests/${id}/results.csv`],
    ...controls.map((control) => ["POST", `tournaments/${code}/control`, control]),
  ];
  const otherOwner = site.guest();
  await otherOwner.call("POST tournaments", { body: { format: "rounds" } });
  const coHost = site.guest();
  await coHost.call("POST tournaments/:code/co-host", { code, body: { key: coHostKey } });
  expect(
    await refusalOf(
      coHost.call("POST tournaments/:code/control", { code, body: { type: "mute", entrant: 1, muted: true } }),
    ),
  ).toBe("accepted");
  expect(
    await refusalOf(coHost.call("POST tournaments/:code/control", { code, body: { type: "dismiss-co-hosts" } })),
  ).toBe("not-owner");
  expect((await coHost.call("GET tournaments/:code", { code })).coHostKey).toBeUndefined();
  await owner.call("POST tournaments/:code/control", { code, body: { type: "dismiss-co-hosts" } });
  expect(await refusalOf(coHost.call("POST tournaments/:code/co-host", { code, body: { key: coHostKey } }))).toBe(
    "not-owner",
  );

  const before = await owner.call("GET tournaments/:code", { code });
  for (const [api, refusal] of [
    ...[entrants[0], site.guest(), otherOwner, coHost].map((each) => [each, "not-owner"]),
    [site.guest(""), "bad-token"],
  ]) {
    for (const route of routes) expect(await refusalOf(api.request(...route)), JSON.stringify(route)).toBe(refusal);
  }
  expect(await owner.call("GET tournaments/:code", { code })).toEqual(before);
  expect(JSON.stringify(await entrants[0].call("GET tournaments/:code", { code, live: true }))).not.toMatch(
    new RegExp(`${id}|${before.coHostKey}|ours`),
  );
});

test.each([
  [{ format: "league" }, "malformed"],
  [{ format: "rounds", rounds: 0 }, "bad-length"],
  [{ format: "rounds", rounds: 21 }, "bad-length"],
  [{ format: "rounds", rounds: 1.5 }, "bad-length"],
  [{ format: "arena", minutes: -1 }, "bad-length"],
  [{ format: "rounds", settings: { party: true } }, "bad-settings"],
  [{ format: "rounds", settings: { board: { width: 1 } } }, "bad-size"],
  [{ format: "rounds", settings: { board: { deck: "nosuchdeck" } } }, "no-such-deck"],
])("%j is refused as %s", async (request, reason) => {
  const site = await openSite();
  expect(await refusalOf(site.guest().call("POST tournaments", { body: request }))).toBe(reason);
});
