import { describe, expect, test } from "vitest";
import {
  CLASSIC_RULES,
  debriefOf,
  fold,
  link,
  range,
  seeded,
  setUp,
  runBots,
  openRace,
  playBot,
  slide,
  thinkNow,
  winnersOf,
} from "../index.ts";
import { startRace } from "../testing/races.ts";

/** Twenty pairs, so five to a quarter. */
const BOARD = link.deal({ width: 8, height: 5 }, "debrief");

const steadily = (count, gap) => range(count).map(() => gap);
const seconds = (count) => ({ by: count * 1000, unit: "time" });
const pairs = (by) => ({ by, unit: "pairs" });
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** Each seat moves after each of its gaps in turn. `others` are further events, and the race ends at `end`. */
function play(gaps, { others = [], end, dropped, ...options } = {}) {
  const run = startRace({ board: BOARD, ...options });
  const moves = gaps.flatMap((own, seat) =>
    own.map((_, move) => ({ seat, at: run.setup.seats[seat].startsAt + sum(own.slice(0, move + 1)) })),
  );
  for (const { seat, at, type, ...rest } of [...moves, ...others].toSorted((a, b) => a.at - b.at)) {
    const event = { seat, at, type, ...rest };
    const refusal = !type ? run.move(seat, at) : type === "give-up" ? run.act(seat, at, { type }) : run.record(event);
    expect(refusal).toBeUndefined();
  }
  run.record({ type: "end", at: end ?? run.race.at });
  return debriefOf(run.setup, run.log, dropped);
}

const EVEN = steadily(20, 1000);

describe("where time decides", () => {
  test.each([
    [
      "a stall",
      [EVEN, [...steadily(7, 900), 14_000, ...steadily(12, 900)]],
      {},
      { kind: "stall", amount: seconds(14), at: 6300, margin: seconds(11.1) },
    ],
    [
      "a stall that lasts to the end",
      [EVEN, steadily(8, 900)],
      { end: 40_000 },
      { kind: "stall", amount: seconds(32.8), at: 7200, margin: pairs(12) },
    ],
    [
      "a stall that the winner had too",
      [
        [14_000, ...steadily(19, 1000)],
        [14_500, ...steadily(19, 1400)],
      ],
      {},
      { kind: "steady", margin: seconds(8.1) },
    ],
    ["a steady gap", [EVEN, steadily(20, 1300)], {}, { kind: "steady", at: 1000, margin: seconds(6) }],
    [
      "a stall when the race was lost already",
      [EVEN, steadily(9, 2000)],
      { end: 50_000 },
      { kind: "quarter", margin: pairs(11) },
    ],
    [
      "a steady gap, and a give-up after the winner's finish",
      [EVEN, steadily(16, 1300)],
      { others: [{ type: "give-up", seat: 1, at: 21_000 }] },
      { kind: "steady", margin: pairs(4) },
    ],
    [
      "a bad quarter",
      [EVEN, [...steadily(10, 900), ...steadily(5, 3000), ...steadily(5, 1000)]],
      {},
      { kind: "quarter", quarter: 2, amount: seconds(10), isAtLeast: false, at: 9000, margin: seconds(9) },
    ],
    [
      "a bad quarter that is never finished",
      [EVEN, [...steadily(15, 1000), ...steadily(3, 3000)]],
      { end: 25_000 },
      { kind: "quarter", quarter: 3, amount: seconds(5), isAtLeast: true, margin: pairs(2) },
    ],
    [
      "a credit for lag",
      [EVEN, EVEN],
      { others: [{ type: "credit", seat: 0, lag: 40, at: 20_000 }] },
      { kind: "close", margin: seconds(0.04) },
    ],
    [
      "a head start",
      [EVEN, steadily(20, 900)],
      { starts: [0, 5000] },
      { kind: "head-start", amount: seconds(5), margin: seconds(3) },
    ],
    [
      "a give-up while ahead",
      [steadily(3, 1000), steadily(6, 500)],
      { others: [{ type: "give-up", seat: 1, at: 4000 }] },
      { kind: "gave-up", left: pairs(14), at: 4000 },
    ],
    [
      "leaving",
      [steadily(3, 1000), [500]],
      { others: [{ type: "forfeit", seat: 1, at: 4000 }] },
      { kind: "left", left: pairs(19) },
    ],
    ["a time-out", [steadily(9, 1000), steadily(6, 1000)], { end: 60_000 }, { kind: "time-out", margin: pairs(3) }],
    ["a dropped connection", [EVEN, steadily(8, 900)], { end: 40_000, dropped: [1] }, { kind: "dropped", at: 7200 }],
    ["no move", [EVEN, []], {}, { kind: "no-move" }],
  ])("%s, from either seat", (_, gaps, options, cause) => {
    expect(play(gaps, options).verdict).toMatchObject({ ...cause, loser: 1 });
    const swapped = {
      ...options,
      starts: options.starts?.toReversed(),
      dropped: options.dropped?.map((seat) => 1 - seat),
      others: options.others?.map((event) => ({ ...event, seat: 1 - event.seat })),
    };
    expect(play(gaps.toReversed(), swapped).verdict).toMatchObject({ ...cause, loser: 0 });
  });

  test("nobody is blamed for a tie, when both give up, or after a removal", () => {
    const giveUps = [0, 1].map((seat) => ({ type: "give-up", seat, at: 2000 }));
    expect(play([EVEN, EVEN]).verdict).toEqual({ kind: "tie" });
    expect(play([[1000], []], { others: giveUps }).verdict).toEqual({ kind: "both-gave-up" });
    expect(play([[1000], [500]], { others: [{ type: "remove", seat: 1, at: 2000 }] }).verdict).toBeUndefined();
  });

  test("the quarters are each racer's times, as far as they got", () => {
    const { quarters } = play([EVEN, steadily(7, 2000)], { end: 30_000 });
    expect(quarters.map((own) => own.map(({ figure, isFinished }) => `${figure} ${isFinished}`))).toEqual([
      steadily(4, "5000 true"),
      ["10000 true", "20000 false"],
    ]);
  });
});

test("in Grab, the quarters are the shared board's, in points", () => {
  // The pairs are too far apart for a combo. The seats take turns, but seat 0 takes all of the second quarter.
  const takers = "01011" + "00000" + "10101" + "01010";
  const gapsOf = (seat) =>
    takers
      .split("")
      .flatMap((taker, index) => (Number(taker) === seat ? [(index + 1) * 6000] : []))
      .map((at, index, times) => at - (times[index - 1] ?? 0));
  const { unit, quarters, verdict } = play([0, 1].map(gapsOf), { rules: { mode: "grab" } });
  expect([unit, ...quarters.map((own) => own.map(({ figure }) => figure))]).toEqual([
    "points",
    [200, 500, 200, 300],
    [300, 0, 300, 200],
  ]);
  expect(verdict).toMatchObject({ kind: "quarter", quarter: 1, loser: 1, amount: { by: 500 }, margin: { by: 400 } });
});

describe("in a race for the fewest steps", () => {
  const board = slide.fromGrid({ width: 3, height: 3, cells: [0, 2, 3, 1, 5, 6, 4, 7, 8] });
  const ROUTE = [1, 4, 7, 8];

  /** Seat 0 takes the shortest route, slowly. */
  function against(tiles, gap) {
    const run = startRace({ game: "slide", rules: { mode: "fewest" }, board });
    const moves = [ROUTE, tiles].flatMap((route, seat) =>
      route.map((tile, index) => ({ seat, tile, at: (index + 1) * [5000, gap][seat] })),
    );
    for (const { seat, tile, at } of moves.toSorted((a, b) => a.at - b.at))
      expect(run.act(seat, at, { type: "move", tiles: [tile] })).toBeUndefined();
    run.record({ type: "end", at: run.race.at });
    return debriefOf(run.setup, run.log).verdict;
  }

  test.each([
    ["a detour", [1, 4, 4, 4, 7, 8], 100, { kind: "quarter", quarter: 2, amount: { by: 2, unit: "steps" } }],
    ["equal steps", ROUTE, 6000, { kind: "tie-break", amount: { by: 4, unit: "steps" }, margin: seconds(4) }],
    ["no finish", [1], 100, { kind: "unfinished", left: { by: 3, unit: "steps" } }],
  ])("%s", (_, tiles, gap, cause) => expect(against(tiles, gap)).toMatchObject({ ...cause, loser: 1 }));
});

test("what is said of bots' races agrees with their logs", () => {
  const ways = [
    [link, "link", { width: 6, height: 4 }, [{}, { mode: "grab" }, { items: true }, { items: "catch-up" }]],
    [slide, "slide", { width: 3, height: 3 }, [{}, { mode: "fewest" }, { teams: true }]],
  ].flatMap(([puzzle, game, size, all]) => all.map((rules) => ({ puzzle, game, size, rules })));
  const kinds = new Set();
  for (const number of range(140)) {
    const random = seeded(`debrief ${number}`);
    const { puzzle, game, size, rules } = ways[number % ways.length];
    const seats = [0, 1].map((team) => ({ team, startsAt: 0 }));
    const setup = setUp(game, { ...CLASSIC_RULES, ...rules }, seats, puzzle.deal(size, String(number)));
    const log = thinkNow(
      runBots(openRace(setup), function* (bot) {
        for (const wait of playBot(bot, 0.3 + random() / 2, random)) yield random() < 0.02 ? wait + 15_000 : wait;
      }),
    );
    const { race } = fold(setup, log);
    const { unit, quarters, verdict } = debriefOf(setup, log);
    const totals = race.racers.map(
      ({ finishedAt = race.at, steps, score }) => ({ time: finishedAt, steps, points: score })[unit],
    );
    expect(quarters.map((own) => sum(own.map(({ figure }) => figure)))).toEqual(totals);

    kinds.add(verdict.kind);
    const { kind, loser, amount, quarter, margin, at } = verdict;
    expect(winnersOf(race)).toEqual(kind === "tie" ? [] : [1 - loser]);
    if (margin?.unit === unit && race.racers[loser].finishedAt) expect(margin.by).toBe(Math.abs(totals[0] - totals[1]));
    const lostIn = (index) =>
      (unit === "points" ? -1 : 1) * (quarters[loser][index].figure - quarters[1 - loser][index].figure);
    const finished = range(quarters[loser]?.filter(({ isFinished }) => isFinished).length ?? 0);
    if (kind === "quarter")
      expect([lostIn(quarter), finished.every((each) => lostIn(each) <= amount.by)]).toEqual([amount.by, true]);
    if (kind === "steady") expect(finished.filter((each) => lostIn(each) <= 0)).toEqual([]);
    if (kind === "stall")
      expect(
        log.filter(
          (event) => event.type === "move" && event.seat === loser && event.at > at && event.at < at + amount.by,
        ),
      ).toEqual([]);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(["quarter", "steady", "stall"]));
});
