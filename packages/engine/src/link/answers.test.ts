import * as fc from "fast-check";
import { expect, test } from "vitest";
import { answersIn, boardOf, confusionsIn, link, pick, range, seeded, shuffled, tallyOf } from "../index.ts";
import { dealDeck, deckOf, numberedDeck, tangledDecks } from "../testing/decks.ts";
import { searchPath } from "../testing/link-reference.ts";
import { startRace } from "../testing/races.ts";

const WORDS = deckOf("cat=猫 dog=狗 cow=牛 pig=猪");

/** Plays steps such as "cat 猫", or "1 cat 狗" for the second seat. Gives each seat's answers in words. */
function answersAfter(steps, { deck = WORDS, settings = {}, rules = {}, change = (board) => board } = {}) {
  const { board, hand, seenOn, tileOf } = dealDeck(deck, settings);
  const run = startRace({ board: change(board, tileOf), rules });
  for (const [index, step] of steps.entries()) {
    const [seat, ...texts] = step.startsWith("1 ") ? [1, ...step.split(" ").slice(1)] : [0, ...step.split(" ")];
    const tiles = texts.map((text) => seenOn(boardOf(run.race, seat)).find((seen) => seen?.text === text).tile);
    expect(run.act(seat, index * 20_000, { type: "move", tiles })).toBeUndefined();
  }
  return answersIn(run.setup, run.log, hand).map((answers) =>
    answers.map(({ pair, outcome, confusedWith }) => [pair.a.text, outcome, confusedWith?.a.text].join(" ").trim()),
  );
}

test("the last pair is forced", () => {
  expect(answersAfter(["cat 猫", "狗 dog", "cow 牛", "pig 猪"])).toEqual([
    ["cat correct", "dog correct", "cow correct", "pig forced"],
    [],
  ]);
});

test("a correction gives its pair away, and with it the only other pair", () => {
  expect(answersAfter(["狗 cat", "dog 狗", "cat 猫", "cow 猪", "pig 猪", "cow 牛"])[0]).toEqual([
    "dog mistake cat",
    "dog forced",
    "cat correct",
    "cow mistake pig",
    "pig forced",
    "cow forced",
  ]);
});

test("a second copy of a pair is forced, and in Grab even if a rival took the first", () => {
  const settings = { width: 4, height: 4 };
  expect(answersAfter(["cat 猫", "cat 猫", "1 cat 猫"], { settings })).toEqual([
    ["cat correct", "cat forced"],
    ["cat correct"],
  ]);
  expect(answersAfter(["cat 猫", "1 cat 猫", "dog 牛", "1 dog 狗"], { settings, rules: { mode: "grab" } })).toEqual([
    ["cat correct", "dog mistake cow"],
    ["cat forced", "dog correct"],
  ]);
});

test("pairs that share a side are told apart, and are forced once only they are left", () => {
  const deck = deckOf("2×6=12 3×4=12 1×12=12 2×2=4");
  expect(answersAfter(["12 3×4", "12 2×6", "2×2 4", "12 1×12"], { deck })[0]).toEqual([
    "3×4 correct",
    "2×6 correct",
    "2×2 correct",
    "1×12 forced",
  ]);
  expect(
    tallyOf(answersAfter(["2×2 4", "12 3×4"], { deck })[0].map((text) => ({ outcome: text.split(" ")[1] }))),
  ).toEqual({ correct: 1, mistakes: 0 });
});

test("a face-down tile that is picked second could have been found by trying", () => {
  const change = (board, tileOf) => ({ ...board, faceDown: ["猫", "狗"].map(tileOf) });
  expect(answersAfter(["cat 猫", "狗 dog"], { change })[0]).toEqual(["cat forced", "dog correct"]);
});

const nameOf = ({ a, b }) => `${a.text}=${b.text}`;

/** Plays at random, and marks each move from what is written on the tiles. */
function playAndMark({ board, hand, seenOn }, rules, seed) {
  const random = seeded(seed);
  const run = startRace({ board, rules: { hints: 3, ...rules } });
  const names = hand.pairs.map(nameOf);
  const [expected, shown] = [range(2).map(() => []), range(2).map(() => new Set())];
  const dealt = seenOn(board).filter(Boolean);
  const spell = (tiles) => {
    const textOn = (side) => dealt.find((seen) => tiles.includes(seen.tile) && seen.side === side).text;
    return `${textOn("a")}=${textOn("b")}`;
  };
  const dealtFor = (tile) => names[Math.floor((board.faces[tile] - 1) / 2)];

  for (let at = 0; at < 150_000; at += 2500) {
    const seat = pick([0, 1], random);
    const [now, racer] = [boardOf(run.race, seat), run.race.racers[seat]];
    const seen = seenOn(now).flatMap((each, cell) => (each && !now.ice?.includes(each.tile) ? { ...each, cell } : []));
    if (seen.length === 0) continue;
    const isOpen = ({ side, text }) =>
      hand.pairs.some((pair) => pair[side].text === text && !shown[seat].has(nameOf(pair)));
    const open = seen.filter(isOpen);
    const couldBeWrong = open.some((a) =>
      open.some(
        (b) =>
          a.side < b.side &&
          !names.includes(`${a.text}=${b.text}`) &&
          (now.hasFreePaths || searchPath(link.toGrid(now), a.cell, b.cell)),
      ),
    );

    const right = shuffled(link.tilesOf(now, pick(link.legalMoves(now), random)), random);
    const item = racer.blasts ? "bomb" : racer.items[0];
    const action = pick(
      [
        ...range(4).map(() => ({ type: "move", tiles: right })),
        { type: "move", tiles: [pick(seen, random).tile, pick(seen, random).tile] },
        { type: "hint" },
        ...range(3).map(() =>
          ["bomb", "compass", "rocket", "shield"].includes(item)
            ? { type: item, ...(item === "bomb" && { tiles: right }) }
            : { type: "attack", item, target: 1 - seat },
        ),
      ],
      random,
    );
    if (run.act(seat, at, action)) continue;

    const { tiles } = action;
    if (tiles && names.includes(spell(tiles))) {
      const isFree = action.type === "bomb" || now.faceDown?.includes(tiles[1]) || shown[seat].has(spell(tiles));
      expected[seat].push([spell(tiles), at, couldBeWrong && !isFree ? "correct" : "forced", undefined]);
      for (const each of rules.mode === "grab" ? [0, 1] : [seat]) shown[each].add(spell(tiles));
    } else if (tiles) {
      expected[seat].push([dealtFor(tiles[0]), at, "mistake", dealtFor(tiles[1])]);
      shown[seat].add(dealtFor(tiles[0]));
    }
    const isGuided = action.type === "hint" || at < run.race.racers[seat].guidedUntil;
    if (isGuided && run.advice(seat)) shown[seat].add(spell(run.advice(seat)));
  }
  return { run, expected };
}

test("the answers are those of a plain marking, on any deck and board and under any rules", async () => {
  const decks = fc.oneof(tangledDecks, fc.integer({ min: 2, max: 30 }).map(numberedDeck));
  const boards = fc.record({
    width: fc.constantFrom(4, 6),
    height: fc.constantFrom(2, 4, 6),
    paths: fc.constantFrom("free", "link"),
    ice: fc.constantFrom(0, 40),
    faceDown: fc.constantFrom(0, 40),
    stones: fc.constantFrom(0, 10),
  });
  const allRules = fc.constantFrom({}, { mode: "grab" }, { items: true }, { items: "catch-up" });
  const used = new Set();
  await fc.assert(
    fc.property(decks, boards, allRules, fc.string(), (deck, settings, rules, seed) => {
      const dealt = dealDeck(deck, settings, seed);
      const { run, expected } = playAndMark(dealt, rules, seed);
      const answers = answersIn(run.setup, run.log, dealt.hand);
      const named = ({ pair, at, outcome, confusedWith: other }) => [nameOf(pair), at, outcome, other && nameOf(other)];
      expect(answers.map((each) => each.map(named))).toEqual(expected);
      const confused = confusionsIn(run.race, dealt.hand, [0]).reduce((sum, { count }) => sum + count, 0);
      expect(tallyOf(answers[0]).mistakes).toBe(confused);
      for (const { type } of run.log) used.add(type);
    }),
    { numRuns: 200, seed: 1 },
  );
  expect([...used]).toEqual(expect.arrayContaining(["hint", "bomb", "compass", "attack"]));
});
