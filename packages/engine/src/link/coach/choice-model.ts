import type { Computation } from "../../computation.ts";
import { range } from "../../grid.ts";

// A conditional logit model: an option is chosen with a chance in proportion to exp(weights · its features).

/** The standard deviation of a normal prior on each weight. It keeps a weight finite if its options are never chosen. */
const PRIOR_SPREAD = 3;
const MAX_STEPS = 30;
/** Newton's method can overshoot from afar, so no weight moves more than this in a step. */
const MAX_STEP = 1;
const TOLERANCE = 1e-3;
const CHOICES_PER_SLICE = 100;

export interface Choice {
  /** The features of each option. */
  options: number[][];
  chosen: number;
}

export interface Estimate {
  weight: number;
  standardError: number;
}

/** The most probable weight of each feature, by Newton's method. */
export function* fitChoices(choices: readonly Choice[], features: number): Computation<Estimate[]> {
  let weights = range(features).map(() => 0);
  for (let steps = 1; ; steps++) {
    const gradient = weights.map((weight) => -weight / PRIOR_SPREAD ** 2);
    const information = identity(features).map((row) => row.map((value) => value / PRIOR_SPREAD ** 2));
    for (const [index, choice] of choices.entries()) {
      addChoice(choice, weights, gradient, information);
      if (index % CHOICES_PER_SLICE === 0) yield;
    }

    const covariance = inverse(information);
    const step = covariance.map((row) => dot(row, gradient));
    const size = Math.max(...step.map(Math.abs));
    weights = weights.map((weight, index) => weight + step[index]! / Math.max(1, size / MAX_STEP));
    if (size < TOLERANCE || steps === MAX_STEPS)
      return weights.map((weight, index) => ({ weight, standardError: Math.sqrt(covariance[index]![index]!) }));
  }
}

/** Adds one choice's terms to the log-likelihood's gradient and to the information matrix. */
function addChoice({ options, chosen }: Choice, weights: number[], gradient: number[], information: number[][]): void {
  const odds = options.map((option) => Math.exp(dot(option, weights)));
  const total = odds.reduce((sum, each) => sum + each, 0);
  const mean = weights.map(
    (_, i) => options.reduce((sum, option, index) => sum + odds[index]! * option[i]!, 0) / total,
  );
  for (let i = 0; i < mean.length; i++) gradient[i]! += options[chosen]![i]! - mean[i]!;
  options.forEach((option, index) => {
    for (let i = 0; i < mean.length; i++) {
      const [row, scale] = [information[i]!, (odds[index]! / total) * (option[i]! - mean[i]!)];
      for (let j = 0; j < mean.length; j++) row[j]! += scale * (option[j]! - mean[j]!);
    }
  });
}

function dot(a: number[], b: number[]): number {
  return a.reduce((sum, value, index) => sum + value * b[index]!, 0);
}

function identity(size: number): number[][] {
  return range(size).map((row) => range(size).map((column) => Number(row === column)));
}

/** Gauss–Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
function inverse(matrix: number[][]): number[][] {
  let rows = identity(matrix.length).map((unit, index) => [...matrix[index]!, ...unit]);
  for (const pivot of matrix.keys()) {
    const scaled = rows[pivot]!.map((value) => value / rows[pivot]![pivot]!);
    rows = rows.map((row, index) =>
      index === pivot ? scaled : row.map((value, j) => value - row[pivot]! * scaled[j]!),
    );
  }
  return rows.map((row) => row.slice(matrix.length));
}
