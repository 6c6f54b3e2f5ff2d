import { expect, test } from "vitest";
import { manualClock } from "../testing/manual-clock.ts";
import { SHORTEST_STALL, StallWatch } from "./stall-watch.ts";

/** A clock whose time can pass with no timer running, as in a frozen process. */
function watchOf() {
  const timers = manualClock();
  let frozen = 0;
  const watch = new StallWatch({ ...timers, now: () => timers.now() + frozen });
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
  freeze(SHORTEST_STALL - 1);
  watch.check();
  expect(heard).toEqual([]);
});

test("a stall is told once, before a timer that it made late, which the listener may cancel", () => {
  const { timers, watch, heard, freeze, listen } = watchOf();
  listen();
  watch.listen(watch.after(10, () => heard.push("cancelled")));
  watch.after(10, () => heard.push("kept"));
  freeze(5000);
  timers.advance(1000);
  expect(heard).toEqual([5010, "kept"]);
});
