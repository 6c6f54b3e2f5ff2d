import { range, seeded } from "@tilerace/engine";
import { expect, test } from "vitest";
import { MAX_SAMPLED, ViewerCount } from "./viewer-count.ts";

/** Viewers who report as a page does, a second at a time. */
function openHall(size, seed, addressOf = (viewer) => `home ${viewer}`) {
  const random = seeded(`viewers ${seed}`);
  const count = new ViewerCount();
  const viewers = range(size).map((viewer) => ({ ticket: random(), address: addressOf(viewer), dueAt: 0 }));
  let now = 0;

  /** Gives each second's count, and how many reports there were in all. */
  function run(seconds) {
    let reports = 0;
    const counts = range(seconds).map(() => {
      const { sample } = count;
      for (const viewer of viewers) {
        if (viewer.ticket >= sample) viewer.dueAt = 0;
        else if (viewer.dueAt <= now && ++reports)
          viewer.dueAt = now + count.report(viewer.ticket, viewer.address, now);
      }
      return count.count((now += 1000));
    });
    return { counts, reports };
  }
  return { count, viewers, run };
}

test.each([1, 7, MAX_SAMPLED])("%i viewers are counted exactly, and so is each who leaves", (size) => {
  const { count, viewers, run } = openHall(size, 0);
  expect(new Set(run(120).counts)).toEqual(new Set([size]));
  count.leave(viewers.pop().ticket);
  expect(run(1).counts).toEqual([size - 1]);
});

test.each(range(5))("10,000 viewers are counted within a fifth, by a few reports a second (%i)", (seed) => {
  const { run } = openHall(10_000, seed);
  run(60);
  const { counts, reports } = run(120);
  expect(counts.filter((count) => Math.abs(count - 10_000) > 2000)).toEqual([]);
  expect(reports).toBeLessThan(5 * 120);
});

test("when a crowd goes without a word, the count falls to exactly those who stay", () => {
  const { viewers, run } = openHall(10_000, 0);
  run(30);
  viewers.length = 12;
  expect(run(120).counts.at(-1)).toBe(12);
  viewers.length = 0;
  expect(run(30).counts.at(-1)).toBe(0);
});

test("one address counts for a large school at most", () => {
  const { counts } = openHall(10_000, 0, () => "192.0.2.1").run(120);
  expect(Math.max(...counts)).toSatisfy((count) => count > 1500 && count <= 2000);
});

test("of a crowd that tunes in at once, only a sample ever reports", () => {
  const { count, viewers, run } = openHall(2000, 0);
  for (const _ of viewers) count.noteArrival(0);
  const { counts, reports } = run(8);
  expect(reports).toBeLessThanOrEqual(MAX_SAMPLED);
  expect(Math.abs(counts.at(-1) - 2000)).toBeLessThan(400);
});

test("the count is exact again soon after a flood of requests to tune in", () => {
  const { count, run } = openHall(30, 0);
  for (const _ of range(15_000)) count.noteArrival(0);
  expect(run(30).counts.at(-1)).toBe(30);
});
