import { marksByRace, type Run, type Scoring } from "./contest.ts";
import { roundsPlayed } from "./rounds.ts";

/** By place. Anyone further down gets the last of these, and a racer who gives up or does nothing gets none. */
const PARTY_POINTS = [15, 12, 10, 8, 7, 6, 5, 4, 3, 2, 1];

/** A set number of races in one room, in which every place scores. */
export const party: Scoring = {
  marks: (contest) => marksByRace(contest, pointsFor),
  isByPlace: true,
  isOver: (contest) => roundsPlayed(contest) >= contest.rounds,
};

function pointsFor({ outcome, score }: Run, place: number): number {
  if (outcome === "carried") return score;
  return outcome === "played" ? PARTY_POINTS[Math.min(place, PARTY_POINTS.length) - 1]! : 0;
}
