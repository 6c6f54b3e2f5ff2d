import type { Computation } from "@tilerace/engine";
import { AVERAGE_SIZES, statsAmong, statsOf, rollingAverages, type AverageStats, type Records } from "./averages.ts";
import { keyOf, type Category } from "./category.ts";
import { oldSlideRecords } from "./records.ts";
import { countsInAverages, resultOf, type Solve } from "./solve.ts";

/** A solve in its list. */
export interface Row {
  solve: Solve;
  /** From 1. */
  number: number;
  result: number;
  /** Those that end with it, by how many solves they take. One that is not counted has none. */
  averages: Record<number, number | undefined>;
}

export interface History {
  rows: Row[];
  figures: AverageStats[];
}

/** The solves of one category in one session, each with its averages. */
export function* historyOf(solves: readonly Solve[], session: string, category: Category): Computation<History> {
  const rows = solves.map((solve, index): Row => ({
    solve,
    number: index + 1,
    result: resultOf(solve, category),
    averages: {},
  }));
  const counted = rows.filter(({ solve }) => countsInAverages(solve));
  const results = counted.map(({ result }) => result);
  const earlier = earlierBests(session, category);
  const figures: AverageStats[] = [];
  yield;
  for (const count of AVERAGE_SIZES) {
    const averages = rollingAverages(count, results);
    for (const [index, average] of averages.entries()) counted[index]!.averages[count] = average;
    figures.push(statsAmong(count, averages, earlier[count]));
    yield;
  }
  return { rows, figures };
}

/** The figures alone, which are quick enough to work out between two solves. */
export function sessionStats(solves: readonly Solve[], session: string, category: Category): AverageStats[] {
  const results = solves.filter(countsInAverages).map((solve) => resultOf(solve, category));
  const earlier = earlierBests(session, category);
  return AVERAGE_SIZES.map((count) => statsOf(count, results, earlier[count]));
}

/** The first session also holds the bests from before there were sessions. */
function earlierBests(session: string, category: Category): Records["best"] {
  const old = session === "" ? oldSlideRecords() : [];
  const bests = old.find((each) => each.category === keyOf(category))?.best ?? {};
  // A time of nothing was on a board that one move solves.
  return Object.fromEntries(Object.entries(bests).filter(([, time]) => time !== 0));
}
