import { slide } from "@tilerace/engine";
import { expect, test } from "vitest";
import { arrivalsOf } from "./arrivals.ts";

test.each([
  ["a run that brings two tiles home", [1, 0, 2, 3, 5, 6, 7, 4], 3, { tiles: [2, 3], rows: [] }],
  ["the last tile of a row", [1, 2, 3, 0, 5, 6, 7, 4], 7, { tiles: [4], rows: [0] }],
  ["a tile that leaves home", [1, 2, 3, 4, 5, 6, 7, 0], 6, { tiles: [], rows: [] }],
])("%s", (_, cells, move, arrivals) => {
  const { effects, board } = slide.play({ width: 4, height: 2, cells }, move);
  expect(arrivalsOf(effects, board)).toEqual(arrivals);
});
