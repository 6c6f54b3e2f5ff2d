import type { Millis } from "@tilerace/engine";
import { useRef } from "preact/hooks";

/** A board stays on screen at least this long, however often the lead changes. */
const MIN_DISPLAY_TIME: Millis = 3000;

/** The first `count` of `ranked`, changed at most every few seconds. One that stays keeps its position. */
export function useSteadyLeaders(ranked: number[], count: number): number[] {
  const shown = useRef({ leaders: [] as number[], since: 0 });
  const best = ranked.slice(0, count);
  const { leaders, since } = shown.current;
  const newcomers = best.filter((each) => !leaders.includes(each));

  if (leaders.length !== best.length || leaders.some((each) => !ranked.includes(each))) {
    shown.current = { leaders: best.toSorted((a, b) => a - b), since: performance.now() };
  } else if (newcomers.length > 0 && performance.now() - since > MIN_DISPLAY_TIME) {
    shown.current = {
      leaders: leaders.map((each) => (best.includes(each) ? each : newcomers.shift()!)),
      since: performance.now(),
    };
  }
  return shown.current.leaders;
}
