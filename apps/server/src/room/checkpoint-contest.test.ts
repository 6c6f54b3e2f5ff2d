import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { link } from "@tilerace/engine";
import { expect, onTestFinished, test } from "vitest";
import { updateFor } from "../contests/contest.ts";
import { SQLITE_FILE } from "../database/sqlite.ts";
import { openSite, until } from "../testing/live-site.ts";
import { toRace } from "../testing/live-tournament.ts";
import { playRace, SMALL } from "../testing/room-contest.ts";
import { makeMove, openTable, POLICY } from "../testing/table.ts";
import { loadRoom } from "./checkpoint.ts";

// A release with room checkpoints of version 2 was killed in two series, a Party and homework, and after another Party.
// The JSON is what it showed of them just before.
const FIXTURE = join(import.meta.dirname, "fixtures/008-contests");
const { rooms, homework } = JSON.parse(readFileSync(`${FIXTURE}.json`, "utf8"));

async function openFixture() {
  const DATA_DIR = mkdtempSync(join(tmpdir(), "tilerace-"));
  onTestFinished(() => rmSync(DATA_DIR, { recursive: true }));
  copyFileSync(`${FIXTURE}.sqlite`, join(DATA_DIR, SQLITE_FILE));
  const site = await openSite({ DATA_DIR });
  const guest = (name) => site.guest(`the-token-of-${name}-in-the-fixture`);
  async function enter({ code, racers }) {
    const players = [];
    for (const name of racers) players.push(await site.enter(guest(name), code, name));
    return players;
  }
  return { site, guest, enter };
}

/** The winner makes a move, and the others give up. */
async function win(site, players, winner) {
  const [host] = players;
  if (host.room.phase === "waiting") {
    for (const player of players) player.send({ type: "ready", ready: true });
    await until(() => host.room.members.every(({ ready }) => ready) || host.countdown);
    if (host.room.settings.start === "host") host.send({ type: "start" });
  }
  await site.start(players, 1000);
  for (const player of players) {
    if (player === winner) makeMove(player);
    else player.race.act({ type: "give-up" });
  }
  await until(() => host.race.confirmed.racers.every(({ lastNumber }) => lastNumber > 0));
  host.send({ type: "end" });
  await until(() => players.every((player) => player.race.saved && player.room.phase === "waiting"));
}

async function newReportOf([{ api }], format) {
  const { contests } = await api.call("GET contests");
  expect(contests.map((contest) => contest.format)).toEqual(expect.arrayContaining([format, "room"]));
  return api.call("GET contests/:id", { id: contests.find((contest) => contest.format === format).id });
}

const pointsIn = (rows) => rows.map(({ name, points }) => `${name} ${points}`);

test("series and Parties of the last release go on from their totals, and their earlier reports are unchanged", async () => {
  const { site, enter } = await openFixture();
  const [series, teams] = [await enter(rooms.series), await enter(rooms.teams)];
  expect([series[0].room.series, teams[0].room.series]).toEqual([rooms.series.series, rooms.teams.series]);
  const [party, finished] = [await enter(rooms.party), await enter(rooms.finishedParty)];
  expect([party[0].room.party, finished[0].room.party]).toEqual([rooms.party.party, rooms.finishedParty.party]);
  expect(finished[0].room.contest.phase).toBe("over");
  expect(pointsIn(finished[0].room.contest.standings)).toEqual(["Hal 60", "Ivy 15"]);

  // Its fourth race was on.
  await win(site, series, series[0]);
  expect(series[0].room.series).toEqual({ wins: { 1: 3, 2: 1 }, champion: "1" });
  expect(pointsIn((await newReportOf(series, "series")).entrants)).toEqual(["Ann 3", "Bo 1"]);

  await win(site, teams, teams[1]);
  expect(teams[0].room.series).toEqual({ wins: { "team-1": 2 }, champion: "team-1" });
  expect((await newReportOf(teams, "series")).teams).toMatchObject([
    { team: 1, points: 2 },
    { team: 0, points: 0 },
  ]);

  for (const winner of [party[1], party[1]]) await win(site, party, winner);
  expect(party[0].room.contest.phase).toBe("over");
  for (const rows of [party[0].room.contest.standings, (await newReportOf(party, "party")).entrants])
    expect(pointsIn(rows)).toEqual(["Flo 54", "Ed 40", "Gil 25"]);

  for (const [name, [{ api }]] of Object.entries({ series, teams, party, finishedParty: finished })) {
    const { report, csv } = rooms[name];
    expect(await api.call("GET contests/:id", { id: report.id })).toMatchObject(report);
    // Columns may have been added at the end.
    const lines = (
      await (await api.call("GET contests/:id/results.:format", { id: report.id, format: "csv" })).text()
    ).split("\r\n");
    for (const [row, old] of csv.split("\r\n").entries()) expect(lines[row].slice(0, old.length)).toBe(old);
  }
  expect(site.errors).toEqual([]);
});

test("homework that the last release began keeps its results, and the boards that its first pupils had", async () => {
  const { site, guest } = await openFixture();
  const { code, report } = homework;
  expect(await guest("Jo").call("GET contests/:id", { id: report.id })).toMatchObject({
    ...report,
    rounds: 3,
    played: 2,
    isOver: false,
  });

  const [kit] = await toRace(site, code, [guest("Kit")]);
  expect(kit.race.race.setup.board).toEqual(link.deal(kit.race.card.board, "week 1"));
});

test("a result that the last release had yet to save still goes into its room's report", () => {
  const table = openTable(SMALL);
  playRace(table, [table.sit("Ann"), table.sit("Bo")], [1, 2]);
  const { contest: _contest, unsaved, ...room } = table.room();
  const occasion = { id: "earlier", owner: { key: "Ann" }, round: 4, entrants: [1, 0] };
  const old = { ...room, series: { wins: {} }, unsaved: [{ ...unsaved[0], contest: undefined, occasion }] };

  const loaded = loadRoom({ state: JSON.stringify({ version: 2, epoch: 0, room: old }), stoppedAt: 0 }, POLICY);
  expect(updateFor(loaded.room.unsaved[0])).toMatchObject({
    id: "earlier",
    from: 4,
    racers: [
      { entrant: 1, name: "Ann" },
      { entrant: 0, name: "Bo" },
    ],
    results: [{ round: 4, runs: [{ entrant: 0, progress: 0.25 }, { entrant: 1 }] }],
  });
});
