import { link, range, slide } from "@tilerace/engine";
import { expect, test } from "vitest";
import { MIN_BEAT_GAP, rivalBeat } from "./rival-beat.ts";

/** The times of the moves that are heard, when one leaves each of `lefts` every `gap`. */
function heard({ unit }, lefts, gap) {
  const isHeard = rivalBeat(unit.wobble, 40);
  return lefts.flatMap((left, move) => (isHeard(left, move * gap) ? [move * gap] : []));
}

const straight = range(40).map((move) => 39 - move);

test("every pair of Link is heard, and every fourth step of progress in Slide", () => {
  expect(heard(link, straight, 1000)).toHaveLength(40);
  expect(heard(slide, straight, 200)).toHaveLength(10);
  const toAndFro = range(40).map((move) => 39 + (move % 2));
  expect(heard(slide, toAndFro, 200)).toEqual([]);
});

test("thirty moves a second are no machine gun", () => {
  const times = heard(slide, straight, 33);
  expect(times.length).toBeGreaterThan(1);
  expect(times.filter((time, index) => time - times[index - 1] < MIN_BEAT_GAP)).toEqual([]);
});
