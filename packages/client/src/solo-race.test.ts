import { CLASSIC_RULES, link, slide } from "@tilerace/engine";
import { expect, test } from "vitest";
import { SoloRace } from "./solo-race.ts";

function open(game, board) {
  const clock = { time: 5000, now: () => clock.time, after: () => () => {} };
  const rules = { ...CLASSIC_RULES, hints: Infinity, shuffles: game === "link" ? Infinity : 0 };
  const setup = { game, rules, seats: [{ team: 0, startsAt: 0 }], board, timeLimit: Infinity };
  return { clock, solo: new SoloRace({ id: "solo", board: {}, entrants: [] }, setup, clock) };
}

test("the clock starts at the first move that is accepted", () => {
  const { clock, solo } = open("slide", slide.fromGrid({ width: 2, height: 2, cells: [0, 1, 3, 2] }));
  solo.act({ type: "move", tiles: [2] });
  clock.time += 9000;
  expect([solo.hasStarted, solo.now()]).toEqual([false, 0]);

  solo.act({ type: "move", tiles: [1] });
  clock.time += 250;
  solo.act({ type: "move", tiles: [2] });
  clock.time += 9000;
  expect([solo.race.racers[0].finishedAt, solo.now()]).toEqual([250, 250]);
});

test("a game that is restored from its log, with shuffles and undos, continues like the original", () => {
  const board = link.deal({ gravity: "down" }, "kept");
  const [left, back] = [open("link", board), open("link", board)];
  const linkPair = ({ solo }) => {
    const [now] = solo.race.boards;
    solo.act({ type: "move", tiles: link.tilesOf(now, link.legalMoves(now)[0]) });
  };
  for (const deed of ["link", "hint", "link", "shuffle", "link", "undo", "undo", "shuffle", "link"]) {
    left.clock.time += 700;
    if (deed === "link") linkPair(left);
    else if (deed === "undo") left.solo.undo();
    else left.solo.act({ type: deed });
  }
  left.clock.time += 300;

  back.solo.restore(JSON.parse(JSON.stringify(left.solo.log)), left.solo.now());
  back.clock.time += 60_000;
  const stateOf = ({ solo }) => [solo.race, solo.boardEvents, solo.log, solo.undone, solo.now()];
  expect(stateOf(back)).toEqual(stateOf(left));
  expect(back.solo.race.racers[0]).toMatchObject({ hintsUsed: 1, shufflesUsed: 1, steps: 3 });

  for (const { solo } of [left, back]) solo.undo();
  expect(back.solo.race).toEqual(left.solo.race);
});

test("a pause stops the inspection, and it goes on from there, also in a game that is restored", () => {
  const board = slide.deal({}, "inspected");
  const [left, back] = [open("slide", board), open("slide", board)];
  left.solo.inspect(15_000);
  left.clock.time += 4000;
  left.solo.pause();
  left.clock.time += 60_000;
  left.solo.inspect(15_000);
  left.clock.time += 5000;

  const delays = [];
  back.clock.after = (delay) => (delays.push(delay), () => {});
  back.solo.restore(left.solo.log, left.solo.now(), left.solo.inspected);
  back.solo.inspect(15_000);
  expect([delays, back.solo.hasStarted]).toEqual([[6000], false]);
});
