// The subprocess that `job-runner.ts` starts for each job.
import { once } from "node:events";
import { JOBS } from "./jobs.ts";

const [{ name, input }] = (await once(process, "message")) as [{ name: keyof typeof JOBS; input: never[] }];
process.send!(await (JOBS[name] as (...input: never[]) => unknown)(...input));
