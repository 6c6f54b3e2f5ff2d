import { expect, test } from "vitest";
import { PUZZLES } from "./games.ts";

test.each([
  ["link", {}, true, []],
  ["link", { width: 6, height: 4 }, true, []],
  ["link", { shape: "heart" }, false, []],
  ["link", { gravity: "down" }, false, []],
  ["link", { faces: 21 }, false, []],
  ["slide", { width: 5, height: 3 }, true, []],
  ["slide", { picture: "reef" }, true, []],
  ["slide", { picture: "up-Ab3" }, true, ["up-Ab3"]],
])("%s with %j is standard: %s, and uses the uploads %j", (game, input, isStandard, uploads) => {
  const puzzle = PUZZLES[game];
  const { value } = puzzle.parseSettings(input, "race");
  expect([puzzle.isStandard(value), puzzle.uploadsIn(value)]).toEqual([isStandard, uploads]);
});
