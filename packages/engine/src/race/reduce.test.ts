import { describe, expect, test } from "vitest";
import { boardOf, deadlineOf, fold, link, standingsOf, isUnderAttack, teamStandingsOf, winnersOf } from "../index.ts";
import { drawingOf, drawn } from "../testing/link-drawing.ts";
import { startRace } from "../testing/races.ts";

const SMALL = drawn("AABB CCDD");
const places = (race) =>
  standingsOf(race)
    .map(({ seat, place }) => `${place}:${seat}`)
    .join(" ");

describe("a race", () => {
  test("gives each seat its own copy of the board", () => {
    const run = startRace({ board: SMALL });
    run.act(0, 100, { type: "move", tiles: [1, 2] });
    expect([0, 1].map((seat) => drawingOf(boardOf(run.race, seat)))).toEqual(["..BB CCDD", "AABB CCDD"]);
  });

  test("refuses early, late, repeated and illegal actions", () => {
    const run = startRace({ board: SMALL, starts: [0, 5000] });
    expect(run.move(1, 4999)).toBe("too-early");
    expect(run.move(1, 5000)).toBeUndefined();
    expect(run.move(0, 4999)).toBe("out-of-order");
    expect(run.act(1, 5001, { type: "move", tiles: run.advice(1), n: 1 })).toBe("repeated");
    expect(run.act(0, 5001, { type: "move", tiles: [1, 3] })).toBe("different-faces");
    expect(run.record({ type: "give-up", seat: 2, n: 1, at: 5001 })).toBe("no-seat");
    expect(run.move(0, run.setup.timeLimit + 1)).toBe("too-late");
    run.act(0, 6000, { type: "give-up" });
    expect(run.move(0, 6001)).toBe("too-late");
  });

  test("gives the others a little longer after the first finish, and ends when all are done", () => {
    const run = startRace({ board: SMALL });
    run.clear(0, 10_000);
    expect(deadlineOf(run.race)).toBe(40_000);
    run.clear(1, 12_000);
    expect(deadlineOf(run.race)).toBe(12_000);
  });

  test("counts a delayed move at the time that it was made, and takes no time from the others", () => {
    const run = startRace({ board: SMALL, starts: [0, 1000] });
    const delayed = (at, madeAt) => run.act(1, at, { type: "move", tiles: run.advice(1), madeAt });
    run.move(0, 50_000);
    expect([delayed(50_000, 999), delayed(50_000, 50_001)]).toEqual(["too-early", "out-of-order"]);
    for (const madeAt of [2000, 3000, 4000, 5000]) delayed(50_000, madeAt);
    expect([run.race.racers[1].finishedAt, run.race.racers[1].bestCombo, deadlineOf(run.race)]).toEqual([
      5000, 4, 80_000,
    ]);

    const grab = startRace({ board: SMALL, rules: { mode: "grab" } });
    expect(grab.act(0, 2000, { type: "move", tiles: [1, 2], madeAt: 1000 })).toBe("out-of-order");
  });

  test("gives the others longer after a long race", () => {
    const run = startRace({ board: SMALL });
    run.clear(0, 150_000);
    expect(deadlineOf(run.race)).toBe(195_000);
  });

  test("ranks by time, then by tiles cleared, with those who gave up last", () => {
    const run = startRace({ board: SMALL, teams: [0, 0, 0, 0, 0, 0] });
    for (const seat of [0, 0, 0, 2, 3, 3, 5]) run.move(seat, 1000);
    run.act(0, 1500, { type: "give-up" });
    run.clear(4, 2000);
    run.clear(1, 3000);
    expect(places(run.race)).toBe("1:4 2:1 3:3 4:2 4:5 6:0");
    expect(winnersOf(run.race)).toEqual([4]);
  });

  test("takes at most 300 ms of lag off a finish, once", () => {
    const run = startRace({ board: SMALL });
    run.clear(0, 2000);
    run.clear(1, 2200);
    run.record({ type: "credit", seat: 1, lag: 900, at: 2200 });
    expect(run.record({ type: "credit", seat: 1, lag: 900, at: 2200 })).toBe("out-of-order");
    expect(standingsOf(run.race).map(({ seat, time }) => [seat, time])).toEqual([
      [1, 1900],
      [0, 2000],
    ]);
  });

  test("counts a tie for nobody", () => {
    const run = startRace({ board: SMALL });
    for (const seat of [0, 1]) run.clear(seat, 2000);
    expect(winnersOf(run.race)).toEqual([]);
  });

  test("limits hints and shuffles", () => {
    const run = startRace({ rules: { hints: 2, shuffles: 1 } });
    expect([1, 2, 3].map((at) => run.act(0, at, { type: "hint" }))).toEqual([undefined, undefined, "none-left"]);
    expect([4, 5].map((at) => run.act(0, at, { type: "shuffle" }))).toEqual([undefined, "none-left"]);
    expect(boardOf(run.race, 0)).not.toEqual(run.setup.board);
  });

  test("is the fold of its log, which must hold each shuffle's outcome", () => {
    const run = startRace({ rules: { shuffles: 1 }, board: link.deal({ gravity: "down" }, "fold") });
    run.act(0, 10, { type: "shuffle" });
    run.clear(0, 20);
    expect(fold(run.setup, JSON.parse(JSON.stringify(run.log)))).toEqual({ ok: true, race: run.race });

    const stripped = run.log.with(0, { ...run.log[0], outcome: undefined });
    expect(fold(run.setup, stripped)).toEqual({ ok: false, reason: "bad-outcome", index: 0 });
  });
});

describe("Grab", () => {
  test("gives a pair to the first, and the loser keeps their combo", () => {
    const run = startRace({ board: SMALL, rules: { mode: "grab" } });
    run.act(1, 500, { type: "move", tiles: [5, 6] });
    run.act(0, 1000, { type: "move", tiles: [1, 2] });
    expect(run.act(1, 1010, { type: "move", tiles: [1, 2] })).toBe("no-tile");
    run.act(1, 2000, { type: "move", tiles: [3, 4] });
    run.act(0, 9000, { type: "move", tiles: [7, 8] });
    expect(standingsOf(run.race).map(({ seat, score }) => [seat, score])).toEqual([
      [1, 220],
      [0, 200],
    ]);
    expect(deadlineOf(run.race)).toBe(9000);
  });

  test("removes the tiles that were chosen, though the board has fallen", () => {
    const run = startRace({ board: drawn("BBEE CCDD AAFF", { gravity: "down" }), rules: { mode: "grab" } });
    run.act(0, 1000, { type: "move", tiles: [9, 10] });
    run.act(1, 1010, { type: "move", tiles: [5, 6] });
    expect(drawingOf(boardOf(run.race, 1))).toBe("..EE ..DD BBFF");
  });
});

describe("teams", () => {
  test("of any size are ranked by mean progress, then by mean time", () => {
    const run = startRace({ board: SMALL, rules: { teams: true }, teams: [0, 0, 0, 1] });
    run.clear(0, 1000);
    for (const at of [1100, 1200]) run.move(3, at);
    expect(teamStandingsOf(run.race).map(({ team }) => team)).toEqual([1, 0]);

    run.clear(3, 3000);
    for (const seat of [1, 2]) run.clear(seat, 3500);
    expect(teamStandingsOf(run.race).map(({ team, time }) => [team, time])).toEqual([
      [0, 2667],
      [1, 3000],
    ]);
    expect(winnersOf(run.race)).toEqual([0, 1, 2]);
  });
});

describe("items", () => {
  const freeze = { type: "attack", item: "freeze", target: 1 };

  test("are earned by every fourth step of a combo, in one order for all, and only when they are on", () => {
    const [on, off] = [startRace({ rules: { items: true } }), startRace()];
    for (let step = 1; step <= 20; step++)
      for (const run of [on, off])
        for (const seat of [0, 1]) {
          run.move(seat, step * 1000);
          expect(run.race.racers[seat].items).toHaveLength(run === on ? Math.min(3, Math.floor(step / 4)) : 0);
        }
    expect(on.race.racers[0].items).toEqual(on.race.racers[1].items);
  });

  test("a freeze lets moves in flight stand, then stops them for a while", () => {
    const run = startRace({ rules: { items: true } });
    run.give(0, "freeze");
    run.act(0, 1000, freeze);
    expect([1499, 1700, 2000, 4500].map((at) => run.move(1, at))).toEqual([undefined, undefined, "frozen", undefined]);
    expect([1499, 1500, 4499, 4500].map((at) => isUnderAttack(run.race.racers[1], "freeze", at))).toEqual([
      false,
      true,
      true,
      false,
    ]);
    expect(run.act(0, 5000, freeze)).toBe("none-left");
  });

  test("a shield blocks one attack, raised before it or during its warning", () => {
    const run = startRace({ rules: { items: true } });
    run.give(0, "freeze", "freeze", "freeze");
    run.give(1, "shield", "shield");
    run.act(1, 900, { type: "shield" });
    run.act(0, 1000, freeze);
    run.act(0, 1100, freeze);
    run.act(1, 1300, { type: "shield" });
    expect(run.move(1, 2500)).toBeUndefined();
    run.act(0, 3000, freeze);
    expect(run.move(1, 4500)).toBe("frozen");
  });

  test("a bomb clears a pair", () => {
    const run = startRace({ board: SMALL, rules: { items: true } });
    run.give(0, "bomb");
    run.act(0, 100, { type: "bomb", tiles: [3, 4] });
    expect(drawingOf(boardOf(run.race, 0))).toBe("AA.. CCDD");
    expect(run.act(0, 200, { type: "bomb", tiles: [1, 2] })).toBe("none-left");
  });

  test("cannot be turned on oneself, a team-mate or an empty seat", () => {
    const run = startRace({ rules: { items: true, teams: true }, teams: [0, 0, 1] });
    run.give(0, "freeze");
    expect([0, 1, 3, 2].map((target) => run.act(0, 100, { ...freeze, target }))).toEqual([
      "bad-target",
      "bad-target",
      "bad-target",
      undefined,
    ]);
  });
});
