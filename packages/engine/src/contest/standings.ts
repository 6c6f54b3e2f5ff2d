import { withPlaces } from "../race/standings.ts";
import { arena } from "./arena.ts";
import { challenge } from "./challenge.ts";
import {
  groupBy,
  pointsIn,
  type Contest,
  type ContestFormatName,
  type Format,
  type FormatName,
  type Mark,
  type Scoring,
} from "./contest.ts";
import { knockout } from "./knockout.ts";
import { party } from "./party.ts";
import { marksByPlace, rounds } from "./rounds.ts";
import { series, winsIn } from "./series.ts";

export const FORMATS: Record<FormatName, Format> = { rounds, knockout, arena, challenge };

/** A room's run of single races. Teams score their wins. */
const room: Scoring = {
  marks: marksByPlace,
  isByPlace: true,
  teamWins: (contest) => (contest.results.some(({ winners }) => winners) ? winsIn(contest).byTeam : undefined),
};

const SCORINGS: Record<ContestFormatName, Scoring> = { ...FORMATS, room, series, party };

export interface EntrantStanding {
  entrant: number;
  /** From 1. Equal points share a place, but in a knockout whoever is out is behind those who are still in. */
  place: number;
  points: number;
  isOut: boolean;
  marks: Mark[];
}

export interface TeamPoints {
  team: number;
  place: number;
  /** The team's wins, or else its entrants' mean points to one decimal, so that its size does not matter. */
  points: number;
  isWins?: true;
  size: number;
}

/** Best first. The `hidden` entrants take no place. */
export function standingsIn(contest: Contest, hidden: number[] = []): EntrantStanding[] {
  const scoring = SCORINGS[contest.format];
  const out = new Set(scoring.eliminated?.(contest));
  const noShows = new Set(scoring.noShows?.(contest));
  const unplaced = new Set(hidden);
  const entries = scoring
    .marks(scoring.isByPlace && unplaced.size > 0 ? withoutRunsOf(unplaced, contest) : contest)
    .map((marks, entrant) => ({ entrant, marks, points: pointsIn(marks), isOut: out.has(entrant) }))
    .filter(({ entrant }) => !unplaced.has(entrant));
  return withPlaces(entries, ({ entrant, points, isOut }) => [-points, Number(noShows.has(entrant)), Number(isOut)]);
}

/** Best first, and empty in a contest without teams. */
export function teamPointsIn(contest: Contest, standings: EntrantStanding[]): TeamPoints[] {
  if (contest.isUnranked) return [];
  const wins = SCORINGS[contest.format].teamWins?.(contest);
  const members = groupBy(standings, ({ entrant }) => contest.entrants[entrant]!.team);
  const teams = [...new Set([...members.keys(), ...(wins?.keys() ?? [])])].flatMap((team) => {
    if (team === undefined) return [];
    const own = members.get(team) ?? [];
    const score = wins ? { points: wins.get(team) ?? 0, isWins: true as const } : { points: meanPointsOf(own) };
    return [{ team, size: own.length, ...score }];
  });
  return withPlaces(teams, ({ points }) => [-points]);
}

/** Whether the results so far end the contest. */
export function isDecided(contest: Contest): boolean {
  return SCORINGS[contest.format].isOver?.(contest) ?? false;
}

function withoutRunsOf(entrants: Set<number>, contest: Contest): Contest {
  const results = contest.results.map((result) => {
    return { ...result, runs: result.runs.filter(({ entrant }) => !entrants.has(entrant)) };
  });
  return { ...contest, results };
}

function meanPointsOf(standings: EntrantStanding[]): number {
  const total = standings.reduce((sum, { points }) => sum + points, 0);
  return Math.round((10 * total) / standings.length) / 10;
}
