import { detoursIn, timeAt, type Hesitation, type Leg, type Millis } from "@tilerace/engine";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { GOLD } from "../../ui/colours.ts";
import { LineChart, downsample } from "../../ui/line-chart.tsx";
import { t } from "../../platform/language/index.ts";
import raceChartStyles from "../../race/results/race-chart.module.css";
import reviewStyles from "./review.module.css";

interface DistanceChartProps {
  leg: Leg;
  /** At the start and after each step. */
  distances: number[];
  /** They are steps from solved. Otherwise they are the tiles' distances from home, added up. */
  isExact: boolean;
  pauses: Hesitation[];
  children: ComponentChildren;
}

/** The distance from solved over time. A thick stretch is a pause, and a red dot the end of a detour. */
export function DistanceChart({ leg, distances, isExact, pauses, children }: DistanceChartProps): JSX.Element {
  const { lines, marks } = useMemo(() => {
    const furthest = distances.reduce((most, distance) => Math.max(most, distance), 1);
    const across = (at: Millis): number => at / Math.max(1, timeAt(leg));
    const up = (step: number): number => distances[step]! / furthest;
    const points = distances.flatMap((_, step) =>
      [Math.max(0, step - 1), step].map((level) => ({ x: across(timeAt(leg, step)), y: up(level) })),
    );
    return {
      lines: [{ colour: GOLD, points: downsample(points) }],
      marks: [
        ...pauses.map(({ step, from, to }) => (
          <i
            key={`pause ${step}`}
            class={raceChartStyles.pause}
            style={{ "--x": across(from), "--y": up(step), "--width": across(to - from) }}
          />
        )),
        ...(isExact ? detoursIn(distances) : []).map(({ to }) => (
          <i
            key={to}
            class={reviewStyles.detour}
            data-part="detour"
            style={{ "--x": across(timeAt(leg, to)), "--y": up(to) }}
          />
        )),
      ],
    };
  }, [distances]);

  return (
    <LineChart label={t(isExact ? "review.chart" : "review.roughChart")} lines={lines}>
      {marks}
      {children}
    </LineChart>
  );
}
