import { QUICK_RUN_LENGTH, type Evidence, type Millis } from "@tilerace/engine";
import type { Measured } from "./measure.ts";

/** One racer in one race. */
export type Run = Evidence & Pick<Measured, "par">;

export interface Figure {
  name: string;
  meaning: string;
  /** Undefined if the run has too few moves for it, or is of another game. */
  valueOf: (run: Run) => number | undefined;
  format: (value: number) => string;
  /** What the value was made from, or what to hold it against. It is asked only of a run that has a value. */
  detailOf?: (run: Run) => string;
}

export const seconds = (time: Millis): string => `${(time / 1000).toFixed(time < 10_000 ? 2 : 0)}\u00A0s`;
const percent = (share: number): string => `${Math.round(100 * share)}%`;
const times = (ratio: number): string => `${ratio.toFixed(2)}×`;

const FIGURES: Figure[] = [
  { name: "Pace", meaning: "The median time between moves", valueOf: (run) => run.medianGap, format: seconds },
  {
    name: "Quickest run",
    meaning: `The time for each move, in the quickest ${QUICK_RUN_LENGTH} in a row`,
    valueOf: (run) => run.quickestRun,
    format: seconds,
  },
  {
    name: "Spread",
    meaning: "How widely the middle half of the times range, as a share of the pace. A metronome has 0%.",
    valueOf: (run) => run.spread,
    format: percent,
  },
  {
    name: "Hard pairs",
    meaning: "How long the pairs with longer, more winding paths took, against the others",
    valueOf: ({ byDifficulty: gaps }) => (gaps && gaps.easier > 0 ? gaps.harder / gaps.easier : undefined),
    format: times,
    detailOf: ({ byDifficulty: gaps }) => `${seconds(gaps!.harder)} against ${seconds(gaps!.easier)}`,
  },
  {
    name: "Reading order",
    meaning: "How often they took the first open pair from the top left, as a simple script does",
    valueOf: (run) => run.readingOrder?.share,
    format: percent,
    detailOf: (run) => `${percent(run.readingOrder!.byChance)} by chance`,
  },
  {
    name: "Steps",
    meaning: "Their steps, against the solver's",
    valueOf: ({ stepsToSolve, par }) => (stepsToSolve && par?.steps ? stepsToSolve / par.steps : undefined),
    format: times,
    detailOf: ({ stepsToSolve, par }) => `${stepsToSolve} against ${par!.steps}${par!.isFewest ? ", the fewest" : ""}`,
  },
  { name: "First move", meaning: "The pause before it", valueOf: (run) => run.firstMove, format: seconds },
  {
    name: "Wrong pairs",
    meaning: "Wrong answers on a deck's board",
    valueOf: (run) => run.wrongPairs,
    format: String,
  },
  { name: "Hints", meaning: "The game's own hints that they used", valueOf: (run) => run.hints, format: String },
];

/** The figures that at least one of these runs has. */
export function figuresIn(runs: (Run | undefined)[]): Figure[] {
  return FIGURES.filter(({ valueOf }) => runs.some((run) => run && valueOf(run) !== undefined));
}

/** The lowest and the highest of a figure among some runs. */
export function rangeText({ valueOf, format }: Figure, runs: (Run | undefined)[]): string {
  const values = runs.flatMap((run) => (run && valueOf(run)) ?? []);
  if (values.length === 0) return "–";
  return [...new Set([Math.min(...values), Math.max(...values)].map(format))].join(" to ");
}
