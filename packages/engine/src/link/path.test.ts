import * as fc from "fast-check";
import { expect, test } from "vitest";
import { randomInt, findPath, link, obstructionOf, range, seeded } from "../index.ts";
import { drawn } from "../testing/link-drawing.ts";
import { searchPath } from "../testing/link-reference.ts";

const corners = (board, from, to) =>
  findPath(board, from, to)
    ?.map(({ x, y }) => `${x},${y}`)
    .join(" ");

test("links neighbours with no turn", () => {
  expect(corners(drawn("AA BB"), 0, 1)).toBe("0,0 1,0");
});

test("links round one corner", () => {
  expect(corners(drawn("A. BA"), 0, 3)).toBe("0,0 1,0 1,1");
});

test("links round the outside of the board", () => {
  expect(corners(drawn("ABA CBC"), 0, 2)).toBe("0,0 0,-1 2,-1 2,0");
});

test("links round the far side of the widest board", () => {
  const board = drawn(["A", "B", "A"].map((last) => "C".repeat(29) + last).join(" "));
  expect(corners(board, 29, 89)).toBe("29,0 30,0 30,2 29,2");
});

test("finds no path that needs three turns, or between different faces", () => {
  expect(corners(drawn("AB BA"), 0, 3)).toBeUndefined();
  expect(corners(drawn("AB BA"), 0, 1)).toBeUndefined();
});

const grids = fc
  .record(
    {
      width: fc.integer({ min: 1, max: 30 }),
      height: fc.integer({ min: 1, max: 16 }),
      fill: fc.integer({ min: 5, max: 100 }),
      seed: fc.string(),
    },
    { noNullPrototype: true },
  )
  .map(({ width, height, fill, seed }) => {
    const random = seeded(seed);
    const faces = Math.min(60, Math.ceil((width * height * fill) / 400));
    const cells = range(width * height).map(() => (random() * 100 < fill ? 1 + randomInt(faces, random) : 0));
    return { width, height, cells };
  });

test("agrees with a breadth-first search on boards of every size and fill", async () => {
  let linked = 0;
  const agrees = (grid) => {
    const board = link.fromGrid(grid);
    const expected = [];
    grid.cells.forEach((face, to) => {
      for (let from = 0; from < to && face !== 0; from++) {
        if (grid.cells[from] !== face) continue;
        const path = findPath(board, from, to);
        expect(path && walk(grid, path, from, to)).toEqual(searchPath(grid, from, to));
        if (path) expected.push(`${from},${to}`);
      }
    });
    expect(link.legalMoves(board).map(String).toSorted()).toEqual(expected.map(String).toSorted());
    linked += expected.length;
  };
  await fc.assert(fc.property(grids, agrees), { numRuns: 400, unbiased: true });
  expect(linked).toBeGreaterThan(3000);
});

/** Follows a path cell by cell, and measures it if it is clear and joins the two. */
function walk({ width, height, cells }, path, from, to) {
  let { x, y } = path[0];
  const visited = [];
  for (const corner of path.slice(1)) {
    if (corner.x !== x && corner.y !== y) return "diagonal";
    while (x !== corner.x || y !== corner.y) {
      [x, y] = [x + Math.sign(corner.x - x), y + Math.sign(corner.y - y)];
      visited.push(x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1);
    }
  }
  if (path[0].y * width + path[0].x !== from || visited.at(-1) !== to) return "wrong ends";
  if (visited.slice(0, -1).some((cell) => cells[cell] > 0)) return "blocked";
  return { turns: path.length - 2, length: visited.length };
}

test("shows the one tile that blocks the best path", () => {
  expect(obstructionOf(drawn("CCCCC CA.BA CCCCC"), 6, 9).obstacles).toEqual([{ x: 3, y: 1 }]);
});

test("finds obstacles between twins exactly when they cannot link", () => {
  const board = link.deal({}, "obstacles");
  const { cells } = link.toGrid(board);
  for (const from of range(cells.length)) {
    for (const to of range(from).filter((cell) => cells[cell] === cells[from])) {
      expect(obstructionOf(board, from, to).obstacles.length === 0).toBe(findPath(board, from, to) !== undefined);
    }
  }
});
