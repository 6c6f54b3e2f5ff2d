import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  CLASSIC_RULES,
  isUnderAttack,
  link,
  openRace,
  range,
  reduceOrThrow,
  seeded,
  setUp,
  simulateRace,
  thinkNow,
} from "../../index.ts";
import { simulateSearches, UNLIKE_BOTS, withBlindSpot } from "../../testing/link-players.ts";
import { searchPath } from "../../testing/link-reference.ts";
import { startRace } from "../../testing/races.ts";
import { diagnose, MIN_COACHED_MOVES, showsBlindSpots } from "./blind-spots.ts";
import { fitChoices } from "./choice-model.ts";
import { dealDrill, DRILL_LENGTH, MIN_DRILL_TILES } from "./drill.ts";
import { FAR_DISTANCE, LINK_KINDS } from "./kinds.ts";
import { longPausesIn, searchesOf } from "./searches.ts";

const searchesIn = (run, seat = 0, away = []) => thinkNow(searchesOf(run.setup, run.log, seat, away));
const thinkingIn = (...args) => searchesIn(...args).map(({ thinking }) => thinking);

describe("searches", () => {
  test("each has the board as it stood, its open pairs from the easiest, and the pair that was played", () => {
    const setup = setUp("link", CLASSIC_RULES, [{ team: 0, startsAt: 500 }], link.deal({ gravity: "down" }, "a"));
    const events = thinkNow(simulateRace(setup, [1], "a"));
    const searches = thinkNow(searchesOf(setup, events, 0));
    expect(searches).toHaveLength(42);
    let [board, at] = [setup.board, 500];
    for (const [index, { open, played, ...search }] of searches.entries()) {
      expect(search).toMatchObject({ board, thinking: events[index].at - at });
      expect(new Set(open.map(({ move }) => move))).toEqual(new Set(link.legalMoves(board)));
      expect([link.tilesOf(board, open[0].move)]).toEqual(thinkNow(link.suggestMoves(board)));
      expect(link.tilesOf(board, played.move)).toEqual(events[index].tiles);
      [board, at] = [link.play(board, played.move).board, events[index].at];
    }
  });

  test("time spent offline or away is not thinking time, and is taken off once", () => {
    const run = startRace();
    run.move(0, 20_000);
    run.record({ type: "reconnect", seat: 0, since: 21_000, at: 29_000 });
    run.move(0, 30_000);
    expect(thinkingIn(run)).toEqual([20_000, 2000]);
    expect(thinkingIn(run, 0, [{ from: 15_000, to: 25_000 }])).toEqual([15_000, 1000]);
  });

  test("time spent frozen is not thinking time", () => {
    const seats = range(3).map((team) => ({ team, startsAt: 0 }));
    const setup = setUp("link", { ...CLASSIC_RULES, items: true }, seats, link.deal({}, "cold"));
    const events = thinkNow(simulateRace(setup, [1, 1, 0.9], "cold"));
    const races = [openRace(setup)];
    for (const event of events) races.push(reduceOrThrow(races.at(-1), event));

    let frozenInAll = 0;
    for (const seat of range(3)) {
      for (const { from, to, thinking } of thinkNow(searchesOf(setup, events, seat))) {
        const isFrozen = (at) => isUnderAttack(races.findLast((race) => race.at <= at).racers[seat], "freeze", at);
        const frozen = range(to - from).filter((passed) => isFrozen(from + passed)).length;
        expect(thinking).toBe(to - from - frozen);
        frozenInAll += frozen;
      }
    }
    expect(frozenInAll).toBeGreaterThan(0);
  });

  test("a hint marks its search, and giving up ends one with no pair played", () => {
    const run = startRace({ rules: { hints: 1 } });
    run.move(0, 1000);
    run.act(0, 2000, { type: "hint" });
    run.move(0, 3000);
    run.move(0, 4000);
    run.act(0, 9000, { type: "give-up" });
    run.record({ type: "forfeit", seat: 1, at: 60_000 });
    expect(searchesIn(run).map(({ isHinted }) => isHinted)).toEqual([false, true, false, false]);
    expect(longPausesIn(searchesIn(run))).toMatchObject([{ thinking: 5000, played: undefined }]);
    expect(searchesIn(run, 1)).toEqual([]);
  });

  test("on a shared board, a rival's move starts a new search", () => {
    const run = startRace({ rules: { mode: "grab" } });
    run.move(1, 4000);
    run.move(0, 5000);
    expect(searchesIn(run).map(({ thinking, played }) => [thinking, Boolean(played)])).toEqual([
      [4000, false],
      [1000, true],
    ]);
  });
});

describe("blind spots", () => {
  const diagnosisOf = (player, seed, races) =>
    thinkNow(diagnose(range(races).map((race) => simulateSearches(player, (race % 4) / 3, `test ${seed} ${race}`))));

  test.each(LINK_KINDS)("a bot that is three times as slow at %s is told so at least nine times in ten", (kind) => {
    const named = range(20).map((bot) => diagnosisOf(withBlindSpot(kind, 3), `${kind} ${bot}`, 12).blindSpot?.kind);
    expect(named.filter((each) => each === kind).length).toBeGreaterThanOrEqual(18);
  });

  test.each([
    ["the game's bots", range(20).map(() => ({}))],
    ["players unlike the bots", [...Object.values(UNLIKE_BOTS), ...Object.values(UNLIKE_BOTS)]],
  ])("%s are told of one at most once in ten", (name, players) => {
    const diagnoses = players.map((player, index) => diagnosisOf(player, `${name} ${index}`, 12));
    expect(diagnoses.every(({ hasMovesEnough }) => hasMovesEnough)).toBe(true);
    expect(diagnoses.filter(({ blindSpot }) => blindSpot).length).toBeLessThanOrEqual(players.length / 10);
  });

  test("too few moves give no verdict, however plain the blind spot, and hinted moves do not count", () => {
    const races = range(12).map((race) => simulateSearches(withBlindSpot("edge", 50), 1, `few ${race}`));
    const few = thinkNow(diagnose(races.slice(0, 5)));
    expect(few).toEqual({ moves: few.moves, hasMovesEnough: false });
    expect(few.moves).toBeLessThan(MIN_COACHED_MOVES);
    expect(thinkNow(diagnose(races)).blindSpot.kind).toBe("edge");
    const hinted = races.map((searches) => searches.map((search) => ({ ...search, isHinted: true })));
    expect(thinkNow(diagnose(hinted))).toEqual({ moves: 0, hasMovesEnough: false });
  });

  test("races that distort what a racer sees are left out", () => {
    const board = link.deal({}, "a");
    const counts = (rules, change = {}) =>
      showsBlindSpots({ rules: { ...CLASSIC_RULES, ...rules }, board: { ...board, ...change } });
    expect(counts({ hints: 3 }, { gravity: "down" })).toBe(true);
    expect([{ items: true }, { items: "catch-up" }, { mode: "grab" }].filter((rules) => counts(rules))).toEqual([]);
    expect([{ hasFreePaths: true }, { matches: [] }, { faceDown: [1] }].filter((change) => counts({}, change))).toEqual(
      [],
    );
  });

  test("with two options and one feature, the model gives the log odds and their usual error", () => {
    const random = seeded("odds");
    const choices = range(2000).map(() => ({ options: [[0], [1]], chosen: Number(random() < 0.8) }));
    const ones = choices.filter(({ chosen }) => chosen === 1).length;
    const [{ weight, standardError }] = thinkNow(fitChoices(choices, 1));
    expect(weight).toBeCloseTo(Math.log(ones / (2000 - ones)), 2);
    expect(standardError).toBeCloseTo(Math.sqrt(1 / ones + 1 / (2000 - ones)), 3);
  });
});

/** The grid inside a ring of stones, which no path can go round. */
function walledIn({ width, height, cells }) {
  const at = (x, y) => (x < 0 || y < 0 || x >= width || y >= height ? -1 : cells[y * width + x]);
  const walled = range(height + 2).flatMap((y) => range(width + 2).map((x) => at(x - 1, y - 1)));
  return { width: width + 2, height: height + 2, cells: walled };
}

test.each(LINK_KINDS)("a drill of %s has only such pairs open, and any of them can be played", async (kind) => {
  const check = (seed) => {
    const positions = thinkNow(dealDrill(kind, seed));
    expect(positions).toHaveLength(DRILL_LENGTH);
    for (const board of positions) {
      expect(link.parseBoard(board).ok).toBe(true);
      expect(link.remaining(board)).toBeGreaterThanOrEqual(MIN_DRILL_TILES);
      expect(link.facesOn(board)).toEqual(link.facesOn(positions[0]));
      const grid = link.toGrid(board);
      const { width, cells } = grid;
      const twins = cells.flatMap((face, a) => range(a).flatMap((b) => (face && cells[b] === face ? [[a, b]] : [])));
      const open = twins.filter((move) => searchPath(grid, ...move));
      expect(open.length).toBeGreaterThan(0);

      for (const move of open) {
        const [a, b] = move.map((cell) => ({ x: cell % width, y: Math.floor(cell / width) }));
        const path = searchPath(grid, ...move);
        const inside = searchPath(walledIn(grid), ...[a, b].map(({ x, y }) => (y + 1) * (width + 2) + x + 1));
        if (kind === "far") expect(Math.abs(a.x - b.x) + Math.abs(a.y - b.y)).toBeGreaterThanOrEqual(FAR_DISTANCE);
        else expect(path.turns).toBe(2);
        if (kind === "twoTurns") expect(inside).toEqual(path);
        if (kind === "edge") expect(inside?.length ?? Infinity).toBeGreaterThanOrEqual(path.length);
        expect(link.play(board, move).ok).toBe(true);
      }
    }
  };
  await fc.assert(fc.property(fc.string(), check), { numRuns: 8, seed: 1 });
});
