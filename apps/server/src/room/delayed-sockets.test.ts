import { expect, test } from "vitest";
import { ordersFor, roomFor } from "../tournament/heat-orders.ts";
import { clearBoard, makeMove, openTable } from "../testing/table.ts";
import { openDesk, personOf } from "../testing/tournament.ts";

const DELAY = 20_000;
const SETTINGS = { board: { width: 4, height: 4 }, delay: DELAY / 1000 };

function openDuel() {
  const table = openTable(SETTINGS);
  const [ann, bo, eve] = [table.sit("Ann"), table.sit("Bo"), table.sit("Eve", { watch: true })];
  table.begin(ann, bo);
  return { table, ann, bo, eve };
}

function finish(table, racers) {
  for (const racer of racers) clearBoard(racer, 300);
  table.clock.advanceUntil(() => table.phase() === "waiting");
  const { id } = table.room().race.card;
  table.runner.input({ type: "saved", race: id, saved: { seats: [] } });
  return { race: table.race(), id };
}

test("a delayed socket gets the whole race, its result and its saving, though a rematch begins at once", () => {
  const { table, ann, bo, eve } = openDuel();
  const { race, id } = finish(table, [ann, bo]);
  table.begin(ann, bo);
  expect(eve.race).toBeUndefined();

  table.clock.advanceUntil(() => eve.race?.saved, DELAY);
  expect([eve.race.card.id, eve.race.confirmed]).toEqual([id, race]);
  expect(eve.race.seed).toBeTruthy();
  table.clock.advanceUntil(() => eve.race?.card.id === ann.race.card.id, 5000);
  expect(eve.heard.filter(({ type }) => type === "stopped")).toEqual([]);
});

test("a delayed socket's clock stays with its boards when it asks whether the line is alive", () => {
  const { table, ann, eve } = openDuel();
  table.clock.advance(DELAY + 10_000);
  eve.ask({ type: "nudge" });
  expect(ann.race.now() - eve.race.now()).toBeGreaterThanOrEqual(DELAY);
});

test("a longer delay takes a socket back, and does not tell it that the race was stopped", () => {
  const { table, ann, eve } = openDuel();
  makeMove(ann);
  table.clock.advance(DELAY + 2000);
  expect(eve.race.confirmed.racers[0].steps).toBe(1);

  ann.ask({ type: "configure", settings: { delay: 60 } });
  table.clock.advance(2000);
  expect([eve.race, eve.heard.filter(({ type }) => type === "stopped")]).toEqual([undefined, []]);
  ann.ask({ type: "configure", settings: { delay: 0 } });
  expect(eve.race.confirmed).toEqual(table.race());
});

test("a heat that has been counted stays open until its spectators have seen it end", () => {
  const desk = openDesk("knockout", { settings: { delay: SETTINGS.delay } });
  for (const name of ["Ann", "Bo"]) desk.enter(name);
  desk.command({ type: "start" });
  const [heat] = desk.state.heats;
  const table = openTable(SETTINGS, "heat", roomFor(desk.state, heat));
  const racers = heat.entrants.map((entrant) => table.sit("Racer", { person: personOf(entrant) }));
  const eve = table.sit("Eve", { watch: true });
  table.runner.input({ type: "orders", orders: { ...ordersFor(desk.state, heat), go: true } });
  table.clock.advanceUntil(() => racers.every(({ race }) => race));
  racers[1].race.act({ type: "give-up" });
  const { race } = finish(table, [racers[0]]);
  table.runner.input({ type: "released" });

  table.clock.advanceUntil(() => table.isClosed);
  expect([eve.race.confirmed, eve.race.saved]).toEqual([race, { seats: [] }]);
});
