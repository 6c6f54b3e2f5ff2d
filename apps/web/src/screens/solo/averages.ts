import type { Millis } from "@tilerace/engine";

export const AVERAGED = [5, 12] as const;

/** One board size's solo times. */
export interface Records {
  /** The latest, oldest first. */
  recent: Millis[];
  /** By how many solves are averaged. 1 is the best single. */
  best: Partial<Record<number, Millis>>;
}

/** As speed solvers count it: the mean of the latest solves, without the best and the worst of them. */
export function averageOf(count: number, times: readonly Millis[]): Millis | undefined {
  if (times.length < count) return undefined;
  const latest = times.slice(-count).toSorted((a, b) => a - b);
  const counted = count === 1 ? latest : latest.slice(1, -1);
  return Math.round(counted.reduce((sum, time) => sum + time, 0) / counted.length);
}

export function withSolve(records: Records | undefined, time: Millis): Records {
  const recent = [...(records?.recent ?? []), time].slice(-Math.max(...AVERAGED));
  const best = { ...records?.best };
  for (const count of [1, ...AVERAGED]) {
    const average = averageOf(count, recent);
    if (average !== undefined) best[count] = Math.min(average, best[count] ?? Infinity);
  }
  return { recent, best };
}
