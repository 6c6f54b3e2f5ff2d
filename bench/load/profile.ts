import { writeFileSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LAP, Pairs, TILERACE } from "./pairs.ts";

const ROWS = 40;

/** Profiles the races' thread for one lap, after the warm-up, and prints where its busy time went. */
export async function profileRaces(players: number): Promise<void> {
  const pairs = await Pairs.on(TILERACE);
  await pairs.growTo(players);
  await pairs.measure(LAP / 2);
  const profile = await pairs.server.profile(() => pairs.measure(LAP));
  await pairs.stop();

  const file = join(tmpdir(), "tilerace.cpuprofile");
  writeFileSync(file, JSON.stringify(profile));
  const ranked = [...samplesByFunction(profile)].toSorted(([, a], [, b]) => b - a);
  const busy = ranked.reduce((sum, [, samples]) => sum + samples, 0);
  console.log("Each function's own share of the time in which the thread was busy");
  for (const [name, samples] of ranked.slice(0, ROWS))
    console.log(`${((100 * samples) / busy).toFixed(1).padStart(5)}%  ${name}`);
  console.log(`Chromium's developer tools can open the whole profile: ${file}`);
}

function samplesByFunction({ nodes }: Profiler.Profile): Map<string, number> {
  const samples = new Map<string, number>();
  for (const { callFrame, hitCount = 0 } of nodes) {
    const { functionName, url, lineNumber } = callFrame;
    const name = url ? `${functionName} ${url.split("/").at(-1)}:${lineNumber + 1}` : functionName;
    if (name !== "(idle)") samples.set(name, (samples.get(name) ?? 0) + hitCount);
  }
  return samples;
}
