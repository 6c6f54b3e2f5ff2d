import type { Millis } from "@tilerace/engine";
import { LAP, Pairs, type Side } from "./pairs.ts";
import { figuresOf, type Sample } from "./sample.ts";

/** V8 grows its heap in steps, and the bare relay's can stand for half a minute between two of them. */
const STEADY_SAMPLES = 4;
const MAX_RISE = 1.01;
const SAMPLE_DURATION = LAP / 2;

export interface SteadyMemory {
  /** For each side, the mean resident memory of each of the last samples. */
  megabytes: number[][];
  /** False if the time ran out first. */
  isSteady: boolean;
}

/** Loads all sides at once, so that each runs for the same time, until memory has stopped rising on all of them. */
export async function measureSteadyMemory(sides: Side[], players: number, deadline: Millis): Promise<SteadyMemory> {
  const loads: Pairs[] = [];
  for (const side of sides) loads.push(await Pairs.on(side));
  for (const pairs of loads) await pairs.growTo(players);

  const samples = sides.map((): Sample[] => []);
  do {
    await Promise.all(loads.map(async (pairs, index) => samples[index]!.push(await pairs.measure(SAMPLE_DURATION))));
    const latest = samples.map((ofSide) => figuresOf(ofSide.at(-1)!));
    const texts = latest.map(
      (each, at) => `${sides[at]!.name} ${each["RSS MB"]} MB (${each["moves made %"]}% of moves)`,
    );
    console.log(`  ${texts.join(", ")}`);
  } while (performance.now() < deadline && !samples.every(hasStoppedRising));
  for (const pairs of loads) await pairs.stop();

  return {
    megabytes: samples.map((ofSide) => ofSide.slice(-STEADY_SAMPLES).map((sample) => figuresOf(sample)["RSS MB"])),
    isSteady: samples.every(hasStoppedRising),
  };
}

/** No reading of the last samples is more than MAX_RISE times the highest one before them. */
function hasStoppedRising(samples: Sample[]): boolean {
  const peaks = samples.map(({ rss }) => Math.max(...rss));
  const earlier = peaks.slice(0, -STEADY_SAMPLES);
  return earlier.length > 0 && Math.max(...peaks) <= MAX_RISE * Math.max(...earlier);
}
