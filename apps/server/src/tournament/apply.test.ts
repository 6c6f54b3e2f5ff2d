import { range } from "@tilerace/engine";
import { GATHERING_TIMEOUT, MAX_ENTRANTS } from "@tilerace/protocol";
import { expect, test } from "vitest";
import { resultsOf } from "../contests/results.ts";
import { NOBODY } from "../person.ts";
import { COUNTED_HEAT_TIMEOUT } from "../room/apply.ts";
import { clearBoard, openTable } from "../testing/table.ts";
import { openDesk, OWNER, personOf } from "../testing/tournament.ts";
import { IDLE_TOURNAMENT_TIMEOUT } from "./apply.ts";
import { SHORT_GATHERING_TIMEOUT } from "./heats.ts";
import { ordersFor, roomFor } from "./heat-orders.ts";
import { contestOf } from "./view.ts";

const MINUTE = 60_000;

function started(format, size, options) {
  const desk = openDesk(format, options);
  for (const entrant of range(size)) desk.enter(`Racer ${entrant}`);
  expect(desk.command({ type: "start" })).toBeUndefined();
  return desk;
}

const gathered =
  (...missing) =>
  (heat) => ({ connected: heat.entrants.map((entrant) => !missing.includes(entrant)), hasStarted: heat.go });
/** The lower seat is the quicker. */
const finished = (heat) => ({
  ...gathered()(heat),
  result: {
    mode: "race",
    runs: heat.entrants.map((_, seat) => ({ entrant: seat, outcome: "played", time: 1 + seat, progress: 1, score: 0 })),
  },
});
const goes = (desk) => desk.state.heats.map((heat) => heat.go);

test("a round's heats start together: at once with everyone, soon without a stray, and in the end without anyone", () => {
  for (const [missing, isPresent, hold] of [
    [[], true, 0],
    [[7], false, SHORT_GATHERING_TIMEOUT],
    [[7], true, GATHERING_TIMEOUT],
  ]) {
    const desk = started("rounds", 60);
    if (!isPresent) desk.present.delete(7);
    desk.tick(gathered(0, 1, 2));
    if (hold > 0) desk.tick(gathered(...missing), hold - 1);
    expect(goes(desk)).toEqual([false, false, false]);
    desk.tick(gathered(...missing), 1);
    expect(goes(desk)).toEqual([true, true, true]);
  }
});

test("a round's heats have one board and one clock after the first finish, and the next round has another board", () => {
  const desk = started("rounds", 30, { rounds: 2 });
  const seeds = () => desk.state.heats.map((heat) => roomFor(desk.state, heat).deal.seed);
  const [first, same] = seeds();
  expect(same).toBe(first);
  desk.tick(gathered());
  desk.tick((heat) => ({ ...gathered()(heat), firstFinishAt: heat.number === 1 ? 9000 : undefined }));
  expect(desk.state.heats.map((heat) => ordersFor(desk.state, heat).firstFinishAt)).toEqual([9000, 9000]);

  desk.enter("Late");
  expect(desk.view({ person: personOf(30) }).room).toBeUndefined();
  expect(desk.command({ type: "start" })).toBe("race-in-progress");
  desk.tick(finished);
  desk.command({ type: "start" });
  expect(desk.view({ person: personOf(30) }).room).toBeDefined();
  expect(seeds()).not.toContain(first);
});

test("a round that is stopped counts in none of its heats, and is raced again on a new board", () => {
  const desk = started("rounds", 30);
  const before = roomFor(desk.state, desk.state.heats[0]).deal.seed;
  desk.tick(gathered());
  desk.tick((heat) => (heat.number === 0 ? finished : gathered())(heat));
  desk.command({ type: "stop" });
  desk.tick();
  expect(desk.view()).toMatchObject({ phase: "running", played: 0, heats: 0, isPaused: false });
  desk.command({ type: "start" });
  expect(roomFor(desk.state, desk.state.heats[0]).deal.seed).not.toBe(before);
});

test("a knockout is seeded by rating, takes nobody late, and gives a walkover for a no-show", () => {
  const desk = openDesk("knockout");
  for (const rating of [1, 3, 2]) desk.enter("Racer", { rating });
  desk.command({ type: "start" });
  expect([desk.state.seeds, desk.enter("Late")]).toEqual([[1, 2, 0], "bracket-drawn"]);
  desk.tick(gathered(2));
  desk.tick(gathered(2), GATHERING_TIMEOUT);
  expect(desk.releases.map(({ why }) => why)).toEqual(["no-show"]);
  expect(desk.state.heats.map((heat) => heat.entrants)).toEqual([[1, 0]]);
});

test("a room that is out of reach costs its racers nothing", () => {
  const desk = started("knockout", 2);
  desk.tick(gathered(0));
  desk.tick(() => undefined, 10 * GATHERING_TIMEOUT);
  desk.tick(gathered(0));
  expect(desk.state.results).toEqual([]);
});

test("an arena's clock stands in a pause, takes added time, and lets the last races finish", () => {
  const desk = started("arena", 2, { length: MINUTE });
  desk.tick(gathered(), 10_000);
  desk.command({ type: "pause" });
  desk.tick(gathered(), 5 * MINUTE);
  desk.command({ type: "add-time", seconds: 60 });
  expect(desk.command({ type: "add-time", seconds: 179 * 60 })).toBe("too-much-time");
  desk.command({ type: "resume" });
  expect(desk.view().timeLeft).toBe(110_000);
  desk.tick(gathered(), 2 * MINUTE);
  expect(desk.view()).toMatchObject({ phase: "running", timeLeft: 0 });
  desk.tick(finished);
  expect(desk.view()).toMatchObject({ phase: "over", standings: [{ points: 2 }, { points: 0 }] });
});

test("a challenge holds a room only for whoever is there, gives everyone the same board, and ends at its deadline", () => {
  const desk = started("challenge", 2, { rounds: 2, length: 7 * 24 * 60 * MINUTE });
  const [first, second] = desk.state.heats.map((heat) => roomFor(desk.state, heat));
  expect(first).toMatchObject({ kind: "homework", deal: { seed: second.deal.seed, isFreshBoard: false } });
  desk.present.clear();
  desk.tick(gathered(0, 1));
  expect([desk.state.heats, desk.state.results]).toEqual([[], []]);

  desk.present.add(1);
  desk.tick(undefined, 2 * IDLE_TOURNAMENT_TIMEOUT);
  expect(roomFor(desk.state, desk.state.heats[0]).deal.seed).toBe(first.deal.seed);
  desk.tick(gathered(1), 2 * IDLE_TOURNAMENT_TIMEOUT);
  expect(desk.view().phase).toBe("over");
});

test.each([
  ["goes", 1],
  ["stays", COUNTED_HEAT_TIMEOUT],
])("a homework room that has been counted is closed if its pupil %s, after %d ms", (pupil, hold) => {
  const desk = started("challenge", 1, { length: MINUTE });
  const { settings: _settings, ...options } = roomFor(desk.state, desk.state.heats[0]);
  const table = openTable({}, "secret", options);
  const ann = table.sit("Ann", { person: personOf(0) });
  table.clock.advanceUntil(() => ann.race);
  clearBoard(ann);
  table.clock.advance(MINUTE);
  expect(table.isClosed).toBe(false);

  table.runner.input({ type: "released" });
  if (pupil === "goes") ann.disconnect();
  table.clock.advance(hold);
  expect(table.isClosed).toBe(true);
});

test("it takes 500, keeps out the removed and, once locked, the new", () => {
  const desk = openDesk("rounds", { settings: { rules: { mode: "race", teams: true } }, teams: 3 });
  for (const _ of range(MAX_ENTRANTS)) desk.enter("Ann");
  expect(desk.enter("Bo")).toBe("tournament-full");
  expect(desk.view().teams.map(({ size }) => size)).toEqual([167, 167, 166]);

  const again = (entrant) => desk.input({ type: "enter", applicant: { person: personOf(entrant), name: "Ann" } });
  desk.command({ type: "remove", entrant: 3 });
  desk.input({ type: "leave", person: personOf(4) });
  desk.command({ type: "configure", settings: { locked: true } });
  expect([again(3), desk.enter("Bo"), again(4)]).toEqual(["removed", "locked", undefined]);
  expect(desk.view().entrants).toBe(499);
});

test("a heat's room follows a rename and a mute, and a deleted player leaves no trace", () => {
  const desk = started("rounds", 2);
  desk.command({ type: "give-name", entrant: 0, name: "Ann" });
  desk.command({ type: "mute", entrant: 1, muted: true });
  expect(ordersFor(desk.state, desk.state.heats[0]).racers).toMatchObject([{ name: "Ann" }, { muted: true }]);
  desk.input({ type: "notification", notification: { type: "deleted", person: personOf(0) } });
  expect(desk.state.entrants[0].person).toEqual(NOBODY);
  expect(desk.save().state).not.toMatch(/Ann|Racer 0|key 0/);
});

test.each([
  ["has not entered", [], "Ann"],
  ["has entered and played less", [0], "Ann"],
  ["has entered and played more", [0, 1, 1], "Ann 2"],
])("a pupil whose device is linked to a player who %s has one row", (_, boards, name) => {
  const [former, by] = [
    { id: "old", key: "phone" },
    { id: "new", key: "phone" },
  ];
  const desk = openDesk("challenge", { rounds: 3, length: MINUTE });
  desk.enter("Ann", { person: former });
  if (boards.length > 0) desk.enter("Ann", { person: { id: "new", key: "laptop" } });
  desk.command({ type: "start" });
  for (const entrant of boards.length > 0 ? boards : [0])
    desk.tick((heat) => heat.entrants[0] === entrant && finished(heat));

  for (const _time of range(2))
    desk.input({ type: "notification", notification: { type: "replaced", person: former, by } });
  const view = desk.view({ person: by });
  expect(view).toMatchObject({ standings: [{ name }], me: { name, races: name === "Ann" ? 1 : 2 } });
  expect(resultsOf(contestOf(desk.state)).entrants).toMatchObject([{ name }]);
  expect(desk.save().state).not.toContain('"old"');
});

test("the co-hosts of a checkpoint of version 2 keep their rights, unless they had been removed", () => {
  const desk = started("rounds", 2);
  desk.command({ type: "remove", entrant: 1 });
  const { coHostKey } = desk.view({ person: OWNER });
  const coHosts = [personOf(0), personOf(1), { key: "phone" }];
  const { state, log } = desk.save();
  desk.load({
    state: JSON.stringify({ version: 2, epoch: 0, tournament: { ...JSON.parse(state).tournament, coHosts } }),
    log,
  });
  expect(coHosts.map((person) => desk.view({ person }).role)).toEqual(["co-host", undefined, "co-host"]);
  expect(desk.view().standings).toMatchObject([{ name: "Racer 0" }]);
  expect(desk.view({ person: OWNER }).coHostKey).not.toBe(coHostKey);
});

test("a heat whose code is another room's gets a new one", () => {
  const desk = started("rounds", 2);
  const [{ code, number }] = desk.state.heats;
  desk.input({ type: "clash", heat: number });
  expect(desk.state.heats[0].code).not.toBe(code);
});

test("removing the first finisher cancels the grace period in every heat of the round", () => {
  const desk = openDesk("rounds");
  for (const each of range(30)) desk.enter(`P${each}`);
  desk.command({ type: "start" });
  function firstFinishesAfter(firstFinishAt) {
    desk.tick(({ number, entrants }) => ({
      connected: entrants.map(() => true),
      hasStarted: true,
      standings: [],
      ...(number === 0 && { firstFinishAt }),
    }));
    return desk.state.heats.map((heat) => ordersFor(desk.state, heat).firstFinishAt);
  }
  expect(firstFinishesAfter(5000)).toEqual([5000, 5000]);
  expect(firstFinishesAfter(undefined)).toEqual([undefined, undefined]);
});

test("closed seats turn a newcomer away, and let an entrant who has left back in", () => {
  const desk = openDesk("rounds");
  for (const name of ["Ann", "Bo"]) desk.enter(name);
  const setSeats = (seats) => desk.command({ type: "configure", settings: { seats } });
  expect([setSeats("closed"), desk.enter("Cy")]).toEqual([undefined, "seats-closed"]);

  desk.input({ type: "leave", person: personOf(1) });
  expect(desk.state.entrants[1].hasLeft).toBe(true);
  expect([desk.enter("Bo", { person: personOf(1) }), desk.state.entrants[1].hasLeft]).toEqual([undefined, false]);
  expect([setSeats("open"), desk.enter("Cy")]).toEqual([undefined, undefined]);
});
