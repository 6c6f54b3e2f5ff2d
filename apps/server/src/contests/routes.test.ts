import { link } from "@tilerace/engine";
import { describe, expect, test } from "vitest";
import { DIALECTS } from "../testing/database.ts";
import { openSite, refusalOf, until } from "../testing/live-site.ts";
import { clear, hold, rowsOf, seen, SMALL, toRace } from "../testing/live-tournament.ts";
import { rowsInXlsx } from "../testing/report-files.ts";
import { ENDED_TOURNAMENT_TIMEOUT } from "../tournament/apply.ts";

const WORDS = ["one\tun", "two\tdeux", "three\ttrois", "four\tquatre", "five\tcinq", "seven\tsept"].join("\n");

const xlsxRowsOf = async (file) => rowsInXlsx(new Uint8Array(await file.arrayBuffer()));

/** Gives the race. `first` is done before the board is cleared. */
async function playBoard(site, code, api, first) {
  const { me } = await api.call("GET tournaments/:code", { code });
  const [player] = await toRace(site, code, [api]);
  await first?.(player);
  await clear(site, player);
  await seen(site, api, code, (view) => view.me.races > me.races);
  return player.race;
}

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a co-host has the files, the bracket and the history of a closed tournament, and one who was removed has no rights", async () => {
    const site = await openSite({}, dialect);
    const { owner, code, entrants } = await hold(site, { format: "knockout", settings: SMALL }, [
      "Ann",
      "x;=1+1;",
      "Cy",
    ]);
    const [coHost, demoted, removed] = [site.guest(), entrants[1], entrants[2]];
    const { id, coHostKey } = await owner.call("GET tournaments/:code", { code });
    for (const api of [coHost, demoted, removed])
      await api.call("POST tournaments/:code/co-host", { code, body: { key: coHostKey } });
    await until(async () => (await removed.call("GET contests")).contests.length === 1);
    await owner.call("POST tournaments/:code/control", { code, body: { type: "co-host", entrant: 1, coHost: false } });
    await owner.call("POST tournaments/:code/control", { code, body: { type: "remove", entrant: 2 } });
    await owner.call("POST tournaments/:code/control", { code, body: { type: "start" } });
    await clear(site, (await toRace(site, code, entrants.slice(0, 2)))[0]);
    const { bracket } = await seen(site, owner, code, ({ phase }) => phase === "over", { live: true });

    site.clock.advance(ENDED_TOURNAMENT_TIMEOUT);
    const reader = { call: (route) => coHost.call(route, { code, live: true }).catch(() => ({})) };
    expect(await seen(site, reader, code, ({ isClosed }) => isClosed)).toMatchObject({ role: "co-host", id, bracket });
    expect(bracket).toMatchObject([[{ winner: 0 }]]);
    expect((await entrants[0].call("GET tournaments/:code", { code, live: true })).bracket).toEqual(bracket);
    expect((await coHost.call("GET contests")).contests).toMatchObject([{ id, entrants: 2 }]);
    for (const [route, path] of [
      ["GET tournaments/:code/results.:format", { code }],
      ["GET contests/:id/results.:format", { id }],
    ]) {
      expect(await rowsOf(await coHost.call(route, { ...path, format: "csv" }))).toMatchObject([
        { Name: "Ann" },
        { Name: "x;'=1+1;" },
      ]);
      expect(await xlsxRowsOf(await coHost.call(route, { ...path, format: "xlsx" }))).toMatchObject([
        { Name: "Ann", Points: 1 },
        { Name: "x;=1+1;", Points: 0 },
      ]);
      for (const api of [demoted, removed]) {
        for (const format of ["csv", "xlsx"])
          expect(await refusalOf(api.call(route, { ...path, format }))).toBe("not-owner");
      }
    }
    for (const api of [demoted, removed]) {
      expect([
        (await api.call("GET contests")).contests,
        (await api.call("GET tournaments/:code", { code })).role,
      ]).toEqual([[], undefined]);
      expect(await refusalOf(api.call("GET contests/:id", { id }))).toBe("not-owner");
    }
    expect(site.errors).toEqual([]);
  });
});

test("homework's report has the board that nobody has reached, and both words of a mix-up", async () => {
  const site = await openSite();
  const deck = await site.guest().call("POST decks", { name: "Numbers", body: new Blob([WORDS]) });
  const request = { format: "challenge", rounds: 3, settings: { board: { deck: deck.id } } };
  const { owner, code, entrants } = await hold(site, request, ["Ann", "Bo"]);
  await owner.call("POST tournaments/:code/control", { code, body: { type: "start" } });
  const { card } = await playBoard(site, code, entrants[1], async ({ race }) => {
    // The first pair's first side, and the second pair's other.
    race.act({ type: "move", tiles: [1, 4].map((face) => race.race.boards[0].faces.indexOf(face)) });
    await until(() => race.confirmed.racers[0].mistakes && race.now() > race.race.racers[0].pausedUntil);
  });
  await playBoard(site, code, entrants[1]);

  const { id, standings } = await owner.call("GET tournaments/:code", { code });
  await until(async () => (await owner.call("GET contests/:id", { id })).played === 2);
  const [pair, other] = card.board.hand.pairs;
  expect(await owner.call("GET contests/:id", { id })).toMatchObject({
    rounds: 3,
    missed: [{ pair, entrants: [1], mixUps: [{ pair: other, side: "b", count: 1, entrants: [1] }] }],
  });
  expect(standings.map(({ races }) => races)).toEqual([2, 0]);
  const missed = `${pair.a.text} = ${pair.b.text} (confused with ${other.a.text} = ${other.b.text})`;
  const files = [
    await rowsOf(await owner.call("GET contests/:id/results.:format", { id, format: "csv" })),
    await xlsxRowsOf(await owner.call("GET contests/:id/results.:format", { id, format: "xlsx" })),
  ];
  for (const rows of files) {
    expect(rows).toMatchObject([
      { Name: "Bo", "Boards played": "2 of 3", "Board 3 points": "", "Missed pairs": missed },
      { Name: "Ann", "Boards played": "0 of 3", "Missed pairs": "" },
    ]);
  }
});

test("a typed seed names the first board, and gives each later one its own, the same in every tournament", async () => {
  const site = await openSite();
  const classes = [];
  for (const name of ["Ann", "Bo"]) {
    const request = { format: "challenge", rounds: 2, settings: { ...SMALL, seed: "week 1" } };
    const { owner, code, entrants } = await hold(site, request, [name]);
    await owner.call("POST tournaments/:code/control", { code, body: { type: "start" } });
    const races = [await playBoard(site, code, entrants[0]), await playBoard(site, code, entrants[0])];
    classes.push(races.map(({ race }) => race.setup.board));
    expect(races[0].race.setup.board).toEqual(link.deal(races[0].card.board, "week 1"));
  }
  expect(classes[1]).toEqual(classes[0]);
  expect(classes[0][1]).not.toEqual(classes[0][0]);
});
