import { FORMAT_NAMES, range } from "@tilerace/engine";
import { DomUtils, parseDocument } from "htmlparser2";
import { h } from "preact";
import { render } from "preact-render-to-string";
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { resultsOf } from "../../../../server/src/contests/results.ts";
import { openClub } from "../../../../server/src/testing/club.ts";
import { recount, recountTeams } from "../../../../server/src/testing/recount.ts";
import { rowsInFilesOf } from "../../../../server/src/testing/report-files.ts";
import { playRace, reportsOf, simulateRoom, SMALL } from "../../../../server/src/testing/room-contest.ts";
import { simulateTournament } from "../../../../server/src/testing/simulated-tournament.ts";
import { openTable } from "../../../../server/src/testing/table.ts";
import { contestOf } from "../../../../server/src/tournament/view.ts";

// Random contests are played by the server's own rules, and drawn by the page's own components.

const RUNS = process.env.TILERACE_SHORT === "1" ? 8 : 20;
const TEAMS = ["Red", "Blue", "Gold", "Violet"];

let page;
let club;

/** The page's modules look at the browser as they load. */
beforeAll(async () => {
  const site = "http://game.test/";
  const storage = { getItem: () => null, setItem() {} };
  const globals = {
    document: { baseURI: site, documentElement: {}, querySelector: () => null, addEventListener() {} },
    location: new URL(site),
    navigator: { languages: ["en"] },
    localStorage: storage,
    sessionStorage: storage,
    matchMedia: () => ({ matches: false, addEventListener() {} }),
    addEventListener() {},
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  const { languageReady } = await import("../../platform/language/index.ts");
  await languageReady;
  page = {
    ...(await import("../../race/results/outcome.ts")),
    ...(await import("./summary.tsx")),
    ...(await import("../../features/contests/report.tsx")),
    ...(await import("../../features/tournament/projector.tsx")),
  };
  vi.unstubAllGlobals();
  club = await openClub("SQLite");
}, 60_000);

beforeEach(() => void vi.stubGlobal("window", {}));

afterAll(() => club.close());

const draw = (component, props) => parseDocument(render(h(component, props)));
const textOf = (node) => DomUtils.textContent(node);
const tagsIn = (node, name) => DomUtils.getElementsByTagName(name, node);
const partIn = (node, name) => DomUtils.findOne(({ attribs }) => attribs["data-part"] === name, [node]);
const rowsOf = (list) => (list ? tagsIn(list, "li") : []);
const nameIn = (node) => textOf(tagsIn(node, "bdi")[0]);
const numberIn = (node) => Number.parseFloat(textOf(node));

/** Each reader gives lines such as "2 Ann 14": a place, a name and the points. */
const line = (place, name, points) => `${place} ${name} ${points}`;

const linesOf = (standings, nameOf = String) =>
  Object.entries(standings)
    .toSorted(([, a], [, b]) => a.place - b.place)
    .map(([key, { place, points }]) => line(place, nameOf(key), points));

const onPodium = (screen) =>
  rowsOf(partIn(screen, "podium")).flatMap((step) =>
    tagsIn(step, "bdi").map((name) =>
      line(step.attribs["data-place"], textOf(name), numberIn(tagsIn(step, "small")[0])),
    ),
  );

const inList = (list) =>
  rowsOf(list).map((row) => line(numberIn(tagsIn(row, "b")[0]), nameIn(row), numberIn(tagsIn(row, "b").at(-1))));

function expectSame(shown, expected, where) {
  expect(shown.toSorted(), where).toEqual(expected.toSorted());
  const places = shown.map((each) => Number.parseInt(each));
  expect(places, `${where} is in order`).toEqual(places.toSorted((a, b) => a - b));
}

/** With teams it is theirs. It has all who scored in the first three places. */
function expectPodium(screen, { racers, teams }) {
  const medallists = (teams.length > 0 ? teams : racers).filter((each) => /^[123] /.test(each) && !each.endsWith(" 0"));
  expectSame(onPodium(screen), medallists, "the podium");
}

async function expectReport(report, { racers, teams }) {
  const [, ...rows] = tagsIn(draw(page.Report, { report }), "tr");
  const cellsOf = (row) => line(numberIn(row.children[0]), nameIn(row), numberIn(row.children[2]));
  expectSame(rows.map(cellsOf), racers, "the report");
  await expectFiles(report, { racers, teams });
}

async function expectFiles(report, { racers, teams }) {
  for (const [file, records] of Object.entries(await rowsInFilesOf(report))) {
    expectSame(
      records.map((row) => line(row.Place, row.Name, row.Points)),
      racers,
      file,
    );
    for (const row of teams.length > 0 ? records : [])
      expect(teams, file).toContain(line(row["Team place"], row.Team, row["Team points"]));
  }
}

describe.each([
  ["a Party", () => ({ party: true })],
  ["a series", (run) => ({ series: 1 + (run % 3) })],
  ["a series of teams", (run) => ({ series: 1 + (run % 3), rules: { teams: true } })],
  ["a run of single races", () => ({})],
])("%s", (title, settingsFor) => {
  test.each(range(RUNS))("is shown everywhere as a recount has it (seed %i)", async (run) => {
    const settings = settingsFor(run);
    let last;
    const screenOf = ({ host }, isProjected) =>
      draw(page.Summary, { room: { ...host.room, me: host.me }, view: host.race, isProjected, lostPoints: 0 });

    for (const step of simulateRoom(settings, `${title} ${run}`)) {
      const { racers, teams, isOver } = step.expected;
      last = { ...step, racers: linesOf(racers), teams: linesOf(teams, (team) => TEAMS[team]) };
      const { phase, standings } = step.host.room.contest;
      expect(phase).toBe(isOver ? "over" : "running");
      expectSame(
        standings.map(({ place, name, points }) => line(place, name, points)),
        last.racers,
        "the state",
      );

      const projector = screenOf(step, true);
      if (settings.party) expectSame(inList(partIn(projector, "contest-table")), last.racers, "the projector");
      if (settings.series) {
        const scored = (sides) => sides.filter((side) => !side.endsWith(" 0")).toSorted();
        const sides = (settings.rules ? last.teams : last.racers).map((each) => each.replace(/^\d+ /, ""));
        expect(scored(rowsOf(partIn(projector, "series")).map(textOf))).toEqual(scored(sides));
      }
    }

    expect(
      last.host.ask({ type: "configure", settings: { game: "slide", series: 0, rules: { items: false } } }),
    ).toBeUndefined();
    if (settings.party || settings.series)
      for (const isProjected of [false, true]) expectPodium(screenOf(last, isProjected), last);
    const [report, ...others] = await reportsOf(club.db, last.table);
    expect(others).toEqual([]);
    await expectReport(report, last);
  });
});

function playTournament(format, run) {
  const { desk, hidden } = simulateTournament(format, 2 + (run % 7), `shown ${format} ${run}`);
  const { state } = desk;
  const standings = recount(state, state.results, hidden);
  const expected = {
    racers: linesOf(standings, (entrant) => state.entrants[entrant].name),
    teams: linesOf(recountTeams(state, standings), (team) => TEAMS[team]),
  };
  const projector = draw(page.Projector, { tournament: { ...desk.view({ live: true }), code: "CODE" } });
  return { expected, projector, report: resultsOf({ ...contestOf(state), code: "CODE" }) };
}

describe.each(FORMAT_NAMES.filter((format) => format !== "challenge"))("a tournament of the format %s", (format) => {
  test.each(range(RUNS))("is shown everywhere as a recount has it (seed %i)", async (run) => {
    const { expected, projector, report } = playTournament(format, run);
    expectPodium(projector, expected);
    expectSame(inList(partIn(projector, "entrants")), expected.racers, "the projector");
    await expectReport(report, expected);
  });
});

test.each(range(RUNS))("homework shows a recount's places if it is ranked, and else none (seed %i)", async (run) => {
  const { expected, projector, report } = playTournament("challenge", run);
  expectSame(inList(partIn(projector, "entrants")), report.isUnranked ? [] : expected.racers, "the projector");
  if (report.isUnranked) {
    for (const rows of Object.values(await rowsInFilesOf(report)))
      expect(rows.map((row) => `${row.Place}${row.Points}`)).toEqual(expected.racers.map(() => ""));
    return;
  }

  expectPodium(projector, expected);
  await expectFiles(report, expected);
  // Its report is grouped by status, and has no row for whoever has not started.
  const rows = tagsIn(draw(page.Report, { report }), "tbody").flatMap((body) => tagsIn(body, "tr"));
  const shown = rows.map((row) => {
    const [place, points] = row.children.slice(-report.length - 2).map(numberIn);
    return line(place, nameIn(row), points);
  });
  expect(expected.racers).toEqual(expect.arrayContaining(shown));
  expect(shown).toHaveLength(report.entrants.filter(({ homework }) => homework.status !== "not-started").length);
});

test("a race's winner who is removed after its end leaves the podium, as he leaves the report", () => {
  const table = openTable(SMALL);
  const players = ["Ann", "Bo", "Cy"].map((name) => table.sit(name));
  const [host, winner] = players;
  playRace(table, players, [2, 8, 5]);
  host.ask({ type: "remove", member: winner.id });
  const { contest } = table.view();
  const placesOf = (rows) => rows.map(({ place, name }) => `${place} ${name}`);
  expect(placesOf(page.outcomeOf(contest, host.race).medallists)).toEqual(["1 Cy", "2 Ann"]);
  expect(placesOf(contest.standings)).toEqual(["1 Cy", "2 Ann"]);
});
