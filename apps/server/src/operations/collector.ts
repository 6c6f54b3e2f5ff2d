import { existsSync, readdirSync, readFileSync } from "node:fs";
import { constants, getPriority, setPriority } from "node:os";
import { PerformanceObserver } from "node:perf_hooks";
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

/**
 * The young generation stops doubling once it has reached this size. In a smaller one, a busy process would collect twice
 * between a racer's moves, and so promote every board to the old generation.
 */
export const YOUNG_ENOUGH_BYTES = 24 * 2 ** 20;

const THREADS = "/proc/self/task";
const COLLECTOR_NICENESS = 10;

export function tuneCollector(): void {
  boundHeapGrowth();
  lowerCollectorPriority();
}

/**
 * Where memory is plentiful, V8 lets the heap grow to four times what is live before it collects, and gives new objects
 * two halves of 64 MB. This halves both. Less growth would save little, and would make full collections frequent enough to
 * raise the p99.
 */
function boundHeapGrowth(): void {
  setFlagsFromString("--heap-growing-percent=100");

  // The young generation's maximum can be set only on the command line, but how fast it grows can be changed at any time.
  let factor: number | undefined;
  new PerformanceObserver(() => {
    const wanted = youngBytes() < YOUNG_ENOUGH_BYTES ? 2 : 1;
    if (wanted !== factor) setFlagsFromString(`--semi-space-growth-factor=${(factor = wanted)}`);
  }).observe({ type: "gc" });
}

/**
 * V8 marks the heap on four threads however few cores there are, and they can keep the races' thread waiting for 50 ms.
 * Only Linux has a priority for each thread, and Node names these threads from version 24.
 */
function lowerCollectorPriority(): void {
  if (!existsSync(THREADS)) return;
  const priority = Math.min(getPriority() + COLLECTOR_NICENESS, constants.priority.PRIORITY_LOW);
  for (const thread of readdirSync(THREADS)) {
    if (readFileSync(`${THREADS}/${thread}/comm`, "utf8").includes("V8Worker")) setPriority(Number(thread), priority);
  }
}

/** How much can be allocated between two collections of the young generation. */
export function youngBytes(): number {
  const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space")!;
  return young.space_used_size + young.space_available_size;
}
