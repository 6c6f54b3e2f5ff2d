import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dealerByNeed, drawHand, GRAVITIES, idOfPair, link, pick, proveDeal, range, seeded } from "../index.ts";
import { sizeFor } from "../link/decks.ts";
import { dealDeck, deckOf, numberedDeck, tangledDecks } from "../testing/decks.ts";
import { searchPath } from "../testing/link-reference.ts";

const boards = fc.oneof(
  fc.record({ paths: fc.constantFrom("free", "link") }),
  fc.record({
    paths: fc.constantFrom("free", "link"),
    width: fc.integer({ min: 2, max: 8 }),
    height: fc.integer({ min: 2, max: 6 }),
    gravity: fc.constantFrom(...GRAVITIES),
    stones: fc.constantFrom(0, 0, 15),
    ice: fc.constantFrom(0, 0, 40),
  }),
);

/** Every right answer that can be given now, from the deck's rows and the texts in view alone. */
function rightAnswers(deck, board, seen) {
  const isRow = (a, b) => deck.pairs.some((pair) => pair.a.text === a.text && pair.b.text === b.text);
  const cells = range(seen.length).filter((cell) => seen[cell] && !board.ice?.includes(seen[cell].tile));
  return cells
    .flatMap((from) => cells.filter((to) => from < to).map((to) => [from, to]))
    .filter(([from, to]) => isRow(seen[from], seen[to]) || isRow(seen[to], seen[from]))
    .filter(([from, to]) => seen[from].text !== seen[to].text || seen[from].side !== seen[to].side)
    .filter((move) => board.hasFreePaths || searchPath(link.toGrid(board), ...move));
}

describe("a deck's board", () => {
  test("takes just the deck's right answers, and any order of them clears it", async () => {
    await fc.assert(
      fc.property(tangledDecks, boards, fc.string(), (deck, settings, seed) => {
        let { board, seenOn } = dealDeck(deck, settings, seed);
        const random = seeded(seed);
        while (!link.isSolved(board)) {
          const answers = rightAnswers(deck, board, seenOn(board));
          expect(answers.length).toBeGreaterThan(0);
          expect(link.legalMoves(board).map(String).toSorted()).toEqual(answers.map(String).toSorted());
          board = link.play(board, pick(answers, random)).board;
          expect(link.parseBoard(board).ok).toBe(true);
        }
      }),
      { numRuns: 300 },
    );
  });

  test("shows every pair of its hand, and has a proof that needs no shuffle", async () => {
    await fc.assert(
      fc.property(tangledDecks, boards, fc.string(), (deck, given, seed) => {
        let { settings, board, hand } = dealDeck(deck, given, seed);
        expect(new Set(board.faces.filter(Boolean)).size).toBe(2 * hand.pairs.length);
        for (const move of proveDeal(settings, seed)) {
          const played = link.play(board, move);
          expect(played.outcome).toBeUndefined();
          board = played.board;
        }
        expect(link.isSolved(board)).toBe(true);
      }),
    );
  });

  test("lets either 12 go with either sum, and not with the other 12", () => {
    const { board, seenOn } = dealDeck(deckOf("2×6=12 3×4=12 5×5=25"));
    const cellsOf = (text) => range(6).filter((cell) => seenOn(board)[cell].text === text);
    const verdictOf = (from, to) => link.play(board, [from, to]).reason ?? "linked";
    for (const sum of ["2×6", "3×4"])
      expect(cellsOf("12").map((twelve) => verdictOf(cellsOf(sum)[0], twelve))).toEqual(["linked", "linked"]);
    expect(verdictOf(...cellsOf("12"))).toBe("different-faces");
    expect(verdictOf(cellsOf("5×5")[0], cellsOf("12")[0])).toBe("wrong-pair");
  });

  test("gets whole pairs back from a rival's attack", () => {
    let { board } = dealDeck(numberedDeck(12));
    for (const _ of range(5)) board = link.play(board, link.legalMoves(board)[0]).board;
    const attacked = link.withExtraPairs(board, 2);
    expect(link.legalMoves(attacked)).toHaveLength(9);
  });

  test("is the same for the same seed, for good", () => {
    const { board, seenOn } = dealDeck(numberedDeck(50), { width: 4, height: 2 }, "golden");
    expect(
      seenOn(board)
        .map(({ text }) => text)
        .join(" "),
    ).toMatchInlineSnapshot(`"a24 q16 a16 q46 q35 a46 a35 q24"`);
  });

  test.each([
    ["free", "5,6 0,3 7,8 2,4 10,11 13,15 1,12 9,14"],
    ["link", "0,3 2,4 5,6 1,7 8,10 13,15 11,12 9,14"],
  ])("with %s paths, is dealt by the same rehearsal where its pairs repeat", (paths, proof) => {
    const { settings } = dealDeck(numberedDeck(2), { width: 4, height: 4, paths }, "golden");
    expect(proveDeal(settings, "golden").join(" ")).toBe(proof);
  });
});

describe("hand after hand", () => {
  function* rounds(deck, size) {
    for (let round = 0, dealt = []; ; round++) {
      const drawn = drawHand(deck, size, `round ${round}`, { dealt });
      yield drawn.hand.pairs;
      dealt = drawn.dealt;
    }
  }

  test("covers a deck in the fewest rounds, again and again, and never repeats a hand at once", async () => {
    await fc.assert(
      fc.property(fc.integer({ min: 13, max: 200 }), (count) => {
        const hands = rounds(numberedDeck(count), 12)
          .take(Math.ceil((3 * count) / 12))
          .toArray();
        const times = Object.values(Object.groupBy(hands.flat(), idOfPair)).map((each) => each.length);
        expect(new Set(hands.slice(0, Math.ceil(count / 12)).flat()).size).toBe(count);
        expect(Math.min(...times)).toBe(3);
        for (const [round, hand] of hands.entries()) expect(hand).not.toEqual(hands[round + 1]);
      }),
      { numRuns: 30 },
    );
  });

  test("covers pairs that cannot share a board too", async () => {
    await fc.assert(
      fc.property(tangledDecks, (deck) => {
        expect(new Set(rounds(deck, 6).take(deck.pairs.length).toArray().flat()).size).toBe(deck.pairs.length);
      }),
    );
  });

  test("brings missed pairs back before those never seen", () => {
    const deck = numberedDeck(500);
    const missed = [deck.pairs[7], deck.pairs[300]];
    const ids = missed.map(idOfPair);
    expect(drawHand(deck, 4, "next", { dealt: ids, missed: ids }).hand.pairs).toEqual(expect.arrayContaining(missed));
  });
});

test.each([
  ["sums", "12 × 11", 100, "6x4"],
  ["Chinese words", "图书管理员", 100, "6x4"],
  ["longer words", "grandmother", 100, "6x3"],
  ["very long words", "Kraftfahrzeugsteuer", 100, "6x2"],
  ["sentences", "The quick brown fox jumps over the lazy dog, and runs on and on.", 100, "5x2"],
  [
    "Chinese sentences",
    "我每天早上七点起床然后和我的哥哥一起坐公共汽车去学校上课下午再一起走路回家吃晚饭再做完全部作业",
    100,
    "4x2",
  ],
  ["seven words", "cat", 7, "5x3"],
  ["one pair", "cat", 1, "2x2"],
])("a deck of %s gets a board to suit it", (_, text, count, size) => {
  const { width, height } = sizeFor({ pairs: range(count).map((index) => ({ a: { text }, b: { text: `${index}` } })) });
  expect(`${width}x${height}`).toBe(size);
});

test.each([
  ["a phrase", { text: "word ".repeat(6) }, "6x4"],
  ["a sentence", { text: "word ".repeat(16) }, "6x2"],
  ["a Chinese sentence", { text: "字".repeat(120) }, "3x2"],
  ["a picture's caption", { text: "word ".repeat(6), picture: "animal-1" }, "6x2"],
])("one long side among a thousand short ones, %s, gets tiles on which it can be read", (_, side, size) => {
  const pairs = range(1000).map((index) => ({ a: index === 7 ? side : { text: "cat" }, b: { text: `${index}` } }));
  const { width, height } = sizeFor({ pairs });
  expect(`${width}x${height}`).toBe(size);
});

test.each(["cat", "a longer phrase", "word ".repeat(20)])("any number of pairs like %j go on one board", (text) => {
  const counts = range(30).map((index) => index + 1);
  const leftOut = counts.filter((count) => {
    const pairs = range(count).map((index) => ({ a: { text }, b: { text: `${index}` } }));
    return (
      link.decks.handSize(link.parseSettings({ ...link.decks.sizeForAll({ pairs }), deck: "words" }, "solo").value) <
      count
    );
  });
  expect(leftOut).toEqual([]);
});

test("hands by need work through the needed pairs in order, begin again, and fill up from the rest", () => {
  const deck = numberedDeck(40);
  const draw = dealerByNeed(
    deck,
    [9, 8, 7, 6, 5].map((index) => deck.pairs[index]),
  );
  const next = (size) => draw(size, "seed").hand.pairs.map(({ a }) => a.text);
  expect([next(3), next(3)]).toEqual([
    ["q7", "q8", "q9"],
    ["q5", "q6", "q9"],
  ]);
  const large = next(8);
  expect([large.length, large]).toEqual([8, expect.arrayContaining(["q5", "q6", "q7", "q8", "q9"])]);
});

test("a needed pair that cannot share a board with a more needed one waits for the next", () => {
  const deck = deckOf("big=large big=great huge=large huge=vast cat=gato");
  const draw = dealerByNeed(deck, [deck.pairs[1], deck.pairs[2]]);
  const hands = [1, 2].map(() => draw(5, "seed").hand.pairs);
  expect(hands.map((pairs) => [1, 2].map((index) => pairs.includes(deck.pairs[index])))).toEqual([
    [true, false],
    [false, true],
  ]);
});
