import { availableParallelism, cpus } from "node:os";
import { build } from "../scripts/build.ts";
import { measureCapacity } from "./load/capacity.ts";
import { measureCrowd } from "./load/crowd.ts";
import { measureRaces } from "./load/head-to-head.ts";
import { measureMemory } from "./load/memory.ts";

const PARTS = { races: measureRaces, capacity: measureCapacity, crowd: measureCrowd, memory: measureMemory };
const asked = process.argv.slice(3);

const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`The load benchmark has no part called "${unknown}". It has: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(1);
}

if (!process.env.TILERACE_BUILD) await build();
console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const [name, measure] of Object.entries(PARTS)) {
  if (asked.length === 0 || asked.includes(name)) await measure();
}
