import { range } from "@tilerace/engine";
import { median } from "../figures.ts";
import { BARE, measure, TILERACE, TUNED, type Figures } from "./pairs.ts";
import { ratioRow, round } from "./ratios.ts";

const PLAYERS = 2000;
const RUNS = 5;
const CONTENDERS = { "bare relay": BARE, "tuned relay": TUNED, Tilerace: TILERACE };
/** The most that Tilerace may take, as a multiple of the bare relay's. */
const TARGETS = { "CPU µs/move": 1.2, "RSS MB": 1.3, "p99 ms": 1.5 };

type Name = keyof typeof CONTENDERS;

export async function measureRaces(): Promise<void> {
  console.log(`${PLAYERS} players race in pairs at two moves a second, with a rematch at once`);
  const names = Object.keys(CONTENDERS) as Name[];
  const runs: Record<Name, Figures[]> = { "bare relay": [], "tuned relay": [], Tilerace: [] };
  for (const run of range(RUNS)) {
    for (const name of names) {
      runs[name].push(await measure(CONTENDERS[name], PLAYERS));
      console.log(`Run ${run + 1}, ${name}: ${JSON.stringify(runs[name].at(-1))}`);
    }
  }

  const valuesOf = (name: Name, figure: string): number[] => runs[name].map((run) => run[figure as keyof Figures]);
  const summary = Object.keys(runs.Tilerace[0]!).map((figure) => [
    figure,
    Object.fromEntries(names.map((name) => [name, spreadOf(valuesOf(name, figure))])),
  ]);
  const ratios = Object.entries(TARGETS).map(([figure, most]) => {
    const [bare, tuned, ours] = names.map((name) => median(valuesOf(name, figure))) as [number, number, number];
    return [figure, { ...ratioRow(ours, bare, most), "to the tuned relay": round(ours / tuned) }];
  });
  console.log(`The median of ${RUNS} runs, with the least and the most`);
  console.table(Object.fromEntries(summary));
  console.log("Tilerace's medians, to the bare relay's");
  console.table(Object.fromEntries(ratios));
}

function spreadOf(values: number[]): string {
  return `${median(values)} (${Math.min(...values)} to ${Math.max(...values)})`;
}
