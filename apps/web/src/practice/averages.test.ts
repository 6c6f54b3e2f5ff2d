import * as fc from "fast-check";
import { expect, test } from "vitest";
import { AVERAGE_SIZES, DNF, statsOf, rollingAverages, withTime } from "./averages.ts";

const DROPPED = { 1: 0, 5: 1, 12: 1, 50: 3, 100: 5 };

function plainAverage(count, results) {
  if (results.length < count) return undefined;
  const window = results.slice(-count);
  if (window.filter((result) => result === DNF).length > DROPPED[count]) return DNF;
  for (let turn = 0; turn < DROPPED[count]; turn++)
    for (const extreme of [Math.min, Math.max]) window.splice(window.indexOf(extreme(...window)), 1);
  return window.reduce((sum, result) => sum + result) / window.length;
}

test.each([
  [[1, 900, 100, 20, 30, 40], 170 / 3],
  [[10, 20, 30, 40], undefined],
  [[10, DNF, 20, 30, 40], 30],
  [[10, DNF, 20, DNF, 40], DNF],
])("the average of 5 after %j is %s", (results, average) =>
  expect(statsOf(5, rollingAverages(5, results)).latest).toBe(average),
);

test("every rolling average equals a plain recount", async () => {
  const result = fc.oneof({ arbitrary: fc.nat(40), weight: 15 }, { arbitrary: fc.constant(DNF), weight: 1 });
  await fc.assert(
    fc.property(
      fc.array(result, { maxLength: 130, size: "max" }),
      fc.constantFrom(...AVERAGE_SIZES),
      (results, count) => {
        const plain = results.map((_, last) => plainAverage(count, results.slice(0, last + 1)));
        expect(rollingAverages(count, results)).toEqual(plain);
        const known = plain.filter((average) => average !== undefined);
        expect(statsOf(count, rollingAverages(count, results)).best).toBe(
          known.length > 0 ? Math.min(...known) : undefined,
        );
      },
    ),
    { seed: 1 },
  );
});

test("records keep twelve times, and a best outlives them", () => {
  const records = [5, ...Array(13).fill(100)].reduce(withTime, undefined);
  expect(records).toEqual({ recent: Array(12).fill(100), best: { 1: 5, 5: 100, 12: 100 } });
});
