import { range, type Millis } from "@tilerace/engine";
import { median } from "../figures.ts";
import { findCapacity, MAX_P99, type Capacity } from "./capacity.ts";
import { BARE, LAP, Pairs, TILERACE, type Side } from "./pairs.ts";
import { round } from "./ratios.ts";
import { figuresOf, type Figures } from "./sample.ts";
import { measureSteadyMemory } from "./steady-memory.ts";

const RUNS = 3;
const SIDES = [BARE, TILERACE];
/** The search for each side's capacity starts no step after this long. */
const CAPACITY_TIME: Millis = 180_000;
/** Memory is measured last, and takes no sample after this time from the start, so the run ends within 15 minutes. */
const TOTAL_TIME: Millis = 14.5 * 60_000;

/** Prints five figures, each as Tilerace's divided by the bare relay's. */
export async function compareFully(players: number): Promise<void> {
  console.log(`${players} players race in pairs at two moves a second, with a rematch at once`);
  const laps = SIDES.map((): Figures[] => []);
  const capacities: Capacity[] = [];
  for (const run of range(RUNS)) {
    for (const side of run % 2 === 0 ? SIDES : SIDES.toReversed()) {
      console.log(`Run ${run + 1} of ${RUNS}, ${side.name}`);
      const index = SIDES.indexOf(side);
      const pairs = await Pairs.on(side);
      const figures = await measureLap(pairs, players);
      console.log(`  ${players} players: ${JSON.stringify(figures)}`);
      laps[index]!.push(figures);
      if (run === RUNS - 1) capacities[index] = await findCapacity(pairs, { players, figures }, CAPACITY_TIME);
      await pairs.stop();
    }
  }
  console.log("Resident memory, until it has stopped rising on both sides");
  const memory = await measureSteadyMemory(SIDES, players, TOTAL_TIME);

  const valuesOf = (name: keyof Figures): number[][] => laps.map((ofSide) => ofSide.map((figures) => figures[name]));
  const held = capacities.map((capacity) => [capacity.players]);
  console.log("Medians, with their ranges. Each ratio is taken within one pair of measurements.");
  console.table({
    "Races' thread, µs per move": rowOf(valuesOf("thread µs/move"), "at most", 1.2),
    "Whole process, µs per move": rowOf(valuesOf("process µs/move"), "at most", 1.6),
    "p99, ms": rowOf(valuesOf("p99 ms"), "at most", 1.2),
    "Resident memory, MB": rowOf(memory.megabytes, "at most", 1.4),
    [`Players under a p99 of ${MAX_P99} ms`]: rowOf(held, "at least", 0.9),
  });

  if (!memory.isSteady) console.log("Memory was still rising when its time ran out, so its ratio is not final.");
  for (const [index, { limit }] of capacities.entries()) {
    const cause = limit === "generator" ? "The load generator saturated" : "The time ran out";
    if (limit !== "server") console.log(`${cause} first, so the figure for ${SIDES[index]!.name} is a lower bound.`);
  }
  console.log(`The run took ${round(performance.now() / 60_000)} minutes.`);
}

/** One run of each side, for tuning. It is too short for memory to stop rising. */
export async function compareBriefly(relay: Side, players: number): Promise<void> {
  const results: Figures[] = [];
  for (const side of [relay, TILERACE]) {
    const pairs = await Pairs.on(side);
    results.push(await measureLap(pairs, players));
    await pairs.stop();
  }
  const rows = (Object.keys(results[0]!) as (keyof Figures)[]).map((name) => {
    const [theirs, ours] = [results[0]![name], results[1]![name]];
    return [name, { [relay.name]: theirs, [TILERACE.name]: ours, ratio: round(ours / theirs) }];
  });
  console.log(`One lap of ${players} players`);
  console.table(Object.fromEntries(rows));
}

async function measureLap(pairs: Pairs, players: number): Promise<Figures> {
  await pairs.growTo(players);
  // This warms up the compiler and the heap.
  await pairs.measure(LAP / 2);
  return figuresOf(await pairs.measure(LAP));
}

function rowOf([relay = [], ours = []]: number[][], bound: "at most" | "at least", target: number): object {
  const ratios = ours.map((value, index) => round(value / relay[index]!));
  return {
    [BARE.name]: spreadOf(relay),
    [TILERACE.name]: spreadOf(ours),
    ratio: spreadOf(ratios),
    target: `${bound} ${target}`,
    met: bound === "at most" ? median(ratios) <= target : median(ratios) >= target,
  };
}

function spreadOf(values: number[]): string {
  if (values.length === 1) return String(values[0]);
  return `${median(values)} (${Math.min(...values)} to ${Math.max(...values)})`;
}
