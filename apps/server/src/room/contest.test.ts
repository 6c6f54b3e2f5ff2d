import { range, teamStandingsOf } from "@tilerace/engine";
import { changeSettings, endsContest } from "@tilerace/protocol";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openClub } from "../testing/club.ts";
import { DIALECTS } from "../testing/database.ts";
import { ALL, playRace, reportsOf, SMALL } from "../testing/room-contest.ts";
import { clearBoard, makeMove, openTable } from "../testing/table.ts";
import { MAX_CONTEST_RACES } from "./contest.ts";

let rooms = 0;

function openRoom(settings, names = ["Ann", "Bo"]) {
  const table = openTable(settings, `room ${rooms++}`);
  const players = names.map((name) => table.sit(name));
  return { table, players, host: players[0], race: (...moves) => playRace(table, players, moves) };
}

const linesOf = (rows) => rows.map(({ place, name, points }) => `${place} ${name} ${points}`);

describe.each(DIALECTS)("on %s", (dialect) => {
  let club;
  beforeAll(async () => void (club = await openClub(dialect)));
  afterAll(() => club.close());

  test("a Party of four has one result when one racer places 1, 1, 4, 1, 4 and another is always second", async () => {
    const { table, players, host } = openRoom({ party: true }, ["Ann", "Bo", "Cy", "Di"]);
    const [ann, bo, cy, di] = players;
    const [won, lost] = [
      [ann, bo, cy, di],
      [cy, bo, di, ann],
    ];
    for (const order of [won, won, lost, won, lost]) {
      playRace(table, players, [0], () => {
        // On a shared board they take fewer pairs in turn, and on their own they finish in turn.
        const isShared = table.race().setup.rules.mode === "grab";
        for (const [place, player] of order.entries()) {
          const isDone = (made) => (isShared ? made === 4 - place : table.race().racers[player.race.seat].finishedAt);
          for (let made = 0; !isDone(made); made++) {
            makeMove(player);
            table.clock.advance(150);
          }
        }
      });
    }

    const [report] = await reportsOf(club.db, table);
    expect(report.entrants[0].marks.map(({ place }) => place)).toEqual([1, 1, 4, 1, 4]);
    for (const rows of [host.room.contest.standings, report.entrants])
      expect(linesOf(rows).slice(0, 2)).toEqual(["1 Ann 61", "2 Bo 60"]);
  });

  test("each series, Party and run of single races has a report of its own", async () => {
    const { table, host, race } = openRoom({ ...SMALL, series: 1 });
    race(2, 1);
    race(1, 2);
    host.ask({ type: "configure", settings: { series: 0 } });
    race(2, 1);
    // A look at another tab does not split the run.
    host.ask({ type: "configure", settings: { party: true } });
    host.ask({ type: "configure", settings: SMALL });
    race(2, 1);
    host.ask({ type: "configure", settings: { party: true } });
    race(1, 2);
    const reports = await reportsOf(club.db, table);
    expect(reports.map(({ format, isOver, entrants }) => [format, isOver, ...linesOf(entrants)])).toEqual([
      ["series", true, "1 Ann 1", "2 Bo 0"],
      ["series", true, "1 Bo 1", "2 Ann 0"],
      ["room", false, "1 Ann 4", "2 Bo 2"],
      ["party", false, "1 Bo 15", "2 Ann 12"],
    ]);
  });

  test("a finished contest follows a rename, a removal and an erasure, and keeps a bot that has made room", async () => {
    const { table, players, host, race } = openRoom({ ...SMALL, series: 1 }, ["Ann", "Bo", "Rude"]);
    host.ask({ type: "add-bot", strength: "child" });
    race(1, 2, 3);
    host.ask({ type: "give-name", member: players[2].id, name: "Cy" });
    host.ask({ type: "remove", member: players[1].id });
    host.ask({ type: "remove", member: host.room.members.at(-1).id });

    const [report] = await reportsOf(club.db, table);
    for (const rows of [host.room.contest.standings, report.entrants])
      expect(linesOf(rows)).toEqual(["1 Cy 1", "2 Ann 0", "2 Pip 0"]);
    expect(report.entrants[0].typedName).toBe("Rude");

    table.runner.onNotification({ type: "deleted", person: { key: "Rude" } });
    const [erased] = await reportsOf(club.db, table);
    for (const rows of [table.view().contest.standings, erased.entrants])
      expect(linesOf(rows)).toEqual(["1  1", "2 Ann 0", "2 Pip 0"]);
    expect(JSON.stringify(erased)).not.toMatch(/Rude|Cy/);
  });

  test("a Party's report has the races from before its first guest, and a teacher's own tries are in none", async () => {
    const reports = [];
    for (const settings of [{ party: true }, SMALL]) {
      const { table, players, host, race } = openRoom(settings, ["Ann"]);
      host.ask({ type: "add-bot", strength: "child" });
      race(3);
      expect(await reportsOf(club.db, table)).toEqual([]);
      players.push(table.sit("Bo"));
      race(2, 3);
      reports.push(...(await reportsOf(club.db, table)));
    }
    expect(reports.map(({ entrants }) => linesOf(entrants).slice(0, 2))).toEqual([
      ["1 Ann 27", "2 Bo 15"],
      ["1 Bo 3", "2 Ann 2"],
    ]);
  });
});

test("no setting changes a finished series, and a change ends one that is under way", () => {
  const { host, race } = openRoom({ ...SMALL, series: 2 });
  const wouldEnd = (change) => endsContest(host.room, changeSettings(host.room.settings, change).value);
  race(2, 1);
  expect([{ series: 3 }, { rules: { teams: true } }, { party: true }, { game: "slide" }].map(wouldEnd)).toEqual([
    true,
    true,
    true,
    false,
  ]);
  for (const series of [3, 2]) host.ask({ type: "configure", settings: { series } });
  expect([host.room.contest.phase, host.room.series]).toEqual(["abandoned", { wins: {} }]);

  race(1, 2);
  race(1, 2);
  const { contest } = host.room;
  expect([contest.phase, ...linesOf(contest.standings), wouldEnd({ series: 3 })]).toEqual([
    "over",
    "1 Bo 2",
    "2 Ann 0",
    false,
  ]);
  for (const settings of [{ series: 3 }, { rules: { teams: true } }, { game: "slide" }, { party: true }]) {
    expect(host.ask({ type: "configure", settings })).toBeUndefined();
    expect(host.room.contest).toEqual(contest);
  }
});

test("a team whose only member gives up with one pair left loses to one that time runs out on", () => {
  const { table, players, host } = openRoom({ ...SMALL, series: 1, timeLimit: 60, rules: { teams: true } });
  playRace(table, players, [7, 1], () => {
    host.race.act({ type: "give-up" });
    table.clock.advance(60_000);
  });
  expect(host.room.series.champion).toBe("team-1");
  expect(host.room.contest.teams).toMatchObject([
    { team: 1, place: 1 },
    { team: 0, place: 2 },
  ]);
});

test("when the first finisher is removed in mid-race, the series' win goes to the next", () => {
  const { table, players, host } = openRoom({ ...SMALL, series: 1 }, ["Ann", "Bo", "Pest"]);
  playRace(table, players, [1, 2, ALL], () => host.ask({ type: "remove", member: players[2].id }));
  expect(linesOf(host.room.contest.standings)).toEqual(["1 Bo 1", "2 Ann 0"]);
});

test("a room's checkpoint does not grow with its races for ever", () => {
  const { table, race } = openRoom(SMALL);
  for (const _ of range(MAX_CONTEST_RACES + 1)) race(0, 0);
  expect(table.room().contest.results).toHaveLength(1);
});

test("the team that wins a single race leads the room's contest, though the other's racers placed better", () => {
  const { table, players } = openRoom({ ...SMALL, rules: { teams: true } }, ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]);
  const [ann, bo, cy, di, ed, flo] = players;
  table.begin(...players);
  for (const player of [ann, cy, bo, di, flo]) clearBoard(player, 300);
  makeMove(ed);
  table.clock.advanceUntil(() => table.race().ended);
  expect(teamStandingsOf(table.race())[0].team).toBe(1);
  expect(table.view().contest.teams).toMatchObject([
    { team: 1, points: 1, isWins: true },
    { team: 0, points: 0 },
  ]);
});

test("someone who is removed afterwards decides nothing between the others", () => {
  const { table, players, host, race } = openRoom(SMALL, ["Ann", "Bo", "Cy"]);
  race(6, 2, 4);
  race(4, 6, 2);
  host.ask({ type: "remove", member: players[2].id });
  expect(linesOf(table.view().contest.standings)).toEqual(["1 Ann 3", "1 Bo 3"]);
});
