import { SPREADSHEET_FORMATS, uniquePairFilter, PairSchema } from "@tilerace/protocol";
import * as fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { read } from "../testing/lists.ts";
import { exportPairs } from "./export.ts";
import { STARTERS } from "./starters/index.ts";

const TRICKY = [
  "=",
  "+",
  "-",
  "@",
  "＝",
  "'",
  '"',
  ",",
  ";",
  "|",
  " - ",
  " ",
  "#",
  "1.",
  "007",
  "1/2",
  "<b>",
  "&amp;",
  "_x0041_",
  "Side A",
  "Word",
  "---",
  "#N/A",
  "{{c1::a}}",
  "猫",
  "قط",
];
const text = fc.oneof(
  fc.array(fc.constantFrom(...TRICKY), { maxLength: 4 }).map((parts) => parts.join("")),
  fc.string({ unit: "grapheme" }),
  fc.string({ unit: "binary" }),
);
const side = fc.record({ text, picture: fc.constantFrom(undefined, undefined, undefined, "up-abc123", "animal-7") });
const decks = fc
  .array(fc.record({ a: side, b: side }), { maxLength: 12 })
  .map((pairs) => pairs.flatMap((pair) => PairSchema.safeParse(pair).data ?? []).filter(uniquePairFilter()))
  .filter((pairs) => pairs.length > 0);

test.each(SPREADSHEET_FORMATS)("any deck that is exported as %s reads back as it was", async (format) => {
  await fc.assert(
    fc.asyncProperty(decks, async (pairs) => {
      const { imported, doubts } = await read(await exportPairs(pairs, format));
      expect({ ...imported, doubts }).toEqual({ pairs, skipped: [], unused: [], doubts: [] });
    }),
    { numRuns: 400 },
  );
});

test("no exported cell is a formula", async () => {
  await fc.assert(
    fc.asyncProperty(decks, async (pairs) => {
      const cells = Papa.parse(Buffer.from(await exportPairs(pairs, "csv")).toString(), { delimiter: "," }).data.flat();
      expect(cells.filter((cell) => /^[=+\-@＝\t\r]/.test(cell))).toEqual([]);
      const sheet = strFromU8(unzipSync(await exportPairs(pairs, "xlsx"))["xl/worksheets/sheet1.xml"]);
      expect(sheet).not.toMatch(/<f[ >]/);
    }),
  );
});

test.each(STARTERS.map(({ deck }) => [deck.id, deck.pairs]))(
  "%s is a deck that a player could have saved",
  (_, pairs) => {
    expect(pairs.map((pair) => PairSchema.parse(pair)).filter(uniquePairFilter())).toEqual(pairs);
    expect(pairs.length).toBeGreaterThanOrEqual(12);
  },
);

test("the starter sums are right", () => {
  const WAYS = {
    "+": (x, y) => x + y,
    "−": (x, y) => x - y,
    "×": (x, y) => x * y,
    "÷": (x, y) => x / y,
    "/": (x, y) => (100 * x) / y,
  };
  const sums = STARTERS.flatMap(({ deck }) => deck.pairs).filter(({ a }) => /^\d/.test(a.text));
  expect(sums.length).toBeGreaterThan(200);
  for (const { a, b } of sums) {
    const [, x, sign, y] = /^(\d+) ?(\D) ?(\d+)$/.exec(a.text);
    expect(WAYS[sign](Number(x), Number(y)), a.text).toBe(Number.parseFloat(b.text));
  }
});
