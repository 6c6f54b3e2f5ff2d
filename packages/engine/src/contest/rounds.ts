import { range } from "../grid.ts";
import { groupBy, rankRuns, type Format, type Mark, type Contest } from "./contest.ts";

/** Everyone races the same board at once, in heats of even size. */
export const rounds: Format = {
  hasSharedRounds: true,
  sharesBoards: true,
  minHeatSize: 1,
  minEntrants: 1,
  drawsOnlyPresent: false,

  nextPairings(tournament, { free, busy, heatSize }) {
    const round = roundsPlayed(tournament);
    if (busy.length > 0 || round >= tournament.rounds) return [];
    const heats = Math.ceil(free.length / heatSize);
    return range(heats).map((heat) => ({
      round,
      entrants: free.flatMap(({ entrant }, index) => (index % heats === heat ? [entrant] : [])),
    }));
  },

  marks: marksByPlace,
  isByPlace: true,
  isOver: (tournament) => roundsPlayed(tournament) >= tournament.rounds,
};

export function roundsPlayed({ results }: Contest): number {
  return (results.at(-1)?.round ?? -1) + 1;
}

/** A round's heats are ranked as one. A place is worth a point, and one more for each racer behind it or level with it. */
export function marksByPlace({ entrants, results }: Contest): Mark[][] {
  const marks = entrants.map((): Mark[] => []);
  const byRound = [...groupBy(results, (result) => result.round)].toSorted(([a], [b]) => a - b);
  for (const [round, heats] of byRound) {
    const runs = heats.flatMap((heat) => heat.runs);
    const racers = runs.filter((run) => run.outcome !== "absent").length;
    for (const { run, place } of rankRuns(runs, heats[0]!.mode)) {
      const hasPlayed = run.outcome === "played" || (run.outcome === "cut-short" && run.progress > 0);
      marks[run.entrant]!.push({ round, place, run, points: hasPlayed ? racers - place + 1 : 0 });
    }
  }
  return marks;
}
