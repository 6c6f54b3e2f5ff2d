import { range, type Point } from "@tilerace/engine";
import type { ComponentChildren, JSX } from "preact";
import styles from "./line-chart.module.css";

export interface Line {
  colour: string;
  /** From 0 to 1, measured from the chart's bottom left corner. */
  points: Point[];
}

const DASHES = ["", "7 4", "2 4"];

/** More than a screen has pixels for. */
const MAX_POINTS = 1200;

/** Keeps the highest and the lowest point of each stretch of a long line, so that it looks the same. */
export function downsample(points: Point[]): Point[] {
  const stretch = Math.ceil((2 * points.length) / MAX_POINTS);
  if (stretch <= 2) return points;
  return range(Math.ceil(points.length / stretch)).flatMap((index) => {
    const byHeight = points.slice(index * stretch, (index + 1) * stretch).toSorted((a, b) => a.y - b.y);
    return [byHeight[0]!, byHeight.at(-1)!].toSorted((a, b) => a.x - b.x);
  });
}

interface LineChartProps {
  label: string;
  lines: Line[];
  children?: ComponentChildren;
}

/** Lines differ by their dashes as well as their colours. `children` are laid over the chart. */
export function LineChart({ label, lines, children }: LineChartProps): JSX.Element {
  return (
    <div class={styles.chart}>
      <svg role="img" aria-label={label} viewBox="0 0 1 1" preserveAspectRatio="none">
        {lines.map(({ colour, points }, index) => (
          <polyline
            key={index}
            stroke={colour}
            stroke-dasharray={DASHES[index % DASHES.length]}
            points={points.map(({ x, y }) => `${x.toFixed(4)},${(1 - y).toFixed(4)}`).join(" ")}
          />
        ))}
      </svg>
      {children}
    </div>
  );
}

export function LineSample({ colour, index }: { colour: string; index: number }): JSX.Element {
  return (
    <svg class={styles.lineSample} viewBox="0 0 20 4" aria-hidden>
      <path d="M0 2h20" stroke={colour} stroke-dasharray={DASHES[index % DASHES.length]} />
    </svg>
  );
}
