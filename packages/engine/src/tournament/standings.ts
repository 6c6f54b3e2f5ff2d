import { placed } from "../race/standings.ts";
import { arena } from "./arena.ts";
import { challenge } from "./challenge.ts";
import { knockout } from "./knockout.ts";
import { rounds } from "./rounds.ts";
import { groupedBy, pointsIn, type Format, type FormatName, type Mark, type Tournament } from "./tournament.ts";

export const FORMATS: Record<FormatName, Format> = { rounds, knockout, arena, challenge };

export interface EntrantStanding {
  entrant: number;
  /** From 1. Equal points share a place, but whoever is out is behind those who are still in. */
  place: number;
  points: number;
  isOut: boolean;
  marks: Mark[];
}

export interface TeamPoints {
  team: number;
  place: number;
  /** The mean over its entrants, to one decimal, so that its size does not matter. */
  points: number;
  size: number;
}

/** Best first. The `hidden` entrants take no place. */
export function standingsIn(tournament: Tournament, hidden: number[] = []): EntrantStanding[] {
  const format = FORMATS[tournament.format];
  const [out, left] = [new Set(format.eliminated?.(tournament)), new Set(hidden)];
  const entries = format
    .marks(tournament)
    .map((marks, entrant) => ({ entrant, marks, points: pointsIn(marks), isOut: out.has(entrant) }))
    .filter(({ entrant }) => !left.has(entrant));
  return placed(entries, ({ points, isOut }) => [-points, Number(isOut)]);
}

/** Best first, and empty in a tournament without teams. */
export function teamPointsIn({ entrants }: Tournament, standings: EntrantStanding[]): TeamPoints[] {
  const teams = [...groupedBy(standings, ({ entrant }) => entrants[entrant]!.team)].flatMap(([team, members]) => {
    const total = members.reduce((sum, member) => sum + member.points, 0);
    const size = members.length;
    return team === undefined ? [] : [{ team, size, points: Math.round((10 * total) / size) / 10 }];
  });
  return placed(teams, ({ points }) => [-points]);
}
