import { extname, join } from "node:path";
import { refuse, type Millis } from "@tilerace/engine";
import { Subprocess, type Failure } from "../subprocess.ts";
import type { JOBS } from "./jobs.ts";

type Jobs = typeof JOBS;

export type RunJob = <Name extends keyof Jobs>(
  name: Name,
  ...input: Parameters<Jobs[Name]>
) => Promise<Awaited<ReturnType<Jobs[Name]>>>;

const JOB_TIMEOUT: Millis = 20_000;

/** The program is beside this file, both in the source and in the build. */
const converter = new Subprocess(join(import.meta.dirname, `converter${extname(import.meta.filename)}`), JOB_TIMEOUT);

/** Runs jobs in a subprocess. A job that runs out of time or memory is refused as too large. */
export function jobRunner(onFailure: (failure: Failure) => void): RunJob {
  return async (name, ...input) =>
    ((await converter.run({ name, input }, onFailure)) ?? refuse("list-too-large")) as never;
}
