import { thinkSlowly, type Computation } from "@tilerace/engine";

const SLICE_MILLIS = 6;

/** Runs a long computation in slices short enough to leave every frame its time. It rejects once it is cancelled. */
export function runInSlices<Result>(thinking: Computation<Result>, cancel?: AbortSignal): Promise<Result> {
  let sliceStart = performance.now();
  return thinkSlowly(thinking, () => {
    cancel?.throwIfAborted();
    if (performance.now() - sliceStart < SLICE_MILLIS) return undefined;
    return new Promise((resolve) => setTimeout(() => resolve((sliceStart = performance.now()))));
  });
}
