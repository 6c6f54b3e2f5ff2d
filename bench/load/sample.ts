import type { Millis } from "@tilerace/engine";
import { mean, median, percentile } from "../figures.ts";
import { round } from "./ratios.ts";
import { MEGABYTE } from "./servers.ts";

/** The raw measurements of one stretch of racing. */
export interface Sample {
  millis: Millis;
  moves: number;
  /** The moves that the players make in this time if nothing holds them up. */
  expectedMoves: number;
  threadMicros: number;
  processMicros: number;
  /** How long the server's main thread, and the load generator's, were not waiting for work. */
  serverBusy: Millis;
  generatorBusy: Millis;
  rss: number[];
  delays: Millis[];
  generatorLags: Millis[];
}

export type Figures = ReturnType<typeof figuresOf>;

/** Treats the samples as one stretch. */
export function figuresOf(...samples: Sample[]) {
  const sum = (field: Exclude<keyof Sample, "rss" | "delays" | "generatorLags">): number =>
    samples.reduce((total, sample) => total + sample[field], 0);
  const delays = samples.flatMap((sample) => sample.delays);
  const lags = samples.flatMap((sample) => sample.generatorLags);
  return {
    "thread µs/move": round(sum("threadMicros") / sum("moves")),
    "process µs/move": round(sum("processMicros") / sum("moves")),
    "p50 ms": round(median(delays) ?? Infinity),
    "p99 ms": round(percentile(delays, 0.99) ?? Infinity),
    "RSS MB": round(mean(samples.flatMap((sample) => sample.rss)) / MEGABYTE),
    "moves made %": Math.round((100 * sum("moves")) / sum("expectedMoves")),
    "server busy %": Math.round((100 * sum("serverBusy")) / sum("millis")),
    "generator busy %": Math.round((100 * sum("generatorBusy")) / sum("millis")),
    "generator lag p99 ms": round(percentile(lags, 0.99) ?? Infinity),
  };
}
