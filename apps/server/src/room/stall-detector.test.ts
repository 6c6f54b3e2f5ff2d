import { expect, test } from "vitest";
import { manualClock } from "../testing/manual-clock.ts";
import { MIN_STALL, StallDetector } from "./stall-detector.ts";

/** A clock whose time can pass with no timer running, as in a frozen process. */
function watchOf() {
  const timers = manualClock();
  let frozen = 0;
  const watch = new StallDetector({ ...timers, now: () => timers.now() + frozen });
  const heard = [];
  return {
    timers,
    watch,
    heard,
    freeze: (millis) => (frozen += millis),
    listen: () => watch.listen((stall) => heard.push(stall)),
  };
}

test("time that passes while the process runs, or while nobody listens, is no stall", () => {
  const { timers, watch, heard, freeze, listen } = watchOf();
  freeze(60_000);
  listen();
  timers.advance(60_000);
  freeze(MIN_STALL - 1);
  watch.check();
  expect(heard).toEqual([]);
});

test("a stall is announced once, before any overdue timer, which the listener may cancel", () => {
  const { timers, watch, heard, freeze, listen } = watchOf();
  listen();
  watch.listen(watch.after(10, () => heard.push("cancelled")));
  watch.after(10, () => heard.push("kept"));
  freeze(5000);
  timers.advance(1000);
  expect(heard).toEqual([5010, "kept"]);
});

test("the time stands in a stall until it is announced, and a timer that is set meanwhile keeps its moment", () => {
  const { timers, watch, heard, freeze, listen } = watchOf();
  listen();
  freeze(30);
  expect(watch.now()).toBe(30);
  freeze(1000);
  expect(watch.now()).toBe(30);
  watch.after(1050, () => heard.push(watch.now()));
  timers.advance(50);
  expect(heard).toEqual([1080, 1080]);
});

test.each([
  [MIN_STALL - 1, [1000]],
  [5000, [1000, 5000]],
])("if announcing a stall takes %i ms, the stalls are %j", (length, stalls) => {
  const { watch, heard, freeze, listen } = watchOf();
  const stop = watch.listen(() => {
    freeze(length);
    stop();
  });
  listen();
  freeze(1000);
  watch.check();
  freeze(length < MIN_STALL ? length : 0);
  watch.check();
  expect(heard).toEqual(stalls);
});
