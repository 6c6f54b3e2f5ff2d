import { range } from "@tilerace/engine";
import { GATHERING_TIMEOUT, isName } from "@tilerace/protocol";
import { expect, test } from "vitest";
import { openDesk } from "../testing/tournament.ts";
import { SHORT_GATHERING_TIMEOUT } from "./heats.ts";

const TEACHER = { id: "teacher", key: "key" };

function openLesson(format, names, present, options) {
  const pupils = names.map((name, number) => ({ id: `pupil ${number}`, name }));
  const desk = openDesk(format, { roster: { id: "7B", name: "7B", teachers: [TEACHER.id], pupils }, ...options });
  desk.present = new Set(present);
  const connectedIn = ({ entrants }) => entrants.map((entrant) => desk.present.has(entrant));
  return Object.assign(desk, {
    start: () => desk.command({ type: "start" }, TEACHER),
    gather: (elapsed) => desk.tick((heat) => ({ connected: connectedIn(heat), hasStarted: heat.go }), elapsed),
    /** The first seat of each heat wins. */
    race: () =>
      desk.tick((heat) => {
        const runs = heat.entrants.map((_, seat) => ({
          entrant: seat,
          outcome: "played",
          time: 9000 + seat,
          progress: 1,
          score: 0,
        }));
        return { connected: connectedIn(heat), hasStarted: true, result: { round: 0, mode: "race", runs } };
      }),
    racing: () => desk.state.heats.filter(({ go }) => go).map(({ entrants }) => entrants),
  });
}

const register = (size) => range(size).map((number) => `Pupil ${number}`);

test("a round seats those who are there together, waits once for the others, and takes a latecomer in", () => {
  const desk = openLesson("rounds", register(40), [3, 20, 37], { rounds: 3 });
  desk.start();
  desk.gather();
  expect(desk.racing()).toEqual([]);
  desk.gather(SHORT_GATHERING_TIMEOUT);
  expect(desk.racing()).toEqual([[3, 20, 37]]);
  desk.race();
  const { standings } = desk.view({ person: TEACHER });
  expect(standings.filter(({ isAbsent }) => !isAbsent).map(({ points }) => points)).toEqual([3, 2, 1]);
  expect(standings).toHaveLength(40);

  desk.present.add(5);
  desk.start();
  desk.gather();
  expect(desk.racing()).toEqual([[3, 5, 20, 37]]);
});

test("a round that is started before anyone is there is not lost", () => {
  const desk = openLesson("rounds", register(2), []);
  desk.start();
  for (const _ of range(3)) desk.gather(GATHERING_TIMEOUT);
  desk.present.add(1);
  desk.gather();
  expect(desk.racing()).toEqual([[0, 1]]);
});

test("a knockout draws those who are there, gives a latecomer an open bye, and places absentees last", () => {
  const desk = openLesson("knockout", register(6), [1]);
  expect(desk.start()).toBe("too-few-entrants");
  desk.present = new Set([1, 2, 3]);
  desk.start();
  desk.present.add(4).add(5);
  for (const _ of range(2)) desk.gather();
  expect(desk.racing()).toEqual([
    [2, 3],
    [1, 4],
  ]);
  while (desk.state.phase !== "over") desk.race();
  const { standings } = desk.view({ person: TEACHER });
  expect(standings.map(({ entrant, place }) => [entrant, place])).toEqual([
    [1, 1],
    [2, 2],
    [3, 3],
    [4, 3],
    [0, 5],
    [5, 5],
  ]);
});

test("teams are made of those who come", () => {
  const desk = openLesson("rounds", register(8), [0, 2, 4, 6], { settings: { rules: { mode: "race", teams: true } } });
  desk.start();
  expect(desk.view({ person: TEACHER }).teams.map(({ size }) => size)).toEqual([2, 2]);
});

test("every pupil has a name of their own, in the standings and on a board", () => {
  const [ruiz, lopez] = ["Ruiz", "López"].map((last) => `María Fernanda González de la Cruz ${last}`);
  const names = ["Ann", "ann", "Ann 2", ruiz, lopez, ruiz, "María López", "x".repeat(80), `${"x".repeat(79)}y`];
  const desk = openLesson("rounds", names, []);
  const racers = desk.state.entrants.map(({ name }) => name);
  expect(desk.view({ person: TEACHER }).standings.map(({ name }) => name)).toEqual(
    names.with(1, "ann 3").with(5, `${ruiz} 2`),
  );
  expect(racers.slice(3, 7)).toEqual(["María Ruiz", "María Fernanda González", "María Ruiz 2", "María López"]);
  expect(new Set(racers.filter(isName)).size).toBe(names.length);
});
