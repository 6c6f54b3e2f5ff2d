import type { Computation } from "@tilerace/engine";
import type { JSX } from "preact";
import { runInSlices } from "../../platform/time-slices.ts";
import { GOLD, HINT_BLUE } from "../../ui/colours.ts";
import { LineChart, LineSample, downsample, type Line } from "../../ui/line-chart.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { t } from "../../platform/language/index.ts";
import type { Category } from "../../practice/category.ts";
import type { Row } from "../../practice/history.ts";
import { countsInAverages } from "../../practice/solve.ts";
import { resultText } from "../../practice/texts.ts";
import styles from "./progress-chart.module.css";

const COLOURS = ["#ffffff70", HINT_BLUE, GOLD];
/** One very slow solve must not flatten the rest, so the chart's top is this far up the sorted results. */
const SHARE_IN_SIGHT = 0.98;

interface Chart {
  /** The results at the bottom and the top of the chart. */
  low: number;
  high: number;
  lines: (Line & { count: number })[];
}

function* chartOf(rows: Row[]): Computation<Chart | undefined> {
  const counted = rows.filter(({ solve }) => countsInAverages(solve));
  const sorted = Float64Array.from(counted.map(({ result }) => result).filter(Number.isFinite)).toSorted();
  if (sorted.length < 2) return undefined;

  const [low, high] = [sorted[0]!, sorted[Math.ceil((sorted.length - 1) * SHARE_IN_SIGHT)]!];
  const lines: Chart["lines"] = [];
  yield;
  for (const count of [1, ...[5, 12, 100].filter((each) => each < counted.length).slice(-2)]) {
    const points = counted.flatMap(({ averages: { [count]: average } }, place) =>
      Number.isFinite(average)
        ? [{ x: place / (counted.length - 1), y: Math.min(1, (average! - low) / (high - low || 1)) }]
        : [],
    );
    lines.push({ count, colour: COLOURS[lines.length]!, points: downsample(points) });
    yield;
  }
  return { low, high, lines };
}

/** Singles, and the two longest averages that there are enough solves for. A DNF leaves no point. */
export function ProgressChart({ rows, category }: { rows: Row[]; category: Category }): JSX.Element | null {
  const { value: chart } = useLoaded((cancel) => runInSlices(chartOf(rows), cancel), [rows]);
  if (!chart) return null;

  return (
    <div class={styles.progress}>
      <LineChart label={t("practice.chart")} lines={chart.lines}>
        {[chart.low, chart.high].map((result, y) => (
          <i key={y} class={`quiet ${styles.label}`} style={{ "--x": 0, "--y": y }}>
            {resultText(result, category)}
          </i>
        ))}
      </LineChart>
      <ul class="row wrap quiet small">
        {chart.lines.map(({ count, colour }, index) => (
          <li key={count}>
            <LineSample colour={colour} index={index} />{" "}
            {count === 1 ? t("solo.single") : t("solo.averageOf", { solves: count })}
          </li>
        ))}
      </ul>
    </div>
  );
}
