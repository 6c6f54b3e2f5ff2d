/** A clock that moves only when a test says so. Timers that are due together run in the order that they were set. */
export function manualClock() {
  let now = 0;
  const timers = [];

  function runNext() {
    const { at, run } = timers.shift();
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
      while (timers[0]?.at <= until) runNext();
      now = until;
    },
    advanceUntil(isDone, limit = 3_600_000) {
      const until = now + limit;
      while (!isDone()) {
        if (!(timers[0]?.at <= until)) throw new Error("It never happened");
        runNext();
      }
    },
  };
}
