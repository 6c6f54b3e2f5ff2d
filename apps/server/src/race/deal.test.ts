import { range, slide } from "@tilerace/engine";
import { classicSettings } from "@tilerace/protocol";
import { expect, test } from "vitest";
import { dealFor } from "./deal.ts";

const seeds = range(300).map(String);
const easy = seeds.find((seed) => !slide.isWorthRacing(slide.deal({}, seed)));
const usual = seeds.find((seed) => slide.isWorthRacing(slide.deal({}, seed)));

test("a race that draws its own seed passes over an easy board", () => {
  const drawn = [easy, usual];
  expect(dealFor(classicSettings("slide"), () => drawn.shift())).toMatchObject({ seed: usual, isFreshBoard: true });
});

test("a typed seed is dealt however easy it is", () => {
  const settings = { ...classicSettings("slide"), seed: easy };
  expect(dealFor(settings, () => usual)).toEqual({ seed: easy, board: slide.deal({}, easy), isFreshBoard: false });
});
