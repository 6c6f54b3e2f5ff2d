import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_NOTATION_LENGTH, readScramble, readSolution, solveSlide, writeScramble, writeSolution } from "./index.ts";
import { anyDeal, drawn, spoiled } from "./testing/boards.ts";

const BOARD = drawn(`
  1 2 3
  4 . 6
  7 5 8`);

describe("a scramble", () => {
  test.each([
    "1 2 3/4 0 6/7 5 8",
    "  1  2 3 / 4 0 6 /7 5 8/ ",
    "1,2,3,4,0,6,7,5,8",
    "1, 2, 3\r\n4, 0, 6\r\n\r\n7, 5, 8\r\n",
    "1\t2\t3\n4\t0\t6\n7\t5\t8",
    "1 2 3/4 0\n6/7 5 8",
    "1\n2\n3\n4\n0\n6\n7\n5\n8",
    "[[1,2,3],[4,0,6],[7,5,8]]",
    "１　２　３／４，０，６／７、５、８。",
    "`1 2 3/4 0 6/7 5 8`\u200B",
  ])("%j is the clean form", (text) => expect(readScramble(text)).toEqual({ ok: true, value: BOARD }));

  test.each([
    [" \n", "empty"],
    ["1 2 3/4 x 6/7 5 8", "bad-scramble-sign", "x"],
    ["1 2 3 4 0 5", "no-rows", 6],
    ["1 2 3/4 0/7 5 8", "uneven-rows", 2],
    ["1/0/2", "bad-size", "1 × 3"],
    ["1 2 3/4 9 6/7 5 8", "missing-tile", 0],
    ["1 2 3/4 0 6/7 7 8", "missing-tile", 5],
    ["1 2 3/4 5 6/8 7 0", "unsolvable"],
    ["1 2/3 0", "solved"],
  ])("%j is refused as %s", (text, reason, detail?) =>
    expect(readScramble(text)).toEqual({ ok: false, reason, detail }),
  );
});

describe("a solution", () => {
  test("names the way that each tile moves, with a count for a run", () => {
    expect(writeSolution(BOARD, [7, 6, 3, 4, 5, 8, 7, 6])).toBe("URDL2UR2");
  });

  test.each(["URDL2UR2", "u r d l l u r r", "U, R, D, L2,\nU, R 2.", "ＵＲＤＬ２ＵＲ２"])(
    "%j is the clean form",
    (text) => {
      expect(readSolution(BOARD, text)).toEqual({ ok: true, value: [7, 6, 3, 4, 5, 8, 7, 6] });
    },
  );

  test.each([
    ["UF", "bad-solution-sign", "F"],
    ["U0", "bad-solution-sign", "0"],
    ["LU2", "off-board", 3],
    ["L99999999999999999999", "off-board", 2],
  ])("%j is refused as %s", (text, reason, detail) => {
    expect(readSolution(BOARD, text)).toEqual({ ok: false, reason, detail });
  });
});

test("text past the limit is refused unread", () => {
  const text = " ".repeat(MAX_NOTATION_LENGTH + 1);
  expect([readScramble(text).reason, readSolution(BOARD, text).reason]).toEqual(["too-long", "too-long"]);
});

test("any deal and its solution are read back as they were written, and with two tiles swapped it is unsolvable", async () => {
  await fc.assert(
    fc.property(anyDeal(5), (board) => {
      const steps = solveSlide(board);
      expect(readScramble(writeScramble(board)).value).toEqual(board);
      expect(readSolution(board, writeSolution(board, steps)).value).toEqual(steps);
      expect(readScramble(writeScramble(spoiled(board))).reason).toBe("unsolvable");
    }),
    { seed: 1, numRuns: 15 },
  );
});
