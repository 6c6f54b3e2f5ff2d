import type { Millis, Computation } from "@tilerace/engine";
import { csvOf } from "@tilerace/protocol";
import { paceOf } from "../platform/language/formats.ts";
import { t } from "../platform/language/index.ts";
import { AVERAGE_SIZES, DNF } from "./averages.ts";
import type { Category } from "./category.ts";
import { historyOf } from "./history.ts";
import { countsInAverages, parseLeg, type SolveWithReplay } from "./solve.ts";
import { namedSplits } from "./texts.ts";

type Cell = string | number | undefined;

/** One row for each solve, with times in seconds. Each split that any solve has is a column. */
export function* solvesCsv(all: readonly SolveWithReplay[], session: string, category: Category): Computation<string> {
  const seconds = (time: Millis): number => Math.round(time) / 1000;
  function resultCell(result: number | undefined): Cell {
    if (result === undefined) return undefined;
    if (result === DNF) return "DNF";
    return category.isFewest ? Number(result.toFixed(2)) : seconds(result);
  }

  const solves = all.map(({ solve }) => solve);
  const splitNames = new Set<string>();
  const lines: { cells: Cell[]; splits: Map<string, Millis> }[] = [];
  const { rows } = yield* historyOf(solves, session, category);
  for (const { solve, number, result, averages } of rows) {
    const { legs } = all[number - 1]!;
    const played = legs.map((leg) => parseLeg(leg)!);
    const splits = new Map(namedSplits(played, category));
    for (const name of splits.keys()) splitNames.add(name);
    const pace = solve.steps && paceOf(solve.steps, solve.time);
    const cells = [
      number,
      legs.length > 0 ? new Date(solve.at).toISOString() : undefined,
      resultCell(result),
      seconds(solve.time),
      solve.steps,
      pace && Number(pace.toFixed(3)),
      Number(countsInAverages(solve)),
      ...AVERAGE_SIZES.slice(1).map((count) => resultCell(averages[count])),
      legs.map(({ scramble }) => scramble).join("; "),
      legs.map(({ solution }) => solution).join("; "),
    ];
    lines.push({ cells, splits });
    yield;
  }

  const names = [...splitNames];
  return csvOf([
    [
      ...(["number", "date", "result"] as const).map((column) => t(`practice.columns.${column}`)),
      ...(["time", "steps", "pace"] as const).map((column) => t(`statistic.${column}`)),
      t("practice.columns.counted"),
      ...AVERAGE_SIZES.slice(1).map((count) => `ao${count}`),
      t("notation.scramble"),
      t("notation.solution"),
      ...names,
    ],
    ...lines.map(({ cells, splits }) => [
      ...cells,
      ...names.map((name) => (splits.has(name) ? seconds(splits.get(name)!) : undefined)),
    ]),
  ]);
}
