import { expect, test } from "vitest";
import { link } from "../index.ts";
import { drawingOf, drawn } from "../testing/link-drawing.ts";

const DEAD_END_AFTER_C = "ABCC BA..";

test("a link removes both tiles, and leaves the board that it was given alone", () => {
  const board = drawn("AABB CDDC");
  const before = structuredClone(board);
  expect(drawingOf(link.play(board, [1, 0]).board)).toBe("..BB CDDC");
  expect(board).toEqual(before);
});

test.each([
  [[0, 0], "bad-move"],
  [[0, 8], "bad-move"],
  [[-1, 0], "bad-move"],
  [[0.5, 1], "bad-move"],
  [["2", "3"], "bad-move"],
  [[2, 3, 0], "bad-move"],
  [null, "bad-move"],
  [[6, 7], "no-tile"],
  [[0, 1], "different-faces"],
  [[0, 5], "no-path"],
])("refuses the move %j", (move, reason) => {
  expect(link.play(drawn(DEAD_END_AFTER_C), move)).toEqual({ ok: false, reason });
});

test("a dead end reshuffles at once, in the same cells, into a position that can be cleared", () => {
  const played = link.play(drawn(DEAD_END_AFTER_C), [2, 3]);
  expect(played.effects.at(-1)).toEqual({ type: "shuffle" });
  expect(drawingOf(played.board)).toMatch(/^(AA.. BB|BB.. AA|AB.. AB|BA.. BA)\.\.$/);
});

test("two ways into the same dead end give the same board", () => {
  const [one, other] = [link.play(drawn(DEAD_END_AFTER_C), [2, 3]), link.play(drawn("AB.. BADD"), [6, 7])];
  expect(drawingOf(one.board)).toBe(drawingOf(other.board));
});

test("a recorded outcome is used if it holds the same tiles and can be played on", () => {
  const replay = (outcome) => link.play(drawn(DEAD_END_AFTER_C), [2, 3], outcome);
  expect(drawingOf(replay([1, 6, 2, 5]).board)).toBe("AA.. BB..");
  for (const outcome of [
    [1, 2, 5, 6],
    [1, 6, 2, 2],
    [1, 6, 2],
    [1, 6, 3, 4],
  ]) {
    expect(replay(outcome)).toEqual({ ok: false, reason: "bad-outcome" });
  }
  expect(link.play(drawn("AABB"), [0, 1], [3, 4])).toEqual({ ok: false, reason: "bad-outcome" });
});

test.each([
  ["down", "BCCB DAAD", [5, 6], "B..B DCCD"],
  ["up", "DAAD BCCB", [1, 2], "DCCD B..B"],
  ["left", "AABB CDDC", [0, 1], "BB.. CDDC"],
  ["right", "BBAA CDDC", [2, 3], "..BB CDDC"],
  ["apart-x", "ABBA CDDC", [0, 3], "B..B CDDC"],
  ["together-x", "BAAB CDDC", [1, 2], ".BB. CDDC"],
])("tiles fall %s", (gravity, drawing, move, after) => {
  expect(drawingOf(link.play(drawn(drawing, { gravity }), move).board)).toBe(after);
});

test("falling tiles skip an odd board's middle", () => {
  expect(drawingOf(link.play(drawn("BCB D.C AAD", { gravity: "down" }), [6, 7]).board)).toBe("..B B.C DCD");
});

test("a move named by its tiles follows them as they fall", () => {
  const board = drawn("BCCB DAAD", { gravity: "down" });
  const tiles = link.tilesOf(board, [1, 2]);
  const fallen = link.play(board, [5, 6]).board;
  expect(link.moveOf(fallen, tiles)).toEqual([5, 6]);
  expect(link.moveOf(fallen, link.tilesOf(board, [5, 6]))).toBeUndefined();
});

test("a stored board is read back only if it is whole", () => {
  const board = link.deal({ shape: "heart", gravity: "down" }, "stored");
  expect(link.parseBoard(JSON.parse(JSON.stringify(board)))).toEqual({ ok: true, value: board });
  for (const change of [
    { width: 11 },
    { tiles: board.tiles.with(2, 0) },
    { tiles: board.tiles.with(2, 4) },
    { holes: [2] },
  ]) {
    expect(link.parseBoard({ ...board, ...change })).toEqual({ ok: false, reason: "bad-board" });
  }
});
