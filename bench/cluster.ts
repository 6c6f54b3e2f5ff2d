import { availableParallelism, cpus } from "node:os";
import { build } from "../scripts/build.ts";
import { measureCost, type Cost } from "./cluster/cost.ts";
import { measureKill } from "./cluster/kill.ts";
import { FULL, SMALL } from "./cluster/site.ts";
import { TWO_A_SECOND } from "./load/race-room.ts";
import { round } from "./load/ratios.ts";

const PLAYERS = 100_000;
/** The share of a core that the estimate fills, so that a dead process's rooms and a burst have somewhere to go. */
const HEADROOM = 0.5;

const asked = process.argv.slice(3).join(" ");
if (asked !== "" && asked !== "small") {
  console.error(`The cluster benchmark takes "small" or nothing, and not "${asked}".`);
  process.exit(1);
}
const scale = asked ? SMALL : FULL;

if (!process.env.TILERACE_BUILD) await build();
console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`);

const costs: Cost[] = [];
for (const processes of [1, 2, 3]) costs.push(await measureCost(processes, scale));
console.log("Head-to-head races at two moves a second, with a tenth of the players in an arena");
console.table(Object.fromEntries(costs.map((cost, index) => [`${index + 1} × ${scale.players} players`, rowOf(cost)])));

const kill = await measureKill(scale);
console.log(`Three processes and ${kill.players} players. The one that holds the arena is killed.`);
console.table(kill.figures);

console.log(`Cores for ${PLAYERS.toLocaleString("en")} players who all race, each core ${100 * HEADROOM}% busy`);
if (scale === SMALL)
  console.log("None are given: with so few players, the cost of a move is mostly that of an idle cluster.");
else console.table(estimate(costs[0]!, costs[2]!));
console.log("Redis runs on one thread, so one site ends where Redis alone needs a whole core.");

if (kill.movesLost > 0) {
  console.error(`${kill.movesLost} moves were lost.`);
  process.exitCode = 1;
}

function rowOf({ movesPerSecond, relayed, micros, p99 }: Cost): Record<string, number> {
  return {
    "moves/s": Math.round(movesPerSecond),
    "sockets passed on, %": Math.round(100 * relayed),
    ...Object.fromEntries(Object.entries(micros).map(([part, spent]) => [`${part}, µs/move`, round(spent)])),
    "p99 ms": round(p99),
  };
}

/** With many processes nearly every socket is relayed, so the processes' cost is extrapolated linearly to that point. */
function estimate(one: Cost, three: Cost): Record<string, Record<string, number>> {
  const passingOn = Math.max(0, three.micros.processes - one.micros.processes);
  const processes = three.micros.processes + (passingOn * (1 - three.relayed)) / three.relayed;
  const movesPerSecond = PLAYERS * (1000 / TWO_A_SECOND);
  return Object.fromEntries(
    Object.entries({ ...three.micros, processes }).map(([part, micros]) => [
      part,
      { "µs/move": round(micros), cores: round((micros * movesPerSecond) / 1e6 / HEADROOM) },
    ]),
  );
}
