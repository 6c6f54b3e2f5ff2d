import type { Millis } from "@tilerace/engine";

/** A result is a time or a count of steps, and lower is better. A solve that was not finished is worse than any. */
export const DNF = Infinity;

/** How many solves are averaged. One is a single. */
export const AVERAGE_SIZES = [1, 5, 12, 50, 100] as const;
/** The sizes for which `Records` keep a best. */
const RECORDED_SIZES = [1, 5, 12];
export const MAX_RECENT_TIMES = Math.max(...RECORDED_SIZES);

/** The latest and the best average of `count` solves. Either is missing until there are enough. */
export interface AverageStats {
  count: number;
  latest: number | undefined;
  best: number | undefined;
}

/**
 * The average of the `count` results that end at each one, as cubers take it: the best and the worst twentieth are
 * dropped, rounded up, and the rest give their mean. So an average of 5 forgives one DNF, and is a DNF with two.
 */
export function rollingAverages(count: number, results: readonly number[]): (number | undefined)[] {
  const dropped = count === 1 ? 0 : Math.ceil(count / 20);
  const sorted = new Float64Array(count).fill(DNF);
  return results.map((result, index) => {
    // The window stays sorted: the new result replaces the oldest, and is shifted to its rank.
    let place = sorted.indexOf(index < count ? DNF : results[index - count]!);
    for (; place > 0 && sorted[place - 1]! > result; place--) sorted[place] = sorted[place - 1]!;
    for (; place < count - 1 && sorted[place + 1]! < result; place++) sorted[place] = sorted[place + 1]!;
    sorted[place] = result;
    if (index + 1 < count) return undefined;

    let sum = 0;
    for (let rank = dropped; rank < count - dropped; rank++) sum += sorted[rank]!;
    return sum / (count - 2 * dropped);
  });
}

/** `earlierBest` is a best average from results that are no longer stored. */
export function statsOf(count: number, averages: readonly (number | undefined)[], earlierBest?: number): AverageStats {
  const known = [...averages, earlierBest].filter((average) => average !== undefined);
  return {
    count,
    latest: averages.at(-1),
    best: known.length > 0 ? known.reduce((a, b) => Math.min(a, b)) : undefined,
  };
}

/** One kind of board's solo times. */
export interface Records {
  /** The latest, oldest first. */
  recent: Millis[];
  /** By how many solves are averaged. 1 is the best single. */
  best: Partial<Record<number, Millis>>;
}

export function recordStats(records: Records | undefined): AverageStats[] {
  return RECORDED_SIZES.map((count) =>
    statsOf(count, rollingAverages(count, records?.recent ?? []), records?.best[count]),
  );
}

export function withTime(records: Records | undefined, time: Millis): Records {
  const recent = [...(records?.recent ?? []), time].slice(-MAX_RECENT_TIMES);
  const bests = recordStats({ best: {}, ...records, recent }).flatMap(({ count, best }) =>
    best === undefined ? [] : [[count, Math.round(best)]],
  );
  return { recent, best: Object.fromEntries(bests) };
}
