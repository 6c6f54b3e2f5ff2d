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

export type Figures = Record<
  | `${"thread" | "process"} µs/move`
  | `${"p50" | "p99" | "generator lag p99"} ms`
  | `${"moves made" | "server busy" | "generator busy"} %`
  | "RSS MB",
  number
>;

export function figuresOf(sample: Sample): Figures {
  const { moves, millis, delays } = sample;
  return {
    "thread µs/move": round(sample.threadMicros / moves),
    "process µs/move": round(sample.processMicros / moves),
    "p50 ms": round(median(delays) ?? Infinity),
    "p99 ms": round(percentile(delays, 0.99) ?? Infinity),
    "RSS MB": round(mean(sample.rss) / MEGABYTE),
    "moves made %": Math.round((100 * moves) / sample.expectedMoves),
    "server busy %": Math.round((100 * sample.serverBusy) / millis),
    "generator busy %": Math.round((100 * sample.generatorBusy) / millis),
    "generator lag p99 ms": round(percentile(sample.generatorLags, 0.99) ?? Infinity),
  };
}
