import * as fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { csvOf, unescapeCell } from "./csv.ts";

const SIGNS = ["=", "+", "-", "@", "＝", ";", ",", "\t", "\n", "\r", " ", "　", '"', "'", "x", "1"];
const text = fc.string({ unit: fc.constantFrom(...SIGNS), maxLength: 6 });
const table = fc.array(fc.array(fc.oneof(text, fc.nat()), { minLength: 2, maxLength: 2 }), {
  minLength: 1,
  maxLength: 3,
});

const cellsIn = (csv) => Papa.parse(csv.slice(1, -2), { delimiter: ",", newline: "\r\n" }).data;

test("a name with a formula between semicolons stays text", () => {
  expect(csvOf([[1, "x;=1+1;", "a; b-c", -2]])).toBe(`\uFEFF1,"x;'=1+1;","a; b-c",-2\r\n`);
});

test("no cell is a formula, whether a spreadsheet splits on commas, or on semicolons or tabs with no regard for quotes", async () => {
  await fc.assert(
    fc.asyncProperty(table, async (rows) => {
      const csv = csvOf(rows);
      const cells = [...cellsIn(csv).flat(), ...csv.split(/[;\r\n]/), ...csv.split(/[\t\r\n]/)];
      expect(cells.filter((cell) => /^["\s]*[=+\-@＝]/.test(cell))).toEqual([]);
    }),
    { numRuns: 2000 },
  );
});

test("every cell reads back as it was", async () => {
  await fc.assert(
    fc.asyncProperty(table, async (rows) => {
      expect(cellsIn(csvOf(rows)).map((row) => row.map(unescapeCell))).toEqual(rows.map((row) => row.map(String)));
    }),
    { numRuns: 2000 },
  );
});
