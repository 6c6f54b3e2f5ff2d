import type { Computation } from "@tilerace/engine";
import { AVERAGE_SIZES, statsOf, rollingAverages, type AverageStats, type Records } from "./averages.ts";
import { keyOf, type Category } from "./category.ts";
import { oldSlideRecords } from "./records.ts";
import { countsInAverages, resultOf, type Solve } from "./solve.ts";

/** A solve in its list. */
export interface Row {
  solve: Solve;
  /** From 1. */
  number: number;
  result: number;
  /** The averages that end with this solve, by size. A solve that is not counted has none. */
  averages: Record<number, number | undefined>;
}

export interface History {
  rows: Row[];
  stats: AverageStats[];
}

/** The solves of one category in one session, each with its averages. */
export function* historyOf(solves: readonly Solve[], session: string, category: Category): Computation<History> {
  const rows = solves.map((solve, at): Row => ({
    solve,
    number: at + 1,
    result: resultOf(solve, category),
    averages: {},
  }));
  const counted = rows.filter(({ solve }) => countsInAverages(solve));
  const results = counted.map(({ result }) => result);
  const earlier = earlierBests(session, category);
  const stats: AverageStats[] = [];
  yield;
  for (const count of AVERAGE_SIZES) {
    const averages = rollingAverages(count, results);
    for (const [index, average] of averages.entries()) counted[index]!.averages[count] = average;
    stats.push(statsOf(count, averages, earlier[count]));
    yield;
  }
  return { rows, stats };
}

/** Only the stats, which are quick enough to compute between two solves. */
export function sessionStats(solves: readonly Solve[], session: string, category: Category): AverageStats[] {
  const results = solves.filter(countsInAverages).map((solve) => resultOf(solve, category));
  const earlier = earlierBests(session, category);
  return AVERAGE_SIZES.map((count) => statsOf(count, rollingAverages(count, results), earlier[count]));
}

/** The first session also holds the bests from before there were sessions. */
function earlierBests(session: string, category: Category): Records["best"] {
  const old = session === "" ? oldSlideRecords() : [];
  const bests = old.find((each) => each.category === keyOf(category))?.best ?? {};
  // A time of 0 came from a board that one move solves, and does not count.
  return Object.fromEntries(Object.entries(bests).filter(([, time]) => time !== 0));
}
