import { thinkSlowly, type Thinking } from "@tilerace/engine";

const SLICE_MILLIS = 6;

/** Runs a long computation in slices short enough to leave every frame its time. */
export function thinkBetweenFrames<Result>(thinking: Thinking<Result>): Promise<Result> {
  let sliceStart = performance.now();
  return thinkSlowly(thinking, () => {
    if (performance.now() - sliceStart < SLICE_MILLIS) return undefined;
    return new Promise((resolve) => setTimeout(() => resolve((sliceStart = performance.now()))));
  });
}
