import * as fc from "fast-check";
import { expect, test } from "vitest";
import { COMBO_WINDOW, extendCombo, noCombo, pointsFor } from "./combo.ts";

function lengthsAt(times) {
  let combo = noCombo(0);
  return times.map((at) => (combo = extendCombo(combo, at)).length);
}

/** When moves made at a steady pace arrive, if the network holds them back for a while. */
function stalled(pace, from, duration) {
  return Array.from({ length: 30 }, (_, index) => (index + 1) * pace).map((at) =>
    at > from && at < from + duration ? from + duration : at,
  );
}

test("quick links build a combo, and a pause ends it", () => {
  expect(lengthsAt([1000, 2000, 5000, 8001, 9000])).toEqual([1, 2, 3, 1, 2]);
});

test("a combo is worth more, up to three times", () => {
  expect([1, 2, 6, 11, 40].map((length) => pointsFor(100, length))).toEqual([100, 120, 200, 300, 300]);
});

test("a bunch of slow links earns no combo", async () => {
  const slow = fc.integer({ min: COMBO_WINDOW + 1, max: 8000 });
  await fc.assert(
    fc.property(slow, fc.nat(20_000), fc.nat(20_000), (pace, from, more) => {
      expect(Math.max(...lengthsAt(stalled(pace, from, 2 * pace + 1 + more)))).toBe(1);
    }),
  );
});

test("a stall does not cost a quick racer the combo", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 600, max: 1500 }), fc.nat(5000), fc.nat(5000), (pace, from, duration) => {
      expect(lengthsAt(stalled(pace, from, duration)).at(-1)).toBe(30);
    }),
  );
});
