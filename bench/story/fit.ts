import { range, type Millis } from "@tilerace/engine";
import { chancesIn } from "../../packages/engine/src/story/chances.ts";
import type { Frame } from "../../packages/engine/src/story/forecast.ts";
import { kindOf, type Weights } from "../../packages/engine/src/story/weights.ts";
import { groupBy, mean } from "../figures.ts";
import { BASELINE_START, baselineChances, progressIn } from "./baseline.ts";
import { playRace } from "./races.ts";
import { bySide, logLoss, openTimes, sidesIn } from "./samples.ts";

const RACES = 12_000;
const INTERVAL: Millis = 20_000;
const ROUNDS = 24;
/** A slight pull towards the start keeps a weight that the races say little about from running away. */
const PULL = 1e-4;

const START: Weights = {
  usualGap: 2000,
  priorMoves: 1,
  effort: 1,
  priorWork: 100,
  curve: 1,
  setback: 0.5,
  stall: 1,
  paceNoise: 0.1,
  moveNoise: 0.1,
  formNoise: 0.002,
  cutOff: 1,
  teamNoise: 1,
};

interface Sample {
  frame: Frame;
  sides: number[][];
  progress: number[];
  results: number[];
}

function samplesOf(index: number): Sample[] {
  const { story } = playRace("tuning", index);
  const sides = sidesIn(story.race.setup);
  const results = bySide(sides, story.at(Infinity).chances);
  return openTimes(story, INTERVAL, `fit ${index}`).map((time) => {
    const frame = story.frameAt(time);
    return { frame, sides, progress: progressIn(frame, sides), results };
  });
}

/** A pattern search on the weights' logarithms: a step that helps grows, and one that does not turns round and shrinks. */
function minimise<Name extends string>(
  start: Record<Name, number>,
  lossOf: (weights: Record<Name, number>) => number,
): Record<Name, number> {
  const names = Object.keys(start) as Name[];
  const costOf = (weights: Record<Name, number>): number =>
    lossOf(weights) + PULL * names.reduce((sum, name) => sum + Math.log(weights[name] / start[name]) ** 2, 0);
  const steps = names.map(() => 0.5);
  let best = { weights: start, cost: costOf(start) };

  function tryStep(name: Name, step: number): boolean {
    const weights = { ...best.weights, [name]: Number((best.weights[name] * Math.exp(step)).toPrecision(3)) };
    const cost = costOf(weights);
    if (cost < best.cost) best = { weights, cost };
    return best.weights === weights;
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, name] of names.entries()) {
      const step = steps[index]!;
      steps[index] = tryStep(name, step) ? 1.4 * step : tryStep(name, -step) ? -step : step / 2;
    }
  }
  return best.weights;
}

/** Prints the weights with the least log loss on the tuning races, for the story and for the baseline. */
export function fitWeights(): void {
  const byKind = groupBy(range(RACES).flatMap(samplesOf), ({ frame }) => kindOf(frame.setup));
  const fitted = { story: new Map<string, object>(), baseline: new Map<string, object>() };
  for (const [kind, samples] of byKind) {
    const lossOf = (chancesOf: (sample: Sample) => number[]): number =>
      mean(samples.map((sample) => logLoss({ chances: chancesOf(sample), results: sample.results })));
    const storyLoss = (weights: Weights): number =>
      lossOf(({ frame, sides }) => bySide(sides, chancesIn(frame, weights)));
    const story = minimise(START, storyLoss);
    fitted.story.set(kind, story);
    fitted.baseline.set(
      kind,
      minimise(BASELINE_START, (weights) =>
        lossOf(({ progress }) => baselineChances(progress, kind === "grab", weights)),
      ),
    );
    console.log(`${kind}: log loss ${storyLoss(story).toFixed(4)} over ${samples.length} moments`);
  }
  console.log(
    `\nWEIGHTS in packages/engine/src/story/weights.ts:\n${JSON.stringify(Object.fromEntries(fitted.story))}`,
  );
  console.log(`\nBASELINE_WEIGHTS in bench/story/baseline.ts:\n${JSON.stringify(Object.fromEntries(fitted.baseline))}`);
}
