import { range } from "@tilerace/engine";
import { changeSettings } from "@tilerace/protocol";
import { expect, test, vi } from "vitest";
import { manualClock } from "../testing/manual-clock.ts";
import { POLICY } from "../testing/table.ts";
import { EMPTY_ROOM_TIMEOUT, openRoom } from "./apply.ts";
import { RoomRunner } from "./runner.ts";
import { PlayerQuotas } from "./quotas.ts";

/** As a real one: it moves between any two readings, and its timers can run early. */
function restlessClock(clock, earlyBy) {
  let readings = 0;
  return { now: () => clock.now() + readings++, after: (delay, run) => clock.after(delay - earlyBy, run) };
}

test.each(range(8))("a deadline is met though the clock moves on, and its timer runs %i ms early", (earlyBy) => {
  const clock = manualClock();
  const room = openRoom({ kind: "friends", settings: changeSettings(undefined, {}).value }, POLICY, "secret");
  const closed = vi.fn();
  const parts = { ...restlessClock(clock, earlyBy), listen: () => () => {} };
  const runner = new RoomRunner(room, 0, {
    clock: parts,
    quotas: new PlayerQuotas(),
    onChanged() {},
    onClosed: closed,
  });

  clock.advance(EMPTY_ROOM_TIMEOUT + 100);
  expect([runner.room.status, closed.mock.calls.length]).toEqual(["closed", 1]);
});
