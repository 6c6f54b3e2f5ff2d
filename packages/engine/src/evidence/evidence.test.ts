import { describe, expect, test } from "vitest";
import { boardOf, evidenceOf, link, pick, randomInt, range, seeded, slide, thinkNow } from "../index.ts";
import { dealDeck, deckOf } from "../testing/decks.ts";
import { drawn } from "../testing/link-drawing.ts";
import { searchPath } from "../testing/link-reference.ts";
import { startRace } from "../testing/races.ts";
import { unrulyRace } from "../testing/unruly-races.ts";

const evidenceIn = ({ setup, log }) => thinkNow(evidenceOf(setup, log));
const gapsOf = ({ moves }) => moves.map(({ gap }) => gap);

/** Takes the pair of a letter, so long after the seat's last one. */
function takerIn(run, seat = 0, start = 0) {
  let at = start;
  return (letter, gap) => {
    const board = boardOf(run.race, seat);
    const tiles = board.tiles.filter((tile) => tile !== 0 && board.faces[tile] === letter.charCodeAt(0) - 64);
    expect(run.act(seat, (at += gap), { type: "move", tiles })).toBeUndefined();
  };
}

/** A to F are neighbours, with a difficulty of 0.5. G to K are five cells apart in a line, with 2.5. All are open. */
const TWO_KINDS = "AABBCC DDEEFF G....G H....H I....I J....J K....K";

describe("a log that is worked out by hand", () => {
  test("gives the pace, the spread, the hard pairs and the reading order", () => {
    const run = startRace({ board: drawn(TWO_KINDS), starts: [500, 0] });
    const take = takerIn(run, 0, 500);
    const gaps = { A: 3000, B: 1000, C: 1200, D: 800, E: 1100, F: 900, K: 2000, J: 4000, I: 3000, H: 2500, G: 9000 };
    for (const [letter, gap] of Object.entries(gaps)) take(letter, gap);

    const [ann, idle] = evidenceIn(run);
    expect(ann).toMatchObject({ firstMove: 3000, hints: 0, wrongPairs: undefined, stepsToSolve: 11 });
    // In order: 800 900 1000 1100 1200 | 2000 2500 3000 4000 9000. The quartiles are 1025 and 2875.
    expect(ann).toMatchObject({ medianGap: 1600, spread: 1850 / 1600, quickestRun: 1000 });
    expect(ann.byDifficulty).toEqual({ easier: 1000, harder: 3000, medianDifficulty: 1.5 });
    // A to F were first of 11 to 6 open pairs. K to H were last of 5 to 2, and G was no choice.
    expect(ann.readingOrder.share).toBe(6 / 10);
    expect(ann.readingOrder.byChance).toBeCloseTo(range(10).reduce((sum, n) => sum + 1 / (n + 2), 0) / 10);
    expect(idle).toEqual({ moves: [], hints: 0 });
  });

  test("leaves out each figure until it has enough moves", () => {
    const run = startRace({ board: drawn(TWO_KINDS) });
    const take = takerIn(run);
    const firstGivenAt = {};
    for (const [index, letter] of "ABCDEFGHIJK".split("").entries()) {
      take(letter, 1000);
      for (const [name, value] of Object.entries(evidenceIn(run)[0]))
        if (value !== undefined) firstGivenAt[name] ??= index + 1;
    }
    expect(firstGivenAt).toMatchObject({ firstMove: 1, readingOrder: 8, medianGap: 9, quickestRun: 9, spread: 9 });
    expect(firstGivenAt).toMatchObject({ byDifficulty: 11, stepsToSolve: 11 });
  });

  test("has no spread for moves that all came at once", () => {
    const run = startRace();
    run.clear(0, 700);
    expect(evidenceIn(run)[0]).toMatchObject({ firstMove: 700, medianGap: 0, quickestRun: 0, spread: undefined });
  });

  test("times no move across a hint, an item or an attack, and no run either", () => {
    const run = startRace({ rules: { items: true, hints: 1 } });
    // Four quick pairs earn a mirror on this board.
    for (const at of range(4)) run.move(1, at);
    const moveAt = (...times) => times.forEach((at) => expect(run.move(0, 10_000 * at)).toBeUndefined());
    moveAt(1, 2, 3, 4);
    run.act(0, 45_000, { type: "hint" });
    moveAt(5, 6, 7, 8);
    expect(run.act(1, 81_000, { type: "attack", item: "mirror", target: 0 })).toBeUndefined();
    // The mirror lifts at 87.5 s.
    moveAt(8.5, 9, 10, 11);

    const [ann] = evidenceIn(run);
    const [_, usual] = [undefined, 10_000];
    expect(gapsOf(ann)).toEqual([_, usual, usual, usual, _, usual, usual, usual, _, _, usual, usual]);
    expect(ann).toMatchObject({ hints: 1, medianGap: usual, quickestRun: undefined });
  });

  test("counts a deck's wrong pairs, and does not time their penalty", () => {
    const { board, tileOf } = dealDeck(deckOf("cat=猫 dog=狗 cow=牛 pig=猪"));
    const run = startRace({ board });
    const answers = { 100: "pig 猪", 200: "cat 狗", 3000: "cat 猫", 3400: "dog 狗" };
    for (const [at, texts] of Object.entries(answers))
      run.act(0, Number(at), { type: "move", tiles: texts.split(" ").map(tileOf) });

    const [ann, bo] = evidenceIn(run);
    expect(gapsOf(ann)).toEqual([undefined, undefined, 400]);
    expect([ann.wrongPairs, bo.wrongPairs]).toEqual([1, 0]);
  });

  test("times a move that a dropped connection delayed by when it was made", () => {
    const run = startRace();
    run.move(0, 1000);
    run.move(1, 8000);
    for (const madeAt of [2500, 3200]) run.act(0, 9000, { type: "move", tiles: run.advice(0), madeAt });
    expect(gapsOf(evidenceIn(run)[0])).toEqual([undefined, 1500, 700]);
  });

  test("of Slide counts presses for the pace, and tiles for the steps", () => {
    const board = slide.fromGrid({ width: 3, height: 3, cells: [1, 2, 3, 4, 5, 6, 0, 7, 8] });
    const run = startRace({ game: "slide", board });
    for (const [index, tile] of [1, 4, 4, 4, 7, 7, 4, 4, 8].entries())
      run.act(0, 4000 + 300 * index, { type: "move", tiles: [tile] });
    run.act(1, 7000, { type: "move", tiles: [7] });

    const [ann, bo] = evidenceIn(run);
    expect(ann).toMatchObject({ firstMove: 4000, medianGap: 300, quickestRun: 300, spread: 0, stepsToSolve: 12 });
    expect([ann.byDifficulty, ann.readingOrder, bo.stepsToSolve]).toEqual([undefined, undefined, undefined]);
  });
});

/** Every open pair, found by trying all pairs of cells. `lookBack` is the order of a scan that meets a pair at its end. */
function scan(grid, lookBack) {
  const cells = range(grid.cells.length);
  return cells
    .flatMap((outer) =>
      cells.filter((inner) => (lookBack ? inner < outer : inner > outer)).map((inner) => [outer, inner]),
    )
    .filter(([a, b]) => grid.cells[a] > 0 && grid.cells[a] === grid.cells[b] && searchPath(grid, a, b));
}

function percentile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  const rank = share * (sorted.length - 1);
  const weights = sorted.map((_, index) => Math.max(0, 1 - Math.abs(index - rank)));
  return sorted.reduce((sum, value, index) => sum + value * weights[index], 0);
}

/** Plays a board with `choose`, and notes each move as the plain reference sees it. */
function playNoting(seed, choose) {
  const random = seeded(seed);
  const run = startRace({
    teams: [0],
    board: link.deal({ width: 8, height: 5, gravity: pick(["none", "down"], random) }, seed),
  });
  const notes = [];
  for (let at = 0; run.race.racers[0].finishedAt === undefined;) {
    const board = boardOf(run.race, 0);
    const grid = link.toGrid(board);
    const scans = [scan(grid, false), scan(grid, true)];
    const isFirst = (pair) => Math.min(...pair) === scans[0][0][0] || Math.max(...pair) === scans[1][0][0];
    const pair = choose(scans, random);
    const { turns, length } = searchPath(grid, ...pair);
    const gap = 200 + randomInt(3000, random);
    const chance = scans[0].filter(isFirst).length / scans[0].length;
    notes.push({ gap, difficulty: length / 2 + 1.5 * turns, tookFirst: isFirst(pair), chance });
    expect(run.act(0, (at += gap), { type: "move", tiles: link.tilesOf(board, pair) })).toBeUndefined();
  }
  return { notes, evidence: evidenceIn(run)[0] };
}

test.each(range(12))("random play has the figures that a plain reference gives: %i", (index) => {
  const { notes, evidence } = playNoting(`evidence ${index}`, ([open], random) => pick(open, random));
  const timed = notes.slice(1);
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const gapAt = (share, some = timed) =>
    percentile(
      some.map(({ gap }) => gap),
      share,
    );
  const middle = percentile(
    timed.map(({ difficulty }) => difficulty),
    0.5,
  );
  const runs = timed.slice(4).map((_, start) => mean(timed.slice(start, start + 5).map(({ gap }) => gap)));
  const choices = notes.filter(({ chance }) => chance < 1);

  expect(evidence).toMatchObject({
    firstMove: notes[0].gap,
    medianGap: expect.closeTo(gapAt(0.5)),
    quickestRun: expect.closeTo(Math.min(...runs)),
    spread: expect.closeTo((gapAt(0.75) - gapAt(0.25)) / gapAt(0.5), 6),
    byDifficulty: {
      easier: expect.closeTo(
        gapAt(
          0.5,
          timed.filter(({ difficulty }) => difficulty <= middle),
        ),
      ),
      harder: expect.closeTo(
        gapAt(
          0.5,
          timed.filter(({ difficulty }) => difficulty > middle),
        ),
      ),
    },
    readingOrder: {
      share: expect.closeTo(mean(choices.map(({ tookFirst }) => Number(tookFirst))), 6),
      byChance: expect.closeTo(mean(choices.map(({ chance }) => chance)), 6),
    },
  });
});

test.each([0, 1])("a script that scans the board is always in reading order, whichever way it looks: %i", (way) => {
  const { readingOrder } = playNoting("script", (scans) => scans[way][0]).evidence;
  expect(readingOrder.share).toBe(1);
  expect(readingOrder.byChance).toBeLessThan(0.6);
});

test.each(range(27))("every figure of an unruly race is a number from 0 up, or is left out: %i", (index) => {
  const run = unrulyRace(index, { racers: 3 });
  for (const [seat, evidence] of evidenceIn(run).entries()) {
    JSON.stringify(evidence, (name, value) => {
      if (typeof value === "number") expect(value >= 0 && value < Infinity, name).toBe(true);
      return value;
    });
    expect(evidence.moves).toHaveLength(run.log.filter((event) => event.type === "move" && event.seat === seat).length);
  }
});
