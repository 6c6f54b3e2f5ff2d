import { availableParallelism, cpus } from "node:os";
import { build } from "../scripts/build.ts";
import { measureCrowd } from "./load/crowd.ts";
import { compareBriefly, compareFully } from "./load/head-to-head.ts";
import { measureLobby } from "./load/lobby.ts";
import { measureMemory } from "./load/memory.ts";
import { BARE, TUNED } from "./load/pairs.ts";
import { profileRaces } from "./load/profile.ts";

const [part = "races", count = "2000"] = process.argv.slice(3);
const players = Number(count);
const PARTS: Record<string, () => Promise<void>> = {
  races: () => compareFully(players),
  quick: () => compareBriefly(BARE, players),
  tuned: () => compareBriefly(TUNED, players),
  profile: () => profileRaces(players),
  crowd: measureCrowd,
  lobby: () => measureLobby(players),
  memory: measureMemory,
};

if (!Object.hasOwn(PARTS, part) || !(players >= 2)) {
  console.error(`npm run bench -- load [${Object.keys(PARTS).join(" | ")}] [PLAYERS]`);
  process.exit(1);
}

if (!process.env.TILERACE_BUILD) await build();
console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`);
await PARTS[part]!();
