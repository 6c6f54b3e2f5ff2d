import { readFileSync } from "node:fs";
import { thinkNow } from "@tilerace/engine";
import { expect, test } from "vitest";
import { parseSolves, serializeSolves } from "./solves-file.ts";

const FILE = readFileSync(new URL("fixtures/v1-solves.json", import.meta.url), "utf8");
const read = (text) => thinkNow(parseSolves(text));

function edited(edit) {
  const file = JSON.parse(FILE);
  edit(file.solves[2], file);
  return JSON.stringify(file);
}

test("the first version opens, and its steps and DNFs follow from the moves", () => {
  expect(read(FILE).value.map(({ solve }) => [solve.time, solve.steps, solve.isSolved])).toEqual([
    [7000, undefined, true],
    [310, 2, true],
    [2500, 3, false],
    [450, 2, true],
  ]);
});

test("what is read is written again as it was", () => {
  expect(thinkNow(serializeSolves(read(FILE).value)).join("")).toBe(FILE);
  expect(read(thinkNow(serializeSolves([])).join(""))).toEqual({ ok: true, value: [] });
});

test.each([
  ["a move off the board", (solve) => (solve.legs[0].solution = "R2")],
  ["a wait too few", (solve) => solve.legs[0].waits.pop()],
  ["a wait below nothing", (solve) => (solve.legs[1].waits = [-1])],
  ["moves after its time", (solve) => (solve.time = 899)],
  ["a board that was skipped", (solve) => Object.assign(solve.legs[0], { solution: "L", waits: [0] })],
  ["moves after the end", (solve) => Object.assign(solve.legs[1], { solution: "LUD", waits: [0, 0, 0] })],
  ["a board too many", (solve) => (solve.category = "size=3x3")],
  ["a board of another size", (solve) => (solve.category = "size=4x4&relay=square")],
  ["an unsolvable scramble", (solve) => (solve.legs[1].scramble = "0 2/3 1")],
  ["an unknown category", (solve) => (solve.category += "&gravity=down")],
  ["a path for a picture", (solve) => (solve.picture = "../secret")],
  ["a date that is none", (solve) => (solve.at = 9e15)],
])("a solve with %s refuses the file, and is named", (_, edit) => {
  expect(read(edited(edit))).toEqual({ ok: false, reason: "bad-solve", number: 3 });
});

test.each(["", "No.,Date\r\n1,", FILE.slice(0, 300), "[]", '{"format":"tilerace-replay","version":1}'])(
  "%j is no file of solves",
  (text) => expect(read(text)).toEqual({ ok: false, reason: "not-solves" }),
);

test("a later version says so", () => {
  expect(read(edited((_, file) => (file.version = 2)))).toEqual({ ok: false, reason: "newer-version" });
});
