/** A long computation that yields about every millisecond, so that a page or a server can do other work. */
export type Computation<Result> = Generator<void, Result, void>;

/** Runs a computation synchronously. */
export function thinkNow<Result>(computation: Computation<Result>): Result {
  for (;;) {
    const step = computation.next();
    if (step.done) return step.value;
  }
}

/** Runs a computation in slices, awaiting `pause` between them. To cancel it, make `pause` throw or reject. */
export async function thinkSlowly<Result>(
  computation: Computation<Result>,
  pause: () => Promise<unknown> | undefined,
): Promise<Result> {
  for (;;) {
    const step = computation.next();
    if (step.done) return step.value;
    await pause();
  }
}

/** Wraps a ready result as a computation. */
export function* completed<Result>(result: Result): Computation<Result> {
  yield* [];
  return result;
}
