import type { Millis } from "../puzzle.ts";
import { pointsIn, rankRuns, winnerOf, type Format, type Mark, type Pairing, type Contest } from "./contest.ts";

const [WIN, DRAW] = [2, 1];
/** After so many wins in a row, each further one counts double. */
const STREAK = 2;
/** Two who have just met, or who share a team, wait this long for other rivals. */
const MAX_PAIRING_WAIT: Millis = 8000;

/** Pairs each free entrant with the free entrant who is nearest in points. */
export const arena: Format = {
  hasSharedRounds: false,
  sharesBoards: false,
  minHeatSize: 2,
  minEntrants: 2,
  drawsOnlyPresent: true,

  nextPairings(tournament, { free, busy }) {
    if (free.length < 2) return [];
    const points = marksOf(tournament).map(pointsIn);
    const lastRival = new Map<number, number>();
    for (const { runs } of tournament.results) {
      for (const [side, { entrant }] of runs.entries()) lastRival.set(entrant, runs[1 - side]!.entrant);
    }
    const isFresh = (one: number, other: number): boolean => {
      const [team, otherTeam] = [one, other].map((entrant) => tournament.entrants[entrant]!.team);
      return lastRival.get(one) !== other && lastRival.get(other) !== one && (team === undefined || team !== otherTeam);
    };

    // Whoever has waited longest chooses first, so nobody is left over twice running.
    let waiting = free.toSorted((a, b) => b.waited - a.waited);
    const pairings: Pairing[] = [];
    while (waiting.length >= 2) {
      const [{ entrant, waited }, ...rest] = waiting as [(typeof free)[number], ...typeof free];
      const others = rest.map((other) => other.entrant);
      const fresh = others.filter((other) => isFresh(entrant, other));
      const mayWait = waited < MAX_PAIRING_WAIT && busy.length + pairings.length > 0;
      const gap = (other: number): number => Math.abs(points[other]! - points[entrant]!);
      const [rival] = (fresh.length > 0 || mayWait ? fresh : others).toSorted((a, b) => gap(a) - gap(b));
      if (rival !== undefined) pairings.push({ round: 0, entrants: [entrant, rival] });
      waiting = rest.filter((other) => other.entrant !== rival);
    }
    return pairings;
  },

  marks: marksOf,
};

/** An arena has no rounds, so a mark's `round` counts that entrant's own races. */
function marksOf({ entrants, results }: Contest): Mark[][] {
  const marks = entrants.map((): Mark[] => []);
  const streaks = entrants.map(() => 0);
  for (const result of results) {
    const winner = winnerOf(result);
    for (const { run, place } of rankRuns(result.runs, result.mode)) {
      const { entrant, outcome } = run;
      const win = streaks[entrant]! >= STREAK ? 2 * WIN : WIN;
      const points = entrant === winner ? win : winner === undefined && outcome === "played" ? DRAW : 0;
      streaks[entrant] = entrant === winner ? streaks[entrant]! + 1 : 0;
      marks[entrant]!.push({ round: marks[entrant]!.length, place, points, run });
    }
  }
  return marks;
}
