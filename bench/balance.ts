import { compareItems } from "./balance/items.ts";
import { climbJourney } from "./balance/journey.ts";

const PARTS = { items: compareItems, journey: climbJourney };
const asked = process.argv.slice(3);

// The races are seeded and take no real time, so a miss is never the machine's fault.
for (const [name, isOnTarget] of Object.entries(PARTS)) {
  if ((asked.length === 0 || asked.includes(name)) && !isOnTarget()) process.exitCode = 1;
}
