import { marksByPlace } from "./rounds.ts";
import type { Format } from "./contest.ts";

/** Each entrant plays the same boards alone, one after another, and they are ranked as if they had raced. */
export const challenge: Format = {
  hasSharedRounds: false,
  sharesBoards: true,
  minHeatSize: 1,
  minEntrants: 0,
  drawsOnlyPresent: true,

  nextPairings({ entrants, results, rounds }, { free }) {
    const played = entrants.map(() => 0);
    for (const { runs } of results) played[runs[0]!.entrant]!++;
    return free.flatMap(({ entrant }) =>
      played[entrant]! < rounds ? [{ round: played[entrant]!, entrants: [entrant] }] : [],
    );
  },

  marks: marksByPlace,
  isByPlace: true,
};
