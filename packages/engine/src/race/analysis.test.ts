import * as fc from "fast-check";
import { expect, test } from "vitest";
import { analyse, boardOf, fold, isTooFast, link, PAUSES_PER_RACER, progressOf, standingsOf } from "../index.ts";
import { startRace } from "../testing/races.ts";

/** A A B B over C C D D. */
const FOUR_PAIRS = link.fromGrid({ width: 4, height: 2, cells: [1, 1, 2, 2, 3, 3, 4, 4] });

test("tells each racer's progress, the lead changes and the longest pauses", () => {
  const run = startRace({ board: FOUR_PAIRS });
  const script = [
    [0, 1000],
    [1, 1500],
    [1, 2000],
    [0, 7000],
    [0, 7100],
    [0, 7300],
  ];
  for (const [seat, at] of script) run.move(seat, at);
  run.record({ type: "end", at: 9000 });
  const { progress, leads, pauses } = analyse(run.setup, run.log);

  expect(progress.map((points) => points.map((point) => `${point.progress}@${point.at}`).join(" "))).toEqual([
    "0@0 0.25@1000 0.5@7000 0.75@7100 1@7300",
    "0@0 0.25@1500 0.5@2000 0.5@9000",
  ]);
  expect(leads.map(({ seat, at }) => `${seat}@${at}`)).toEqual(["0@1000", "1@2000", "0@7100"]);
  expect(pauses.slice(0, 2)).toMatchObject([
    {
      seat: 1,
      from: 2000,
      to: 9000,
      openMoves: [
        [5, 6],
        [7, 8],
      ],
    },
    { seat: 0, from: 1000, to: 7000, openMoves: { length: 3 } },
  ]);
});

test("agrees with folding the log afresh at every point", async () => {
  const moves = fc.array(fc.tuple(fc.nat(2), fc.integer({ min: 1, max: 4000 })), { minLength: 1, maxLength: 30 });
  const property = fc.property(fc.constantFrom("race", "grab"), moves, (mode, script) => {
    const run = startRace({ rules: { mode }, teams: [0, 1, 0] });
    for (const [seat, wait] of script) run.move(seat, run.race.at + wait);
    const { progress, leads, pauses } = analyse(run.setup, run.log);
    const raceAt = (time) =>
      fold(
        run.setup,
        run.log.filter((event) => event.at <= time),
      ).race;

    for (const [seat, points] of progress.entries()) {
      const times = [0, ...run.log.filter((event) => event.seat === seat).map((event) => event.at)];
      expect(points).toEqual(times.map((at) => ({ at, progress: progressOf(raceAt(at), seat) })));

      const gaps = times.slice(1).map((at, index) => at - times[index]);
      const own = pauses.filter((pause) => pause.seat === seat);
      expect(own.map(({ from, to }) => to - from)).toEqual(gaps.toSorted((a, b) => b - a).slice(0, PAUSES_PER_RACER));
      for (const { to, board } of own) expect(board).toEqual(boardOf(raceAt(to - 1), seat));
    }
    for (const { at } of run.log) {
      const leader = leads.findLast((lead) => lead.at <= at).seat;
      expect(standingsOf(raceAt(at)).find(({ seat }) => seat === leader).place).toBe(1);
    }
  });
  await fc.assert(property, { numRuns: 40 });
});

test.each([
  [0, 1000, false],
  [0, 999, true],
  [5000, 5999, true],
])("four pairs from %i ms, all arriving at %i ms, are too fast: %s", (start, at, result) => {
  const run = startRace({ board: FOUR_PAIRS, starts: [start] });
  run.clear(0, at);
  expect([isTooFast(run.race, 0), isTooFast(run.race, 1)]).toEqual([result, false]);
});
