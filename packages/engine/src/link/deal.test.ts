import { createHash } from "node:crypto";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GRAVITIES, layoutOf, link, pick, proveDeal, range, seeded, shapeNames, shuffled } from "../index.ts";
import { fallSlowly } from "../testing/link-reference.ts";

const cellsOf = (settings, seed) => link.toGrid(link.deal(settings, seed)).cells;
const countsOf = (cells) =>
  [...new Set(cells)].filter(Boolean).map((face) => cells.filter((cell) => cell === face).length);

function expectProofToClear(settings, seed) {
  let board = link.deal(settings, seed);
  for (const move of proveDeal(settings, seed)) {
    const played = link.play(board, move);
    expect(played.effects?.map((effect) => effect.type)).toEqual(["link"]);
    board = played.board;
  }
  expect(link.isSolved(board)).toBe(true);
}

test("the classic board has 21 animals, four of each, from a selection that changes with the seed", () => {
  const casts = range(30).map((seed) => cellsOf({}, String(seed)));
  for (const cells of casts) expect(countsOf(cells)).toEqual(range(21).map(() => 4));
  expect(new Set(casts.flat()).size).toBe(60);
});

test("deals any size, with every face in pairs and an odd middle empty, and the proof clears it", async () => {
  const sizes = fc.record({ width: fc.integer({ min: 4, max: 30 }), height: fc.integer({ min: 4, max: 16 }) });
  await fc.assert(
    fc.property(sizes, fc.constantFrom(...GRAVITIES), fc.string(), ({ width, height }, gravity, seed) => {
      const cells = cellsOf({ width, height, gravity }, seed);
      const empty = range(cells.length).filter((cell) => cells[cell] === 0);
      expect(empty).toEqual(cells.length % 2 === 1 ? [(cells.length - 1) / 2] : []);
      expect(countsOf(cells).filter((count) => count % 2 === 1)).toEqual([]);
      expectProofToClear({ width, height, gravity }, seed);
    }),
    { numRuns: 80 },
  );
});

test("deals as many different animals as asked", () => {
  expect([2, 7, 42].map((faces) => countsOf(cellsOf({ faces }, "s")).length)).toEqual([2, 7, 42]);
  expectProofToClear({ faces: 42 }, "s");
});

describe.each(shapeNames())("the %s shape", (shape) => {
  test.each(GRAVITIES)("with gravity %s is cleared by its proof, and by random play", (gravity) => {
    const settings = { shape, gravity, ...(shape === "rectangle" && { width: 9, height: 7 }) };
    const { holes } = layoutOf(shape, { width: 9, height: 7 });
    for (const seed of ["one", "two", "three"]) {
      expectProofToClear(settings, seed);

      const random = seeded(seed);
      let board = link.deal(settings, seed);
      while (!link.isSolved(board)) {
        const move = pick(link.legalMoves(board), random);
        const grid = link.toGrid(board);
        const fallen = fallSlowly({ ...grid, cells: grid.cells.with(move[0], 0).with(move[1], 0) }, gravity, holes);
        const played = link.play(board, move);
        const { cells } = link.toGrid(played.board);
        if (played.outcome) expect(cells.map(Boolean).join()).toBe(fallen.map(Boolean).join());
        else expect(cells.join()).toBe(fallen.join());
        board = played.board;
      }
    }
  });
});

test("there are at least twelve drawn shapes", () => {
  expect(shapeNames().filter((shape) => shape !== "rectangle").length).toBeGreaterThanOrEqual(12);
});

test.each([
  [12, 7],
  [16, 9],
])("a %i × %i deal has hardly more equal neighbours than a plain shuffle", (width, height) => {
  const equalNeighbours = (cells) =>
    cells.filter((face, cell) => cell % width > 0 && face === cells[cell - 1]).length +
    cells.filter((face, cell) => face === cells[cell - width]).length;
  const deals = range(200).map((seed) => cellsOf({ width, height }, `seed ${seed}`));
  const random = seeded("plain");
  const total = (boards) => boards.reduce((sum, cells) => sum + equalNeighbours(cells), 0);
  expect(total(deals) / total(deals.map((cells) => shuffled(cells, random)))).toBeLessThanOrEqual(1.2);
});

test("a seed names the same board in every release", () => {
  const fingerprint = (settings) =>
    createHash("sha256")
      .update(
        range(20)
          .map((seed) => cellsOf(settings, `种子${seed}`))
          .join(),
      )
      .digest("hex")
      .slice(0, 16);
  expect(cellsOf({ width: 4, height: 4 }, "tilerace").join(" ")).toMatchInlineSnapshot(
    `"28 59 21 45 28 21 59 45 59 45 59 21 45 21 28 28"`,
  );
  expect(fingerprint({})).toMatchInlineSnapshot(`"82dff2a767872d15"`);
  expect(fingerprint({ width: 30, height: 16 })).toMatchInlineSnapshot(`"fa8b23c3b8235c50"`);
  expect(GRAVITIES.map((gravity) => fingerprint({ width: 19, height: 11, gravity })).join(" ")).toMatchInlineSnapshot(
    `"ba56363e081da8c0 eb8334709679a026 62a59d880a246d48 2a119b0427107e2d 5805e05dd406b940 c0c11c331c4bd4a1 374ed15dfabc405c 7b976c55b36d5a26 1a326ccec6d5e8c1"`,
  );
  expect(
    shapeNames()
      .slice(0, 14)
      .map((shape) => fingerprint({ shape, faces: 24 }).slice(0, 8))
      .join(" "),
  ).toMatchInlineSnapshot(
    `"2e0b5be4 2ba12aff 744be23e 42393359 a8d97c23 91321fc9 131467d8 5a6f584e 9606ec30 e9fb3b3a d0a2c55e 21c7468a 11fb730a b30c9876"`,
  );
  const later = [
    ...shapeNames()
      .slice(14)
      .map((shape) => ({ shape })),
    { tileSet: "mahjong" },
    { stones: 15, ice: 40, gravity: "down" },
  ];
  expect(later.map((settings) => fingerprint(settings).slice(0, 8)).join(" ")).toMatchInlineSnapshot(
    `"d7c849df 2e3e75c3 89116ff5 6af7c631 3996135b d01a7c36 ede90f81"`,
  );
  const { stones, ice, faceDown } = link.deal({ width: 4, height: 4, stones: 10, ice: 20, faceDown: 20 }, "tilerace");
  expect([stones, ice, faceDown].join(" ")).toMatchInlineSnapshot(`"0,12 12,3,4 6,9,15"`);
});

test.each([
  [{ width: 3, height: 7 }, "bad-size"],
  [{ width: 31, height: 7 }, "bad-size"],
  [{ width: 12, height: 17 }, "bad-size"],
  [{ width: 4.5 }, "bad-size"],
  [{ gravity: "sideways" }, "bad-settings"],
  [{ shape: "heart", width: 20 }, "size-is-not-shape"],
  [{ width: 4, height: 4, faces: 9 }, "too-many-faces"],
])("refuses the settings %j", (settings, reason) => {
  expect(link.parseSettings(settings, "race")).toEqual({ ok: false, reason });
  expect(() => link.deal(settings, "seed")).toThrow(reason);
});
