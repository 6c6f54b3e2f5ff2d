import type { Millis } from "@tilerace/engine";
import { Pairs, TILERACE, type Figures } from "./pairs.ts";

const FEWEST = 1000;
const STEP = 500;
const MAX_P99: Millis = 100;

/** Adds players to one process until its moves are late. */
export async function measureCapacity(): Promise<void> {
  const pairs = await Pairs.on(TILERACE);
  const steps: Record<number, Figures> = {};
  let held = 0;
  for (let players = FEWEST; ; players += STEP) {
    await pairs.growTo(players);
    steps[players] = await pairs.measure();
    if (steps[players]!["p99 ms"] >= MAX_P99) break;
    held = players;
  }
  await pairs.stop();

  console.log(`One process, with ${STEP} more players at each step`);
  console.table(steps);
  console.log(`It holds ${held || `fewer than ${FEWEST}`} players with a p99 under ${MAX_P99} ms.`);
}
