import { setTimeout as sleep } from "node:timers/promises";
import type { Millis } from "@tilerace/engine";

/** Undefined if the work takes longer. The work itself is not cancelled. */
export async function withTimeout<Result>(work: Promise<Result>, timeout: Millis): Promise<Result | undefined> {
  const timer = new AbortController();
  return Promise.race([work, sleep(timeout, undefined, { signal: timer.signal })]).finally(() => timer.abort());
}
