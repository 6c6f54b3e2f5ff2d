import { availableParallelism, cpus, loadavg } from "node:os";
import { build } from "../scripts/build.ts";
import { measureDirect } from "./audience/direct.ts";
import { measureProxied } from "./audience/proxied.ts";

const PARTS: Record<string, () => Promise<void>> = { proxied: measureProxied, direct: measureDirect };
const wanted = process.argv.length > 3 ? process.argv.slice(3) : Object.keys(PARTS);

if (!wanted.every((part) => Object.hasOwn(PARTS, part))) {
  console.error(`npm run bench -- audience [${Object.keys(PARTS).join(" | ")}]`);
  process.exit(1);
}

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, at a load of ${loadavg()[0]}`);
if (!process.env.TILERACE_BUILD) await build();
for (const part of wanted) await PARTS[part]!();
