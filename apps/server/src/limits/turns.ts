import { setImmediate } from "node:timers/promises";
import PQueue from "p-queue";

/** A step takes a millisecond or two, so a move waits some ten at most. */
const STEPS_PER_TURN = 6;

const steps = new PQueue({ concurrency: STEPS_PER_TURN });

/**
 * Resolves when it is the caller's turn to do one short step of work. Sockets are read between turns, so however many
 * requests and downloads are under way, the races on this thread go on.
 */
export function nextTurn(): Promise<void> {
  return steps.add(() => setImmediate());
}
