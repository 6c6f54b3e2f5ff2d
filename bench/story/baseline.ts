import type { Frame } from "../../packages/engine/src/story/forecast.ts";
import type { RaceKind } from "../../packages/engine/src/story/weights.ts";
import { shareDone, workOn } from "@tilerace/engine";
import { mean } from "../figures.ts";

/** A lead counts for more or less as the leader gets further from the start, and nearer to the end. */
export interface BaselineWeights {
  sharpness: number;
  startPower: number;
  endPower: number;
  margin: number;
  upset: number;
}

export const BASELINE_START: BaselineWeights = {
  sharpness: 10,
  startPower: 0.5,
  endPower: 0.5,
  margin: 0.1,
  upset: 0.01,
};

/** Fitted as the story's own are, on the same races. */
export const BASELINE_WEIGHTS: Record<RaceKind, BaselineWeights> = {
  pairs: { sharpness: 16.5, startPower: 0.578, endPower: 0.74, margin: 0.106, upset: 0.0207 },
  steps: { sharpness: 7.42, startPower: 0.397, endPower: 0.775, margin: 0.0823, upset: 0.0397 },
  fewest: { sharpness: 8.68, startPower: 0.729, endPower: 0.212, margin: 0.239, upset: 0.693 },
  grab: { sharpness: 15, startPower: 0.374, endPower: 0.573, margin: 0.037, upset: 0.0278 },
  "catch-up": { sharpness: 6.69, startPower: 0.642, endPower: 0.851, margin: 0.0166, upset: 0.118 },
};

/** Each side's share of the board. On a shared board it is the share that they took. */
export function progressIn({ setup, marks }: Frame, sides: number[][]): number[] {
  const total = workOn(setup, setup.board);
  const bySeat = marks.map(({ racer, left }) =>
    setup.rules.mode === "grab" ? racer.steps / total : shareDone(setup, left),
  );
  return sides.map((seats) => mean(seats.map((seat) => bySeat[seat]!)));
}

/** A forecast from progress alone: a softmax. */
export function baselineChances(progress: number[], isShared: boolean, weights: BaselineWeights): number[] {
  const { sharpness, startPower, endPower, margin, upset } = weights;
  const best = Math.max(...progress);
  const done = isShared ? progress.reduce((sum, share) => sum + share) : best;
  const slope = sharpness / ((done + margin) ** startPower * (1 - done + margin) ** endPower);
  const odds = progress.map((share) => Math.exp(slope * (share - best)));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => (each / total + upset / odds.length) / (1 + upset));
}
