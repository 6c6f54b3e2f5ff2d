import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  GRAVITIES,
  link,
  MAX_SPECIALS,
  obstructionOf,
  pick,
  proveDeal,
  range,
  seeded,
  shapeNames,
  skillOf,
  SPECIALS,
  STONE,
  thinkNow,
  TILE_SETS,
} from "../index.ts";
import { drawingOf, drawn } from "../testing/link-drawing.ts";
import { afterLink, linksIn, positionOf } from "../testing/specials-reference.ts";
import { withExtraPairs } from "./extra-pairs.ts";
import { openLinks } from "./masks.ts";
import { isWalledIn } from "./specials.ts";

const typesOf = (played) => played.effects.map(({ type }) => type);
const sorted = (moves) => moves.map(String).toSorted();
const withoutFaces = (position) => position.map((cell) => (typeof cell === "object" ? { ...cell, face: 0 } : cell));
const facesIn = (position) => position.map((cell) => String(cell?.face)).toSorted();

const gravity = fc.constantFrom(...GRAVITIES);
const side = fc.integer({ min: 4, max: 7 });
const percentOf = (special) => fc.integer({ min: 1, max: MAX_SPECIALS[special] });
const MIXES = [...SPECIALS.map((special) => [special]), SPECIALS];

describe.each(MIXES.map((mix) => [mix.join(" and "), mix]))("with %s", (_, mix) => {
  const specials = Object.fromEntries(mix.map((special) => [special, percentOf(special)]));

  test("every position of a random game is as the plain reference has it", async () => {
    const settings = fc.record({ width: side, height: side, gravity, ...specials });
    const property = fc.property(settings, fc.string(), (chosen, seed) => {
      const random = seeded(seed);
      let board = link.deal(chosen, seed);
      while (!link.isSolved(board)) {
        const position = positionOf(board);
        const links = linksIn(board, position);
        expect(sorted(link.legalMoves(board))).toEqual(sorted(links));
        const [from, to] = range(2).map(() => pick(range(position.length), random));
        expect(link.play(board, [from, to]).ok).toBe(
          links.some((move) => move.includes(from) && move.includes(to) && from !== to),
        );

        const move = pick(links, random);
        const played = link.play(board, move);
        const [expected, found] = [afterLink(board, position, move), positionOf(played.board)];
        if (played.outcome) {
          expect(linksIn(board, expected)).toEqual([]);
          expect([withoutFaces(found), facesIn(found)]).toEqual([withoutFaces(expected), facesIn(expected)]);
          expect(link.play(board, move, played.outcome).board).toEqual(played.board);
        } else expect(found).toEqual(expected);
        board = played.board;
        expect(link.parseBoard(JSON.parse(JSON.stringify(board)))).toEqual({ ok: true, value: board });
      }
    });
    await fc.assert(property, { numRuns: 60 });
  });

  test("every shape under every gravity is cleared by its proof, with no shuffle", () => {
    const most = Object.fromEntries(mix.map((special) => [special, MAX_SPECIALS[special]]));
    for (const settings of shapeNames().flatMap((shape) =>
      GRAVITIES.map((each) => ({ shape, gravity: each, ...most })),
    )) {
      let board = link.deal(settings, "proof");
      expect(mix.filter((special) => !board[special].length)).toEqual([]);
      for (const move of proveDeal(settings, "proof")) {
        const played = link.play(board, move);
        if (!played.ok || played.outcome) throw new Error(`The proof fails on ${JSON.stringify(settings)}`);
        board = played.board;
      }
      expect(link.isSolved(board)).toBe(true);
    }
  });

  test("a reshuffle can be cleared with no other, as a search of every order shows", async () => {
    const canClear = (board) =>
      link.isSolved(board) ||
      link.legalMoves(board).some((move) => {
        const played = link.play(board, move);
        return !played.outcome && canClear(played.board);
      });
    const settings = fc.record({ width: side, height: side, gravity, ...specials });
    const property = fc.property(settings, fc.string(), (chosen, seed) => {
      const random = seeded(seed);
      let board = link.deal(chosen, seed);
      while (link.remaining(board) > 12) board = link.play(board, pick(link.legalMoves(board), random)).board;
      expect(canClear(link.shuffle(board).board)).toBe(true);
    });
    await fc.assert(property, { numRuns: 80 });
  });

  test("extra pairs go into empty cells alone, and leave a link open", async () => {
    const settings = fc.record({ shape: fc.constantFrom(...shapeNames()), gravity, ...specials });
    const property = fc.property(settings, fc.string(), fc.integer({ min: 3, max: 12 }), (chosen, seed, links) => {
      let board = link.deal(chosen, seed);
      for (const move of proveDeal(chosen, seed).slice(0, links)) board = link.play(board, move).board;
      const fuller = withExtraPairs(board, 2);
      expect(link.remaining(fuller)).toBe(link.remaining(board) + 4);
      expect(link.parseBoard(fuller).ok).toBe(true);
      expect(openLinks(fuller).length > 0 && !isWalledIn(fuller)).toBe(true);
    });
    await fc.assert(property, { numRuns: 60 });
  });
});

test("a stone blocks a path, and is shown as what was in the way", () => {
  const board = drawn("CDDC BA#A EFFE B...");
  expect(link.toGrid(board).cells[6]).toBe(STONE);
  expect(link.play(board, [5, 7]).reason).toBe("no-path");
  expect(obstructionOf(board, 5, 7).obstacles).toEqual([{ x: 2, y: 1 }]);
});

test("a stone holds up the tiles that fall on it", () => {
  expect(drawingOf(link.play(drawn("BB AA #C .C", { gravity: "down" }), [2, 3]).board)).toBe(".. BB #C .C");
});

test("stones crumble when nothing else would help", () => {
  const played = link.play(drawn("BB#.. .#A#. ..#.A"), [0, 1]);
  expect([typesOf(played), drawingOf(played.board)]).toEqual([["link", "crumble"], "..... ..A.. ....A"]);
});

test("ice keeps a tile from linking until a neighbour goes, and a corner is no neighbour", () => {
  const board = { ...drawn("AAB CCB"), ice: [3, 6] };
  expect(link.play(board, [2, 5]).reason).toBe("iced");
  const played = link.play(board, [0, 1]);
  expect([played.effects[1], played.board.ice]).toEqual([{ type: "thaw", tiles: [3] }, [6]]);
});

test("a hint passes over a face-down pair, and a bot is slower to find one", () => {
  const open = drawn("AA.B ...C .B.C");
  expect(thinkNow(link.suggestMoves(open))).toEqual([[1, 2]]);
  expect(thinkNow(link.suggestMoves({ ...open, faceDown: [1] }))).toEqual([[8, 12]]);

  const timeOn = (board) => thinkNow(link.planBotMoves(board, skillOf("keen"), seeded("look")))[0].after;
  expect(timeOn({ ...drawn("AA"), faceDown: [1, 2] })).toBeGreaterThan(1.5 * timeOn(drawn("AA")));
});

test.each(Object.entries(TILE_SETS))("the %s set deals its own %i faces and no others", (tileSet, count) => {
  const faces = new Set(link.toGrid(link.deal({ width: 30, height: 16, tileSet }, "set")).cells);
  expect(faces).toEqual(new Set(range(count).map((face) => face + 1)));
});

test("settings that say what is usual are those of a plain board, and deal it", () => {
  const usual = { tileSet: "animals", stones: 0, ice: 0, faceDown: 0 };
  expect(link.parseSettings(usual, "race")).toStrictEqual(link.parseSettings({}, "race"));
  expect(link.deal(usual, "same")).toStrictEqual(link.deal({}, "same"));
});

test.each([
  [{ ice: 41 }, "bad-settings"],
  [{ stones: 2.5 }, "bad-settings"],
  [{ tileSet: "cards" }, "bad-settings"],
  [{ tileSet: "travel", faces: 37 }, "too-many-faces"],
])("%j is refused", (settings, reason) => {
  expect(link.parseSettings(settings, "race").reason).toBe(reason);
});

test.each([
  [{ tileSet: "mahjong" }, true],
  [{ tileSet: "mahjong", width: 19, height: 11 }, false],
  [{ ice: 10 }, false],
])("whether times on %j stand beside the usual board's is %s", (settings, isStandard) => {
  expect(link.isStandard(link.parseSettings(settings, "race").value)).toBe(isStandard);
});
