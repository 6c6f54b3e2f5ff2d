import type { RaceSummary } from "@tilerace/protocol";

const MAX_RERUNS = 5;

/** From 0 to 1: how near the runner-up came. It is 0 for a race that nobody finished, or that had no real rival. */
function closenessOf({ racers }: RaceSummary): number {
  const [first, second] = racers.toSorted((a, b) => a.place - b.place);
  if (!first?.time || !second || second.gaveUp || first.tooFast) return 0;
  const people = racers.filter(({ bot, ghost }) => !bot && !ghost).length;
  const nearness = second.time ? Math.min(first.time / second.time, second.time / first.time) : 0.3;
  return nearness * (people > 1 ? 1 : 0.5);
}

/** The recent races that are most worth showing again, closest first. */
export function bestRaces(recent: RaceSummary[]): RaceSummary[] {
  const finished = recent.filter(({ racers }) => racers.some(({ time }) => time !== undefined));
  return finished.toSorted((a, b) => closenessOf(b) - closenessOf(a)).slice(0, MAX_RERUNS);
}
