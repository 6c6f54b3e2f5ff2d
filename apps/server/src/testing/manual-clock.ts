import type { Millis } from "@tilerace/engine";
import type { Clock } from "@tilerace/protocol";

interface ManualClock extends Clock {
  advance(millis: Millis): void;
  advanceUntil(isDone: () => unknown, limit?: Millis): void;
}

/** A clock that moves only when it is told to. Timers that are due together run in the order that they were set. */
export function manualClock(): ManualClock {
  let now = 0;
  const timers: { at: Millis; run: () => void }[] = [];

  function runNext(): void {
    const { at, run } = timers.shift()!;
    now = at;
    run();
  }

  return {
    now: () => now,
    after(delay, run) {
      const timer = { at: now + Math.max(0, Math.round(delay)), run };
      timers.splice(timers.findLastIndex((other) => other.at <= timer.at) + 1, 0, timer);
      return () => {
        if (timers.includes(timer)) timers.splice(timers.indexOf(timer), 1);
      };
    },
    advance(millis) {
      const until = now + millis;
      while ((timers[0]?.at ?? Infinity) <= until) runNext();
      now = until;
    },
    advanceUntil(isDone, limit = 3_600_000) {
      const until = now + limit;
      while (!isDone()) {
        if ((timers[0]?.at ?? Infinity) > until) throw new Error("It never happened");
        runNext();
      }
    },
  };
}
