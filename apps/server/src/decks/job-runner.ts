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

/** It stands beside this file, in the source as in the build. */
const converter = new Subprocess(join(import.meta.dirname, `converter${extname(import.meta.filename)}`), JOB_TIMEOUT);

/** Gives a way to do one of the jobs in another process. A file that takes all its time or memory is too large. */
export function jobRunner(failed: (failure: Failure) => void): RunJob {
  return async (name, ...input) =>
    ((await converter.run({ name, input }, failed)) ?? refuse("list-too-large")) as never;
}
