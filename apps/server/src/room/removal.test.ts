import { fold, standingsOf, teamStandingsOf, winnersOf } from "@tilerace/engine";
import { expect, test } from "vitest";
import { clearBoard, makeMove, openTable } from "../testing/table.ts";

const SMALL = { board: { width: 4, height: 4 } };

test.each([
  ["is still there", () => {}],
  ["has left", (_, cheat) => cheat.leave()],
  ["is removed in a pause", (ann) => ann.ask({ type: "pause" })],
])("the first finisher is dropped if he is removed while the race is on, and %s", (_, before) => {
  const table = openTable({ ...SMALL, series: 2 });
  const [ann, cheat] = [table.sit("Ann"), table.sit("Cheat")];
  table.begin(ann, cheat);
  clearBoard(cheat);
  before(ann, cheat);
  expect(ann.ask({ type: "remove", member: cheat.id })).toBeUndefined();
  ann.ask({ type: "resume" });

  // His finish no longer hurries anyone.
  table.clock.advance(40_000);
  expect(table.phase()).toBe("racing");
  clearBoard(ann);
  table.clock.advanceUntil(() => table.phase() === "waiting");
  table.clock.advance(1);
  for (const race of [ann.race.race, fold(table.race().setup, table.log()).race]) {
    expect(winnersOf(race)).toEqual([0]);
    expect(standingsOf(race)[1]).toMatchObject({ seat: 1, place: 2, time: undefined });
  }
  expect(table.view().contest.standings).toMatchObject([{ name: "Ann", points: 1 }]);
});

test("a removed racer's board counts nothing for his team", () => {
  const table = openTable({ ...SMALL, rules: { teams: true } });
  const players = ["Ann", "Cheat", "Cy", "Di"].map((name) => table.sit(name));
  const [ann, cheat] = players;
  table.begin(...players);
  makeMove(ann);
  clearBoard(cheat);
  ann.ask({ type: "remove", member: cheat.id });
  expect(teamStandingsOf(table.race()).map(({ seats }) => seats)).toEqual([[0, 2], [3]]);
});
