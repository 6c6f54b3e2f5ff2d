import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fitText, isRightToLeft, LINE_HEIGHT } from "./fit-text.ts";

const measure = (text) => Array.from(text).reduce((width, sign) => width + (sign > "\u2E80" ? 1 : 0.5), 0);
const fit = (text, width, height) => fitText(text, { width, height }, { largest: 30, readable: 13 }, measure);

test("any text fits any tile, and changes only in the spaces and hyphens at its breaks", async () => {
  const side = fc.integer({ min: 8, max: 260 });
  await fc.assert(
    fc.property(fc.string({ unit: "grapheme", maxLength: 120, size: "max" }), side, side, (text, width, height) => {
      const { lines, size } = fit(text, width, height);
      expect(lines.join("").replaceAll(/[\s-]/g, "")).toBe(text.replaceAll(/[\s-]/g, ""));
      expect(Math.max(0, ...lines.map(measure)) * size).toBeLessThanOrEqual(width);
      expect(lines.length * size * LINE_HEIGHT).toBeLessThanOrEqual(height);
    }),
  );
});

test.each([
  ["12 × 11", ["12 × 11"]],
  ["grandmother", ["grandmother"]],
  ["washing machine", ["washing", "machine"]],
  ["mother-in-law's", ["mother-", "in-law's"]],
  ["你好，我的朋友。", ["你好，", "我的", "朋友。"]],
  ["Rindfleischetikettierung", ["Rindfleisch-", "etikettieru-", "ng"]],
  ["достопримечательность", ["достопримеч-", "ательность"]],
  ["12345678901234567890", ["123456789012", "34567890"]],
])("%s breaks into %j on a phone's tile", (text, lines) => {
  expect(fit(text, 80, 60).lines).toEqual(lines);
});

test("the first letter gives the direction", () => {
  expect(["3 كتب", "(שלום)", "book كتاب", "12"].map(isRightToLeft)).toEqual([true, true, false, false]);
});
