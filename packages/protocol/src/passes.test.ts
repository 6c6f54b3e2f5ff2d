import { expect, test } from "vitest";
import { guessPass } from "./passes.ts";

test.each([
  ["BCDF-GHJ", "device", 7],
  [" bcdf ghjk. ", "device", 8],
  ["https://game.test/device/BCDF-GHJK", "device", 8],
  ["BCDF-GHJKK", "device", 9],
  ["BCDF-GHJK-BCDF", "recovery", 12],
  ["“BCDF-GHJK-BCDF-GHJK-BCDF-GHJ”", "recovery", 23],
  ["BCDF-GHJK-BCDF-GHJK-BCDF-GHJO", "recovery", 24],
])("%s was meant as a %s pass", (typed, kind, length) => {
  expect(guessPass(typed)).toEqual({ kind, length });
});
