import { PerformanceObserver } from "node:perf_hooks";
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

/** The young generation doubles, so it ends between this and twice this. */
export const YOUNG_ENOUGH_BYTES = 12 * 2 ** 20;

/**
 * Where memory is plentiful, V8 lets the heap grow to four times what is live before it collects, and gives new objects
 * two halves of 64 MB. Half of the first and a quarter of the second cost no time that can be measured.
 */
export function boundHeapGrowth(): void {
  setFlagsFromString("--heap-growing-percent=100");

  // Its largest size can be set only on the command line, but how fast it grows can be changed at any time.
  let factor: number | undefined;
  new PerformanceObserver(() => {
    const wanted = youngBytes() < YOUNG_ENOUGH_BYTES ? 2 : 1;
    if (wanted !== factor) setFlagsFromString(`--semi-space-growth-factor=${(factor = wanted)}`);
  }).observe({ type: "gc" });
}

/** How much can be allocated from one quick collection to the next. */
export function youngBytes(): number {
  const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space")!;
  return young.space_used_size + young.space_available_size;
}
