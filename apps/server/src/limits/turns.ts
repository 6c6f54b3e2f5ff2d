/** A step takes a millisecond or two, so a move waits some ten at most. */
const STEPS_PER_TURN = 6;

/** A plain list, because every request of a crowd waits here, and p-queue makes much garbage for each. */
const waiting: (() => void)[] = [];

/**
 * Resolves when it is the caller's turn to do one short step of work. Sockets are read between turns, so however many
 * requests and downloads are under way, the races on this thread go on.
 */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    if (waiting.push(resolve) === 1) setImmediate(runTurn);
  });
}

function runTurn(): void {
  for (const resolve of waiting.splice(0, STEPS_PER_TURN)) resolve();
  if (waiting.length > 0) setImmediate(runTurn);
}
