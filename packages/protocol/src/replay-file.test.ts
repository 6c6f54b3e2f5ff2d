import { readdirSync, readFileSync } from "node:fs";
import { CLASSIC_RULES, conflictInRules, GAMES, MODE_NAMES, PUZZLES } from "@tilerace/engine";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_ACTIONS_PER_RACE, MAX_REPLAY_BYTES, MAX_REPLAY_EVENTS } from "./limits.ts";
import { inspectReplay, readReplay, writeReplay } from "./replay-file.ts";

const FIXTURES = new URL("fixtures/", import.meta.url);
const fixture = (name) => readFileSync(new URL(name, FIXTURES), "utf8");
const FILE = fixture("v1-link-race.json");

function edited(edit) {
  const replay = JSON.parse(FILE);
  edit(replay);
  return JSON.stringify(replay);
}

/** Changed by someone who knows how the checksum is made. */
function forged(edit) {
  const replay = readReplay(FILE).value;
  edit(replay);
  return writeReplay(replay);
}

test("every fixture opens, and there is one for each game and mode", () => {
  const opened = readdirSync(FIXTURES).map((name) => readReplay(fixture(name)));
  expect(opened.filter((replay) => !replay.ok)).toEqual([]);

  const ways = GAMES.flatMap((game) =>
    MODE_NAMES.filter((mode) => !conflictInRules(PUZZLES[game], { ...CLASSIC_RULES, mode })).map(
      (mode) => `${game} ${mode}`,
    ),
  );
  expect(new Set(opened.map(({ value }) => `${value.game} ${value.rules.mode}`))).toEqual(new Set(ways));
});

test.each([
  ["a byte order mark", `\uFEFF${FILE}`],
  ["Windows line ends", FILE.replaceAll("\n", "\r\n")],
  ["another layout", JSON.stringify(JSON.parse(FILE), null, "\t")],
  ["its keys in another order", JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(FILE)).toReversed()))],
  ["decomposed accents", FILE.normalize("NFD")],
])("a file with %s reads the same", (_, text) => {
  expect(text).not.toBe(FILE);
  expect(readReplay(text)).toEqual(readReplay(FILE));
});

test("a file that is cut off anywhere says so", () => {
  const reasons = Array.from(FILE.trimEnd(), (_, length) => readReplay(FILE.slice(0, length)).reason);
  expect(new Set(reasons)).toEqual(new Set(["replay-cut-off"]));
});

test("a change to any one character is noticed", async () => {
  const places = [...FILE.matchAll(/\S/g)].map((match) => match.index);
  const property = fc.property(fc.constantFrom(...places), fc.constantFrom(...'07ax"{]-'.split("")), (place, sign) => {
    fc.pre(FILE[place] !== sign);
    expect(readReplay(FILE.slice(0, place) + sign + FILE.slice(place + 1)).ok).toBe(false);
  });
  await fc.assert(property, { numRuns: 500 });
});

const DEEP = "[".repeat(100_000) + "]".repeat(100_000);

test.each([
  ["other JSON", '{"format":"png"}', "not-a-replay"],
  ["null", "null", "not-a-replay"],
  ["a web page", "<!doctype html>", "not-a-replay"],
  ["a later format", edited((replay) => Object.assign(replay, { version: 4, events: "packed" })), "replay-newer"],
  ["later rules", edited((replay) => replay.rulesVersion++), "replay-newer"],
  ["one byte too many", FILE.padEnd(MAX_REPLAY_BYTES + 1), "replay-too-large"],
  ["another name", edited((replay) => (replay.seats[0].name = "Mallory")), "replay-changed"],
  ["a missing quote", FILE.replace('"game"', 'game"'), "replay-changed"],
  ["endless nesting", FILE.replace('"settings": {', `"settings": {"x":${DEEP},`), "replay-changed"],
  [
    "endless nesting in a board",
    fixture("v1-slide-race.json").replace('"board": {', `"board": {"x":${DEEP},`),
    "replay-changed",
  ],
  ["no board", edited((replay) => (replay.board = null)), "replay-changed"],
  ["no settings", edited((replay) => delete replay.settings), "replay-changed"],
  ["a forged time", forged((replay) => replay.seats.find((seat) => seat.time).time--), "replay-changed"],
  ["a forged move", forged((replay) => (replay.events[0].tiles = [1, 1])), "replay-changed"],
  [
    "a shuffle with no outcome",
    forged(({ events }) => delete events.find((event) => event.outcome).outcome),
    "replay-changed",
  ],
  ["no end", forged((replay) => replay.events.pop()), "replay-changed"],
])("%s is refused with its cause", (_, text, reason) => {
  expect(readReplay(text)).toEqual({ ok: false, reason });
});

const withEvents = (json) => FILE.replace(/"events": \[[^]*\]/, () => `"events": [${json}]`);

test.each([
  ["12 MB of empty events", () => withEvents("{},".repeat(4_000_000) + "{}"), /more events or values than a race/],
  ["a million empty events", () => withEvents("{},".repeat(1_000_000) + "{}"), /^event 1 lacks a field/],
  ["a million empty seats", () => FILE.replace('"seats": [', `"seats": [${"{},".repeat(1_000_000)}`), /too many/],
  [
    "a move of a million tiles",
    () => edited(({ events }) => (events[1].tiles = Array(1_000_000).fill(""))),
    /^event 2 /,
  ],
  ["no events", () => edited((replay) => delete replay.events), /^"events" is missing/],
  ["a seat with no name", () => edited(({ seats }) => (seats[1].name = null)), /^"seats\[1]\.name" is missing/],
  ["a note on a seat", () => edited(({ seats }) => (seats[0].note = "")), /^"seats\[0]" has a field that no/],
  ["a trailing comma", () => FILE.replace(/"\s*}\s*$/, '",}'), /^it is not valid JSON .*line \d+/],
  ["a control sign", () => FILE.replace('"version": 1', '"version": \u001B[2J'), /^it is not valid JSON \P{Cc}+$/u],
  ["a code fence", () => `\`\`\`json\n${FILE}\`\`\``, /text before its first brace/],
  ["a forged move", () => forged((replay) => (replay.events[2].tiles = [1, 1])), /^event 3 breaks the rules/],
  ["a forged score", () => forged((replay) => replay.seats[1].score++), /result of seat 1$/],
  ["another date", () => edited((replay) => replay.endedAt++), /checksum/],
])("the inspection of a file with %s names the fault", (_, make, detail) => {
  expect(inspectReplay(make())).toMatchObject({ ok: false, detail: expect.stringMatching(detail) });
});

test("the longest race that the server can hold is within the limits of a file", () => {
  // Only Slide has moves without end, and no event that can be repeated is longer than this.
  const longest = { type: "move", tiles: [99], n: MAX_ACTIONS_PER_RACE, seat: 31, at: 99_999_999 };
  const replay = readReplay(fixture("v1-slide-race.json")).value;
  const [one, two] = [[longest], [longest, longest]].map((events) => writeReplay({ ...replay, events }));
  const line = one.split("\n").find((each) => each.includes('"move"')) + ",\n";
  expect(line).toHaveLength(two.length - one.length);

  const text = one.replace(/ *{"type":"move"/, (first) => line.repeat(MAX_REPLAY_EVENTS - 1) + first);
  // Spoilt near its start, so that it is judged by its size and not played.
  expect(readReplay(`${text.slice(0, 40)}!${text.slice(40)}`).reason).toBe("replay-changed");
});
